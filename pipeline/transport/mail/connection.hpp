#pragma once

#include "pipeline/transport/link/link.hpp"

namespace vedette {

/// A libcurl handle for a mail server, which stays connected from one request to the next.
///
/// It insists on TLS, unless the server is on this computer. The password comes from $VEDETTE_MAIL_PASSWORD or
/// .netrc, and the login from the URL, $VEDETTE_MAIL_USER, .netrc or `standard_login`. $VEDETTE_CA_FILE names a
/// certificate to trust instead of the system's.
class MailConnection {
public:
    /// `scheme` is "smtp" or "imap". Throws Failure for a URL that is not of it, or that has a password in it.
    MailConnection(const std::string& scheme, const std::string& url, const std::string& standard_login);

    CURL* handle() const { return link_.handle(); }
    const std::string& url() const { return url_; }
    CURLcode perform() { return link_.perform(); }
    /// What went wrong and what to do about it, as a clause.
    std::string explain(CURLcode code) const;

private:
    ServerLink link_;
    std::string url_;
};

} // namespace vedette
