#pragma once

#include "pipeline/server/http.hpp"

#include <mutex>

namespace vedette::server {

/// The addresses at which the desk is known: its port on this computer, and perhaps a public one.
class Addresses {
public:
    /// `public_address` is as `public_origin` gives it.
    Addresses(int port, const std::optional<std::string>& public_address);

    /// Whether it was sent to one of them and, if a page sent it, by a page from that same one.
    bool admit(const Request& request) const;
    /// Whether it came by HTTPS, through the proxy.
    bool is_secure(const Request& request) const;

private:
    /// Each one's scheme, by its host and port.
    std::map<std::string, std::string> schemes_;
};

/// Counts each asker's requests, as docs/limits.md says. Threads may share it.
class RateLimit {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// Whether he may ask now.
    bool allows(const std::string& asker, Time now);

private:
    std::mutex guard_;
    /// When each will have his whole allowance again.
    std::map<std::string, Time> rested_;
};

/// The umpire's key, which is exchanged for a cookie. All are made afresh each time that the desk is opened.
class UmpiresKeys {
public:
    UmpiresKeys();

    const std::string& key() const { return key_; }
    /// One that works once, for a command line that other users of the computer can read.
    std::string spare_key();
    bool takes_key(const std::string& given);

    /// A browser keeps cookies apart by host but not by port, so the name has the port in it.
    std::string cookie_to_set(int port, bool is_secure) const;
    bool has_cookie(const Request& request, int port) const;

private:
    std::string key_;
    std::string cookie_;
    std::mutex guard_;
    std::optional<std::string> spare_;
};

} // namespace vedette::server
