#include "pipeline/cli/environment.hpp"

#include "pipeline/support/files.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>

namespace vedette {
namespace {

std::optional<std::string> if_set(const char* value) {
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

Instant time_now() {
    if (const char* given = std::getenv("VEDETTE_NOW")) {
        const std::optional<Instant> instant = parse_instant(given, "UTC");
        if (!instant) {
            throw Failure(fmt::format("VEDETTE_NOW is \"{}\". Write it like 2026-10-02T21:00:00Z.", given));
        }
        return *instant;
    }
    const char* epoch = std::getenv("SOURCE_DATE_EPOCH");
    return {epoch != nullptr ? std::strtoll(epoch, nullptr, 10)
                             : std::chrono::system_clock::to_time_t(std::chrono::system_clock::now())};
}

} // namespace

Environment process_environment() {
    const auto netrc = if_set(std::getenv("NETRC"));
    const auto certificate = if_set(std::getenv("VEDETTE_CA_FILE"));
    return {time_now,
            {if_set(std::getenv("VEDETTE_MAIL_USER")), if_set(std::getenv("VEDETTE_MAIL_PASSWORD")), netrc, certificate,
             "VEDETTE_MAIL_PASSWORD or ~/.netrc"},
            {if_set(std::getenv("VEDETTE_WORDPRESS_USER")), if_set(std::getenv("VEDETTE_WORDPRESS_PASSWORD")), netrc,
             certificate, "VEDETTE_WORDPRESS_PASSWORD or ~/.netrc"}};
}

void heed_data_variable() {
    if (const char* chosen = std::getenv("VEDETTE_DATA")) {
        use_data_folder(chosen);
    }
}

} // namespace vedette
