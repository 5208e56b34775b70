#pragma once

#include "pipeline/transport/link/link.hpp"

namespace vedette {

/// A libcurl handle for a mail server, which stays connected from one request to the next.
///
/// It insists on TLS, unless the server is on this computer. The login comes from the URL, the
/// credentials or `standard_login`.
class MailConnection {
public:
    /// `scheme` is "smtp" or "imap". Throws Failure for a URL that is not of it, or that has a password in it.
    MailConnection(const std::string& scheme, const std::string& url, const std::string& standard_login,
                   const Credentials& credentials);

    CURL* handle() const { return link_.handle(); }
    void set_patience(std::chrono::seconds patience) const { link_.set_patience(patience); }
    CURLcode perform();
    /// The server's own words, if it refused anything in the last request.
    std::string refusal() const { return servers_words(refusal_); }
    /// What went wrong and what to do about it, as a clause.
    std::string explain(CURLcode code) const;

private:
    static std::size_t hear(char* bytes, std::size_t size, std::size_t count, void* connection);

    ServerLink link_;
    std::string refusal_;
    /// Whether only the ways of logging in that use a password are tried.
    bool is_choosy_ = false;
    std::string password_place_;
};

} // namespace vedette
