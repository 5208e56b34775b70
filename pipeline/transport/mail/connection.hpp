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
    const std::string& url() const { return url_; }
    CURLcode perform() { return link_.perform(); }
    /// What went wrong and what to do about it, as a clause.
    std::string explain(CURLcode code) const;

private:
    ServerLink link_;
    std::string url_;
    std::string password_place_;
};

} // namespace vedette
