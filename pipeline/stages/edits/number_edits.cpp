#include "pipeline/stages/edits/number_edits.hpp"

#include "pipeline/house/rules.hpp"
#include "pipeline/journal/edited_rules.hpp"
#include "pipeline/journal/redrawn_map.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// " of French", as in a ruling.
std::string of_owner(const Owner& owner, const Snapshot& next) {
    const Theatre& theatre = *next.version.campaign->theatre;
    switch (owner.level()) {
    case Level::side: return " of " + owner.side.value().text;
    case Level::formation: return " of " + next.position.pieces.at(owner.piece.value()).name;
    case Level::place: return " of " + theatre.map->name(owner.place.value());
    case Level::campaign: break;
    }
    return "";
}

/// What the older file listed an owner of the newer with.
int start_before(const house::Number& was, const Owner& owner, const Edit& edit) {
    const Campaign& before = edit.before.campaign;
    if (!owner.place) {
        return was.value_in(before.numbers, owner);
    }
    const Map& map = edit.after.campaign.map();
    const Town* town = map.town_at(*owner.place);
    const Town* earlier = town != nullptr ? same_town(*town, before.map()) : nullptr;
    const auto place = earlier != nullptr ? earlier->at : same_place(*owner.place, map, before.map());
    return place ? was.value_in(before.numbers, {.place = place}) : was.start;
}

void warn_of_starts(const house::Number& was, const house::Number& number, const Edit& edit, Diagnostics& diagnostics) {
    const Campaign& after = edit.after.campaign;
    const NumberBook& kept = edit.next.position.house.numbers;
    for (const Owner& owner : owners_in_play(number.level, edit.next.position, *after.theatre)) {
        const int start = number.value_in(after.numbers, owner);
        const Numbers* own = kept.of(owner);
        if (start != start_before(was, owner, edit) && own != nullptr && own->values.contains(number.key) &&
            start != number.value_in(kept, owner)) {
            return diagnostics.warn(number.where, fmt::format("{0} is already in play, so a new start is only for "
                                                              "newcomers. To change it, rule \"set {0}{1} to {2}\".",
                                                              number.name, of_owner(owner, edit.next), start));
        }
    }
}

} // namespace

void warn_of_numbers(const Edit& edit, Diagnostics& diagnostics) {
    const auto& before = edit.before.campaign.rules.house;
    const auto& after = edit.after.campaign.rules.house;
    for (const house::Number& was : before ? std::span(before->numbers) : std::span<const house::Number>()) {
        const house::Number* number = after ? after->number(was.key) : nullptr;
        if (number == nullptr) {
            diagnostics.warn({"campaign.xml"}, fmt::format("the number {} is no longer here, so its values will be "
                                                           "forgotten. One with another name begins at its own start.",
                                                           was.name));
        } else if (number->level != was.level) {
            diagnostics.warn(number->where,
                             fmt::format("{} was a number with for=\"{}\", so its values will be forgotten.", was.name,
                                         name_of(was.level)));
        } else {
            warn_of_starts(was, *number, edit, diagnostics);
        }
    }
}

} // namespace vedette
