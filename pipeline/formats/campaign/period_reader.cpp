#include "pipeline/formats/campaign/period_reader.hpp"

#include "pipeline/formats/period_values.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/settings/period.hpp"
#include "pipeline/support/calendar.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

struct KnownMeasure {
    std::string_view one;
    std::string_view many;
    long thousandths_in_mile = 0;
};

constexpr std::array<KnownMeasure, 9> known_measures{{{"mile", "miles", 1000},
                                                      {"km", "km", 1609},
                                                      {"kilometre", "kilometres", 1609},
                                                      {"kilometer", "kilometers", 1609},
                                                      {"league", "leagues", 333},
                                                      {"stade", "stades", 8700},
                                                      {"stadion", "stadia", 8700},
                                                      {"stadium", "stadia", 8700},
                                                      {"verst", "versts", 1509}}};

/// Empty for a day.
std::string word_for_turn(TurnLength length, const Settings& settings) {
    if (length == TurnLength{}) {
        return "";
    }
    if (length == TurnLength{3, TimeUnit::month}) {
        return "season";
    }
    if (length == TurnLength{7, TimeUnit::day}) {
        return "week";
    }
    if (length.count == 1) {
        return split(turn_length_text(length), " ").back();
    }
    return settings.get(setting::turns) > 1 ? "round" : "turn"; // These rules have turns within it.
}

void adopt_distance(const Settings& settings, Theatre& theatre, Diagnostics& diagnostics) {
    const std::string typed = settings.get(setting::words_distance);
    long step = settings.get(setting::words_step) * 1000L;
    for (const KnownMeasure& known : known_measures) {
        if (const std::string first = fold(typed.substr(0, typed.find(',')));
            first == known.one || first == known.many) {
            step = step > 0 ? step : known.thousandths_in_mile * theatre.map->miles;
            if (typed.find(',') == std::string::npos) {
                theatre.nouns["distance"] = {std::string(known.one), std::string(known.many)};
            }
            break;
        }
    }
    if (step > 0) {
        theatre.nouns.try_emplace("distance", Noun{"mile", "miles"});
        theatre.nouns["step"] = {std::to_string(step), ""};
    } else if (!typed.empty() && theatre.map->miles > 0) {
        const Location& where = settings.source(setting::words_distance)->where;
        diagnostics.error(
            where.file.empty() ? Location{"campaign.xml"} : where,
            fmt::format(R"(how long is "{}"? Set words.step to how many make one step on the map.)", typed));
    }
}

} // namespace

void adopt_period(const Settings& settings, Theatre& theatre, Diagnostics& diagnostics) {
    theatre.turn = parse_turn_length(settings.get(setting::calendar_step)).value_or(TurnLength{});
    theatre.start.grain = grain_of_turns(theatre.start, theatre.turn);
    for (const Declaration* declared : setting::word_settings) {
        if (const auto noun = parse_noun(settings.spelling(*declared))) {
            theatre.nouns.emplace(declared->name.substr(setting::words_prefix.size()), *noun);
        }
    }
    if (const auto noun = parse_noun(word_for_turn(theatre.turn, settings))) {
        theatre.nouns.try_emplace("turn", *noun);
    }
    adopt_distance(settings, theatre, diagnostics);
}

} // namespace vedette
