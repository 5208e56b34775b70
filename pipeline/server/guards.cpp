#include "pipeline/server/guards.hpp"

#include "limits/desk.hpp"
#include "pipeline/server/desk.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/secret_keys.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <regex>

namespace vedette::server {
namespace {

std::string cookie_name(int port) {
    return fmt::format("vedette-{}", port);
}

} // namespace

std::optional<std::string> public_origin(std::string_view address) {
    const std::string text = fold(address);
    std::smatch parts;
    if (!std::regex_match(text, parts, std::regex(R"((https?)(://(?:[a-z0-9.-]+|\[[0-9a-f:]+\]))(:[0-9]{1,5})?/?)"))) {
        return std::nullopt;
    }
    const bool is_usual_port = parts[3] == (parts[1] == "https" ? ":443" : ":80");
    return parts.str(1) + parts.str(2) + (is_usual_port ? "" : parts.str(3));
}

Addresses::Addresses(int port, const std::optional<std::string>& public_address) {
    for (const char* host : {"127.0.0.1", "localhost"}) {
        schemes_[port == 80 ? host : fmt::format("{}:{}", host, port)] = "http";
    }
    if (public_address) {
        const std::size_t mark = public_address->find("://");
        schemes_[public_address->substr(mark + 3)] = public_address->substr(0, mark);
    }
}

bool Addresses::admit(const Request& request) const {
    const std::string host = fold(request.header("host"));
    const std::string* scheme = find_in(schemes_, host);
    if (scheme == nullptr) {
        return false;
    }
    if (request.headers.contains("origin") && request.header("origin") != fmt::format("{}://{}", *scheme, host)) {
        return false;
    }
    // A link in a web mail leads here from elsewhere. Nothing else may, not even from another port of this computer.
    const bool is_link = request.method == "GET" && request.header("sec-fetch-mode") == "navigate";
    return is_link || contains(std::array{"", "none", "same-origin"}, request.header("sec-fetch-site"));
}

bool Addresses::is_secure(const Request& request) const {
    return schemes_.at(fold(request.header("host"))) == "https";
}

bool RateLimit::allows(const std::string& asker, Time now) {
    constexpr auto each = std::chrono::milliseconds(1000) / limit::requests_a_second;
    const std::scoped_lock lock(guard_);
    Time& rested = rested_.try_emplace(asker, now).first->second;
    const Time after_this = std::max(rested, now) + each;
    if (after_this > now + (each * limit::requests_at_once)) {
        return false;
    }
    rested = after_this;
    return true;
}

UmpiresKeys::UmpiresKeys() : key_(new_secret_key()), cookie_(new_secret_key()) {}

std::string UmpiresKeys::spare_key() {
    const std::scoped_lock lock(guard_);
    return spare_.emplace(new_secret_key());
}

bool UmpiresKeys::takes_key(const std::string& given) {
    const std::scoped_lock lock(guard_);
    if (spare_ && is_same_key(given, *spare_)) {
        spare_.reset();
        return true;
    }
    return is_same_key(given, key_);
}

std::string UmpiresKeys::cookie_to_set(int port, bool is_secure) const {
    return fmt::format("{}={}; Path=/; HttpOnly; SameSite=Strict{}", cookie_name(port), cookie_,
                       is_secure ? "; Secure" : "");
}

bool UmpiresKeys::has_cookie(const Request& request, int port) const {
    const std::string* given = find_in(request.cookies, cookie_name(port));
    return given != nullptr && is_same_key(*given, cookie_);
}

} // namespace vedette::server
