#include "pipeline/reports/words/glossary.hpp"

#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {

std::string grades_key(const Theatre& theatre) {
    return theatre.measure != Measure::men
               ? ""
               : "In grades such as CA FB SB, C is a unit's class, which counts in melee and morale; F is its fire, "
                 "and S its skirmishing. Each is followed by A for the best, B for ordinary or C for the worst.";
}

std::string casualties_key(const View& view, std::span<const std::string> texts) {
    if (std::ranges::none_of(texts,
                             [](const std::string& text) { return text.find("casualt") != std::string::npos; })) {
        return "";
    }
    const int steps = view.settings.get(setting::unit_steps);
    if (steps == 0) {
        return fmt::format("A casualty is the loss of {}.", strength_text(1, view.theatre->measure));
    }
    const std::string example = view.theatre->measure == Measure::men && 4000 % steps == 0
                                    ? fmt::format(": {} men of a brigade of 4,000", with_commas(4000 / steps))
                                    : "";
    return fmt::format("A casualty is one part in {} of a unit's full strength{}.", in_words(steps), example);
}

std::string_view absence_in_words(Presence presence) {
    switch (presence) {
    case Presence::waiting: return "yet to take the field";
    case Presence::left: return "gone from the theatre";
    case Presence::destroyed: return "destroyed";
    case Presence::surrendered: return "surrendered";
    case Presence::merged: return "merged with another formation";
    case Presence::on_map: break;
    }
    return "";
}

} // namespace vedette
