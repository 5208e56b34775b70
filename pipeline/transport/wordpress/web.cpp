#include "pipeline/transport/wordpress/web.hpp"

#include "pipeline/support/cures.hpp"
#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/support/version.hpp"
#include "pipeline/transport/link/link.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace vedette {
namespace {

constexpr std::size_t largest_answer = std::size_t{32} << 20U;
constexpr std::chrono::minutes longest_pause{2};
constexpr int most_pauses = 3;

std::size_t gather_answer(char* bytes, std::size_t /*one*/, std::size_t size, void* answer) {
    std::string& body = *static_cast<std::string*>(answer);
    return body.append(bytes, size).size() <= largest_answer ? size : 0;
}

} // namespace

std::string checked_blog_address(const std::string& typed) {
    std::string address = typed.find("://") == std::string::npos ? "https://" + typed : typed;
    const ServerAddress server = server_address(address);
    if (typed.empty() || (server.scheme != "https" && server.scheme != "http") ||
        address.find_first_of("?#") != std::string::npos) {
        throw Failure(
            fmt::format(R"(publish.wordpress {}. Add <set name="publish.wordpress" value=)"
                        R"("https://blog.example.org"/> to the rules in campaign.xml, with your own blog's address.)",
                        typed.empty() ? "is not set" : "is not the address of a blog's front page"));
    }
    if (server.has_password || !server.login.empty()) {
        throw Failure("publish.wordpress has a login in it, where others might see it. Take it out.",
                      {Cure::keep_blog_login_apart});
    }
    if (server.scheme == "http" && !server.is_this_computer()) {
        throw Failure("publish.wordpress starts with http://, so your password would travel in clear. Use https://.");
    }
    for (const std::string_view ending : {"/", "/index.php", "/wp-admin", "/wp-json", "/wp-login.php"}) {
        address.erase(address.size() - (address.ends_with(ending) ? ending.size() : 0));
    }
    return address;
}

BlogConnection::BlogConnection(const std::string& address, const std::string& login, const Credentials& credentials,
                               Pause pause)
    : link_(std::make_unique<ServerLink>(server_address(address), login, credentials)), pause_(std::move(pause)) {
    CURL* curl = link_->handle();
    curl_easy_setopt(curl, CURLOPT_USERAGENT, fmt::format("Vedette/{}", program_version).c_str());
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, gather_answer);
}

BlogConnection::~BlogConnection() = default;

WebAnswer BlogConnection::ask(const WebRequest& request) {
    for (int pauses = 0;; ++pauses) {
        WebAnswer answer = ask_once(request);
        // A 503 may come from a proxy, after the blog itself has made the post.
        const bool may_repeat = answer.status == 429 || (answer.status == 503 && request.body.empty());
        if (!may_repeat || answer.retry_after.count() <= 0 || answer.retry_after > longest_pause ||
            pauses == most_pauses) {
            return answer;
        }
        pause_(answer.retry_after);
    }
}

WebAnswer BlogConnection::ask_once(const WebRequest& request) {
    CURL* curl = link_->handle();
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(curl_slist_append(nullptr, "Expect:"),
                                                                        curl_slist_free_all);
    for (const std::string& header : request.headers) {
        curl_slist_append(headers.get(), header.c_str());
    }
    WebAnswer answer;
    curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &answer.body);
    curl_easy_setopt(curl, CURLOPT_HTTPGET, 1L);
    // If a connection that it has used before dies, libcurl sends the request again unasked, which could double a post.
    curl_easy_setopt(curl, CURLOPT_FRESH_CONNECT, request.body.empty() ? 0L : 1L);
    if (!request.body.empty()) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.data());
    }
    if (const CURLcode code = link_->perform(); code != CURLE_OK) {
        throw Failure(link_->explain(code) + '.');
    }
    const char* moved_to = nullptr;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &answer.status);
    curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &moved_to);
    answer.moved_to = moved_to != nullptr ? moved_to : "";
    curl_off_t seconds = 0;
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &seconds);
    answer.retry_after = std::chrono::seconds(seconds);
    return answer;
}

std::string BlogConnection::query_value(const std::string& text) const {
    const std::unique_ptr<char, decltype(&curl_free)> escaped(curl_easy_escape(link_->handle(), text.c_str(), 0),
                                                              curl_free);
    return escaped.get();
}

} // namespace vedette
