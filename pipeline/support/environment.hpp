#pragma once

#include "pipeline/support/instant.hpp"

#include <functional>
#include <optional>
#include <string>

namespace vedette {

/// How to get into one kind of server.
struct Credentials {
    /// In place of the user name that the campaign gives.
    std::optional<std::string> user;
    /// Without one, the name and the password both come from the netrc file.
    std::optional<std::string> password;
    /// In place of ~/.netrc.
    std::optional<std::string> netrc_file;
    /// A certificate to trust instead of the system's.
    std::optional<std::string> certificate_file;
    /// Where the user should put his password, to follow "put it in".
    std::string kept_in = "~/.netrc";
};

/// What a front end knows of the world outside the campaign's folder. Nothing below it asks the system.
struct Environment {
    /// It may throw Failure.
    std::function<Instant()> now;
    Credentials mail;
    Credentials blog;
};

} // namespace vedette
