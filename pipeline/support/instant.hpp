#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// A moment of real time, in seconds from 1970. It never enters the journal or a rendered page.
struct Instant {
    std::int64_t seconds = 0;

    auto operator<=>(const Instant&) const = default;
};

// A zone is "CET" or a name such as "Europe/London". These throw Failure for one that is unknown.

/// The first time after `earliest` that the zone's clocks show `time_of_day`: "22:00", "10pm". Throws Failure.
Instant next_time_of_day(std::string_view time_of_day, const std::string& zone, Instant earliest);

/// "2026-10-03 22:00" in the zone, unless it gives its own offset.
std::optional<Instant> parse_instant(std::string_view text, const std::string& zone);

/// "22:00 CEST on Saturday 3 October"
std::string instant_text(Instant instant, const std::string& zone);

} // namespace vedette
