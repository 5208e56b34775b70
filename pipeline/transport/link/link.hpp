#pragma once

#include "pipeline/support/environment.hpp"

#include <curl/curl.h>

#include <array>
#include <chrono>
#include <memory>
#include <string>

namespace vedette {

/// The parts of a URL; all empty if it is none.
struct ServerAddress {
    std::string scheme;
    std::string host;
    std::string login;
    bool has_password = false;
    /// Such as the ";AUTH=NTLM" of a mail server's address.
    bool has_login_options = false;

    bool is_this_computer() const { return host == "localhost" || host == "127.0.0.1" || host == "[::1]"; }
};

ServerAddress server_address(const std::string& url);

/// What a server said, on one line that is short and safe to print.
std::string servers_words(std::string_view said);

/// A libcurl handle for one server, of mail or of the web. It follows no redirect, and gives up on a silent server.
class ServerLink {
public:
    /// It logs in by the name in the URL, the credentials or the netrc file, or else as `standard_login`.
    ServerLink(const ServerAddress& server, const std::string& standard_login, const Credentials& credentials);
    ServerLink(const ServerLink&) = delete;
    ServerLink& operator=(const ServerLink&) = delete;
    ~ServerLink() = default;

    CURL* handle() const { return handle_.get(); }
    const std::string& host() const { return host_; }
    /// How long the server may be silent, once it has been reached.
    void set_patience(std::chrono::seconds patience) const;
    CURLcode perform();
    /// What went wrong, as a clause.
    std::string explain(CURLcode code) const;

private:
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle_;
    std::string host_;
    std::array<char, CURL_ERROR_SIZE> error_{};
};

} // namespace vedette
