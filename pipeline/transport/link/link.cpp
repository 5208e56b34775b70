#include "pipeline/transport/link/link.hpp"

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

ServerAddress server_address(const std::string& url) {
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parts(curl_url(), curl_url_cleanup);
    if (curl_url_set(parts.get(), CURLUPART_URL, url.c_str(), 0) != CURLUE_OK) {
        return {};
    }
    return {part_of_url(parts.get(), CURLUPART_SCHEME), part_of_url(parts.get(), CURLUPART_HOST),
            part_of_url(parts.get(), CURLUPART_USER), !part_of_url(parts.get(), CURLUPART_PASSWORD).empty()};
}

ServerLink::ServerLink(const ServerAddress& server, const std::string& login, const Credentials& credentials)
    : handle_(curl_easy_init(), curl_easy_cleanup), host_(server.host) {
    curl_easy_setopt(handle(), CURLOPT_NOPROXY, server.is_this_computer() ? "*" : nullptr);
    curl_easy_setopt(handle(), CURLOPT_ERRORBUFFER, error_.data());
    curl_easy_setopt(handle(), CURLOPT_CONNECTTIMEOUT, patience_in_seconds);
    curl_easy_setopt(handle(), CURLOPT_LOW_SPEED_TIME, patience_in_seconds);
    curl_easy_setopt(handle(), CURLOPT_LOW_SPEED_LIMIT, 1L);
    if (credentials.certificate_file) {
        curl_easy_setopt(handle(), CURLOPT_CAINFO, credentials.certificate_file->c_str());
    }
    if (credentials.password) {
        curl_easy_setopt(handle(), CURLOPT_PASSWORD, credentials.password->c_str());
        curl_easy_setopt(handle(), CURLOPT_USERNAME, login.empty() ? nullptr : login.c_str());
    } else { // libcurl does not read the netrc file once it has been given a login.
        curl_easy_setopt(handle(), CURLOPT_NETRC, static_cast<long>(CURL_NETRC_OPTIONAL));
        curl_easy_setopt(handle(), CURLOPT_NETRC_FILE,
                         credentials.netrc_file ? credentials.netrc_file->c_str() : nullptr);
    }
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
