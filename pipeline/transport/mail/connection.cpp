#include "pipeline/transport/mail/connection.hpp"

#include "pipeline/support/diagnostics.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace vedette {
namespace {

std::string login_for(const std::string& url, const std::string& standard_login, const Credentials& credentials) {
    const std::string in_url = server_address(url).login;
    return in_url.empty() ? credentials.user.value_or(standard_login) : in_url;
}

} // namespace

MailConnection::MailConnection(const std::string& scheme, const std::string& url, const std::string& standard_login,
                               const Credentials& credentials)
    : link_(server_address(url), login_for(url, standard_login, credentials), credentials), url_(url),
      password_place_(credentials.kept_in) {
    const ServerAddress server = server_address(url);
    if (server.scheme != scheme && server.scheme != scheme + "s") {
        throw Failure(fmt::format(R"(mail.{0} {1}. Add <set name="mail.{0}" value="{0}s://{0}.example.org"/> to the )"
                                  "rules in campaign.xml, with your own server's name.",
                                  scheme, url.empty() ? "is not set" : "is not the address of a server"));
    }
    if (server.has_password) {
        throw Failure(fmt::format("mail.{} has a password in it, where others might see it. Take it out, and put it in "
                                  "{}.",
                                  scheme, password_place_));
    }
    curl_easy_setopt(handle(), CURLOPT_URL, url.c_str());
    curl_easy_setopt(handle(), CURLOPT_USE_SSL,
                     static_cast<long>(server.is_this_computer() ? CURLUSESSL_TRY : CURLUSESSL_ALL));
}

std::string MailConnection::explain(CURLcode code) const {
    if (code == CURLE_LOGIN_DENIED) {
        return link_.host() + " refused the login. Put the password in " + password_place_ +
               "; many mail services "
               "want an \"app password\" and not your usual one";
    }
    return link_.explain(code);
}

} // namespace vedette
