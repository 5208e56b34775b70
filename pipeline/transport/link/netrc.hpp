#pragma once

#include "pipeline/support/environment.hpp"

namespace vedette {

struct Login {
    std::string user;
    std::string password;
};

/// The user's name and password for a host; nothing if no password is to be had.
///
/// `chosen` is a name that must be used, if it is not empty. Else the netrc file may give one, and `standard` is the
/// last resort. libcurl's own reader is not used, since it cuts a password at a space without saying so, and crashes
/// on a line with no login. Throws Failure if the host's line cannot be used.
std::optional<Login> login_at(const std::string& host, const std::string& chosen, const std::string& standard,
                              const Credentials& credentials);

} // namespace vedette
