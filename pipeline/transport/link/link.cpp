#include "pipeline/transport/link/link.hpp"

#include "pipeline/support/text.hpp"
#include "pipeline/transport/link/netrc.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>

namespace vedette {
namespace {

constexpr long seconds_to_connect = 60;
/// A blog makes several sizes of each picture before it answers.
constexpr std::chrono::minutes standard_patience{5};

std::string part_of_url(CURLU* url, CURLUPart part) {
    char* text = nullptr;
    curl_url_get(url, part, &text, part == CURLUPART_USER ? CURLU_URLDECODE : 0);
    const std::unique_ptr<char, decltype(&curl_free)> owned(text, curl_free);
    return owned ? owned.get() : "";
}

} // namespace

ServerAddress server_address(const std::string& url) {
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parts(curl_url(), curl_url_cleanup);
    if (curl_url_set(parts.get(), CURLUPART_URL, url.c_str(), 0) != CURLUE_OK) {
        return {};
    }
    return {part_of_url(parts.get(), CURLUPART_SCHEME), part_of_url(parts.get(), CURLUPART_HOST),
            part_of_url(parts.get(), CURLUPART_USER), !part_of_url(parts.get(), CURLUPART_PASSWORD).empty(),
            !part_of_url(parts.get(), CURLUPART_OPTIONS).empty()};
}

std::string servers_words(std::string_view said) {
    constexpr std::size_t longest = 300;
    std::string words(said);
    std::ranges::replace_if(words, [](char letter) { return g_ascii_iscntrl(letter); }, ' ');
    words = join(split(words, " "), " ").substr(0, longest);
    const std::unique_ptr<gchar, decltype(&g_free)> valid(g_utf8_make_valid(words.c_str(), -1), g_free);
    return valid.get();
}

ServerLink::ServerLink(const ServerAddress& server, const std::string& standard_login, const Credentials& credentials)
    : handle_(curl_easy_init(), curl_easy_cleanup), host_(server.host) {
    curl_easy_setopt(handle(), CURLOPT_NOPROXY, server.is_this_computer() ? "*" : nullptr);
    curl_easy_setopt(handle(), CURLOPT_ERRORBUFFER, error_.data());
    curl_easy_setopt(handle(), CURLOPT_CONNECTTIMEOUT, seconds_to_connect);
    set_patience(standard_patience);
    curl_easy_setopt(handle(), CURLOPT_LOW_SPEED_LIMIT, 1L);
    if (credentials.certificate_file) {
        curl_easy_setopt(handle(), CURLOPT_CAINFO, credentials.certificate_file->c_str());
    }
    const std::string chosen = server.login.empty() ? credentials.user.value_or("") : server.login;
    if (const auto login = server.host.empty() ? std::nullopt : login_at(host_, chosen, standard_login, credentials)) {
        curl_easy_setopt(handle(), CURLOPT_USERNAME, login->user.c_str());
        curl_easy_setopt(handle(), CURLOPT_PASSWORD, login->password.c_str());
    }
}

void ServerLink::set_patience(std::chrono::seconds patience) const {
    const long seconds = patience.count();
    curl_easy_setopt(handle(), CURLOPT_LOW_SPEED_TIME, seconds);
    curl_easy_setopt(handle(), CURLOPT_SERVER_RESPONSE_TIMEOUT, seconds);
}

CURLcode ServerLink::perform() {
    error_.front() = '\0';
    return curl_easy_perform(handle());
}

std::string ServerLink::explain(CURLcode code) const {
    const std::string detail = error_.front() != '\0' ? error_.data() : curl_easy_strerror(code);
    switch (code) {
    case CURLE_PEER_FAILED_VERIFICATION: return fmt::format("the certificate of {} is not trusted ({})", host_, detail);
    case CURLE_USE_SSL_FAILED: return host_ + " offers no encryption, so nothing was told to it";
    case CURLE_COULDNT_CONNECT:
    case CURLE_COULDNT_RESOLVE_HOST: return fmt::format("{} cannot be reached ({})", host_, detail);
    default: return fmt::format("the exchange with {} broke off ({})", host_, detail);
    }
}

} // namespace vedette
