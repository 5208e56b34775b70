#include "pipeline/publish/mail/connection.hpp"

#include "pipeline/support/diagnostics.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace vedette {
namespace {

constexpr long patience_in_seconds = 60;

std::string part_of_url(CURLU* url, CURLUPart part) {
    char* text = nullptr;
    curl_url_get(url, part, &text, part == CURLUPART_USER ? CURLU_URLDECODE : 0);
    const std::unique_ptr<char, decltype(&curl_free)> owned(text, curl_free);
    return owned ? owned.get() : "";
}

} // namespace

MailConnection::MailConnection(const std::string& scheme, const std::string& url, const std::string& standard_login)
    : handle_(curl_easy_init(), curl_easy_cleanup), url_(url) {
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parts(curl_url(), curl_url_cleanup);
    const bool parsed = curl_url_set(parts.get(), CURLUPART_URL, url.c_str(), 0) == CURLUE_OK;
    if (const std::string given = part_of_url(parts.get(), CURLUPART_SCHEME);
        !parsed || (given != scheme && given != scheme + "s")) {
        throw Failure(fmt::format(R"(mail.{0} {1}. Add <set name="mail.{0}" value="{0}s://{0}.example.org"/> to the )"
                                  "rules in campaign.xml, with your own server's name.",
                                  scheme, url.empty() ? "is not set" : "is not the address of a server"));
    }
    if (!part_of_url(parts.get(), CURLUPART_PASSWORD).empty()) {
        throw Failure(fmt::format("mail.{} has a password in it, where others might see it. Take it out, and put it in "
                                  "VEDETTE_MAIL_PASSWORD or ~/.netrc.",
                                  scheme));
    }
    host_ = part_of_url(parts.get(), CURLUPART_HOST);
    const bool local = host_ == "localhost" || host_ == "127.0.0.1" || host_ == "[::1]";
    curl_easy_setopt(handle(), CURLOPT_URL, url.c_str());
    curl_easy_setopt(handle(), CURLOPT_USE_SSL, static_cast<long>(local ? CURLUSESSL_TRY : CURLUSESSL_ALL));
    curl_easy_setopt(handle(), CURLOPT_NOPROXY, local ? "*" : nullptr);
    curl_easy_setopt(handle(), CURLOPT_ERRORBUFFER, error_.data());
    curl_easy_setopt(handle(), CURLOPT_CONNECTTIMEOUT, patience_in_seconds);
    curl_easy_setopt(handle(), CURLOPT_LOW_SPEED_TIME, patience_in_seconds);
    curl_easy_setopt(handle(), CURLOPT_LOW_SPEED_LIMIT, 1L);
    if (const char* certificate = std::getenv("VEDETTE_CA_FILE")) {
        curl_easy_setopt(handle(), CURLOPT_CAINFO, certificate);
    }
    set_credentials(part_of_url(parts.get(), CURLUPART_USER), standard_login);
}

void MailConnection::set_credentials(const std::string& url_login, const std::string& standard_login) {
    const char* password = std::getenv("VEDETTE_MAIL_PASSWORD");
    const char* login = std::getenv("VEDETTE_MAIL_USER");
    if (password == nullptr) {
        curl_easy_setopt(handle(), CURLOPT_NETRC, static_cast<long>(CURL_NETRC_OPTIONAL));
        curl_easy_setopt(handle(), CURLOPT_NETRC_FILE, std::getenv("NETRC"));
    }
    curl_easy_setopt(handle(), CURLOPT_PASSWORD, password);
    if (!url_login.empty() || login != nullptr || password != nullptr) {
        curl_easy_setopt(handle(), CURLOPT_USERNAME,
                         !url_login.empty() ? url_login.c_str() : (login != nullptr ? login : standard_login.c_str()));
    }
}

CURLcode MailConnection::perform() {
    error_.front() = '\0';
    return curl_easy_perform(handle());
}

std::string MailConnection::explain(CURLcode code) const {
    const std::string detail = error_.front() != '\0' ? error_.data() : curl_easy_strerror(code);
    switch (code) {
    case CURLE_LOGIN_DENIED:
        return host_ + " refused the login. Put the password in VEDETTE_MAIL_PASSWORD or ~/.netrc; many mail services "
                       "want an \"app password\" and not your usual one";
    case CURLE_PEER_FAILED_VERIFICATION: return fmt::format("the certificate of {} is not trusted ({})", host_, detail);
    case CURLE_USE_SSL_FAILED: return host_ + " offers no encryption, so nothing was told to it";
    case CURLE_COULDNT_CONNECT:
    case CURLE_COULDNT_RESOLVE_HOST: return fmt::format("{} cannot be reached ({})", host_, detail);
    default: return fmt::format("the exchange with {} broke off ({})", host_, detail);
    }
}

} // namespace vedette
