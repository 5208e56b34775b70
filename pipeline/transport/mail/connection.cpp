#include "pipeline/transport/mail/connection.hpp"

#include "pipeline/support/diagnostics.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace vedette {

MailConnection::MailConnection(const std::string& scheme, const std::string& url, const std::string& standard_login)
    : link_(server_address(url)), url_(url) {
    const ServerAddress server = server_address(url);
    if (server.scheme != scheme && server.scheme != scheme + "s") {
        throw Failure(fmt::format(R"(mail.{0} {1}. Add <set name="mail.{0}" value="{0}s://{0}.example.org"/> to the )"
                                  "rules in campaign.xml, with your own server's name.",
                                  scheme, url.empty() ? "is not set" : "is not the address of a server"));
    }
    if (server.has_password) {
        throw Failure(fmt::format("mail.{} has a password in it, where others might see it. Take it out, and put it in "
                                  "VEDETTE_MAIL_PASSWORD or ~/.netrc.",
                                  scheme));
    }
    curl_easy_setopt(handle(), CURLOPT_URL, url.c_str());
    curl_easy_setopt(handle(), CURLOPT_USE_SSL,
                     static_cast<long>(server.is_this_computer() ? CURLUSESSL_TRY : CURLUSESSL_ALL));
    const char* password = std::getenv("VEDETTE_MAIL_PASSWORD");
    const char* named = std::getenv("VEDETTE_MAIL_USER");
    const std::string login = named != nullptr ? named : (password != nullptr ? standard_login : "");
    link_.log_in(server.login.empty() ? login : server.login, password);
}

std::string MailConnection::explain(CURLcode code) const {
    if (code == CURLE_LOGIN_DENIED) {
        return link_.host() +
               " refused the login. Put the password in VEDETTE_MAIL_PASSWORD or ~/.netrc; many mail services "
               "want an \"app password\" and not your usual one";
    }
    return link_.explain(code);
}

} // namespace vedette
