#include "pipeline/support/instant.hpp"

#include "pipeline/support/date.hpp"
#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <array>
#include <cstdlib>
#include <memory>

namespace vedette {
namespace {

using Zone = std::unique_ptr<GTimeZone, decltype(&g_time_zone_unref)>;
using Moment = std::unique_ptr<GDateTime, decltype(&g_date_time_unref)>;

Moment own_moment(GDateTime* moment) {
    return {moment, g_date_time_unref};
}

/// Letters and an offset, such as "UTC-5". GLib would read them as POSIX does, with the sign reversed.
bool is_name_with_offset(const std::string& name) {
    return g_regex_match_simple(R"(^([a-z]+ *[-+] *|(utc|gmt) *)[\d:]+$)", fold(name).c_str(), {}, {}) != 0;
}

/// Null unless it is UTC or GMT with a sign, hours and perhaps minutes.
GTimeZone* zone_by_offset(const std::string& name) {
    const std::string text = replace_all(fold(name), " ", "");
    if (g_regex_match_simple(R"(^(utc|gmt)[-+](0?\d|1[0-4])(:?[0-5]\d)?$)", text.c_str(), {}, {}) == 0) {
        return nullptr;
    }
    const std::string figures = replace_all(text.substr(4), ":", "");
    const int number = std::stoi(figures);
    const int minutes = figures.size() > 2 ? (number / 100 * 60) + (number % 100) : number * 60;
    return g_time_zone_new_offset((text[3] == '-' ? -60 : 60) * minutes);
}

Zone zone_called(const std::string& name) {
    // Spelt out as a rule, the standard zone needs no time zone files.
    const std::string identifier = fold(name) == "cet" ? "CET-1CEST,M3.5.0,M10.5.0/3" : name;
    Zone zone(is_name_with_offset(name) ? zone_by_offset(name) : g_time_zone_new_identifier(identifier.c_str()),
              g_time_zone_unref);
    if (!zone) {
        throw Failure(
            fmt::format("mail.zone is \"{}\", which is not a time zone. Use CET, UTC, UTC-5, or a name such as "
                        "Europe/London or America/New_York.",
                        name));
    }
    return zone;
}

Moment on_clocks_of(const std::string& zone, Instant instant) {
    const Moment universal = own_moment(g_date_time_new_from_unix_utc(instant.seconds));
    if (!universal) {
        throw Failure(fmt::format("{} is not a time.", instant.seconds));
    }
    return own_moment(g_date_time_to_timezone(universal.get(), zone_called(zone).get()));
}

int minutes_into_day(std::string_view typed) {
    std::string text = fold(typed);
    const bool afternoon = text.ends_with("pm");
    const bool twelve_hours = afternoon || text.ends_with("am");
    text.resize(text.size() - (twelve_hours ? 2 : 0));
    const std::vector<std::string> parts = split(text, ":.h");
    const int hour = parts.empty() ? -1 : parse_int(parts[0]).value_or(-1);
    const int minute = parts.size() == 2 ? parse_int(parts[1]).value_or(-1) : 0;
    if (parts.size() > 2 || hour < 0 || hour > (twelve_hours ? 12 : 24) || minute < 0 || minute > 59) {
        throw Failure(fmt::format("mail.deadline is \"{}\", which is not a time of day. Write it like 22:00.", typed));
    }
    return ((twelve_hours ? hour % 12 + (afternoon ? 12 : 0) : hour % 24) * 60) + minute;
}

} // namespace

Instant next_time_of_day(std::string_view time_of_day, const std::string& zone, Instant earliest) {
    const int minutes = minutes_into_day(time_of_day);
    const Moment start = on_clocks_of(zone, earliest);
    Date date;
    g_date_time_get_ymd(start.get(), &date.year, &date.month, &date.day);
    for (;; date = date + 1) {
        const Moment moment = own_moment(
            g_date_time_new(zone_called(zone).get(), date.year, date.month, date.day, minutes / 60, minutes % 60, 0));
        if (const Instant instant{g_date_time_to_unix(moment.get())}; instant > earliest) {
            return instant;
        }
    }
}

std::optional<Instant> parse_instant(std::string_view text, const std::string& zone) {
    for (const char* seconds : {"", ":00"}) {
        const std::string whole = std::string(trim(text)) + seconds;
        if (const Moment moment = own_moment(g_date_time_new_from_iso8601(whole.c_str(), zone_called(zone).get()))) {
            return Instant{g_date_time_to_unix(moment.get())};
        }
    }
    return std::nullopt;
}

std::string instant_text(Instant instant, const std::string& zone) {
    constexpr std::array weekdays{"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
    const Moment moment = on_clocks_of(zone, instant);
    Date date;
    g_date_time_get_ymd(moment.get(), &date.year, &date.month, &date.day);
    return fmt::format(
        "{:02}:{:02} {} on {} {}", g_date_time_get_hour(moment.get()), g_date_time_get_minute(moment.get()),
        is_name_with_offset(zone) ? zone : g_date_time_get_timezone_abbreviation(moment.get()),
        weekdays.at(static_cast<std::size_t>(g_date_time_get_day_of_week(moment.get()) - 1)), short_date(date));
}

} // namespace vedette
