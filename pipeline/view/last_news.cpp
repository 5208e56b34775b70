#include "pipeline/view/last_news.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/view/settings.hpp"

#include <algorithm>
#include <array>

namespace vedette {
namespace {

LastNews news_of_piece(const View& view, const Piece& piece) {
    return {.at = piece.at,
            .day = view.clock.day,
            .is_current = true,
            .strength = piece.in_play() ? piece.strength() : 0,
            .supplies = piece.supplies,
            .arm = leading_arm(piece.units)};
}

/// Where all march together, a battle ends the day's march. Where they march in turn, it may go on, and the reader is
/// not to know whether it did. The setting belongs to the rules, so it is known here only by name.
bool may_march_after_battle(const View& view) {
    return std::ranges::any_of(view.settings.assignments(), [](const Assignment& each) {
        return each.name == "movement" && each.value == "in-turn";
    });
}

/// Whether it could be a scout's figure: 1, 2, 3, 5, 7 or 15, and any noughts.
bool is_round(int strength) {
    while (strength > 0 && strength % 10 == 0) {
        strength /= 10;
    }
    return contains(std::array{1, 2, 3, 5, 7, 15}, strength);
}

/// As it left the last of the day's battles that it was in, if there is one.
std::optional<LastNews> news_from_the_field(const View& view, const PieceKey& piece) {
    std::optional<LastNews> news;
    for (const Battle& battle : view.battles) {
        if (const Combatant* met = find_by(battle.combatants, &Combatant::key, piece)) {
            news = {.at = met->at,
                    .day = view.clock.day,
                    .is_current = !may_march_after_battle(view),
                    .strength = strength_of(met->units) - battle.losses(*met),
                    .arm = leading_arm(met->units)};
        }
    }
    if (!news) {
        return news;
    }
    for (const Marched* march : events_of<Marched>(view.events)) {
        if (march->piece == piece && !march->path.empty() && march->path.front() == news->at) {
            news->at = march->path.back();
        }
    }
    return news;
}

bool is_known_to_be_gone(const View& view, const PieceKey& piece) {
    return std::ranges::any_of(events_of<Removed>(view.events),
                               [&](const Removed* removed) { return removed->piece == piece; });
}

} // namespace

std::string LastNews::figure() const {
    return strength <= 0 ? "" : (is_rough ? "about " : "") + with_commas(strength);
}

std::string LastNews::strength_in(Measure measure) const {
    return strength <= 0 ? "" : (is_rough ? "about " : "") + strength_text(strength, measure);
}

LastNews news_in(const View& view, const Sighting& seen) {
    // Only a formation's own word gives its supplies.
    const bool is_own_word = view.audience.side == seen.side || seen.supplies;
    // A sighting outlives a change of the rule under which it was made.
    const Assignment* rule = view.settings.source(setting::rough_strength);
    const bool is_from_before_rule = rule != nullptr && rule->from_day > std::max(seen.day, 1);
    const bool was_rounded = is_from_before_rule ? is_round(seen.strength) : view.settings.get(setting::rough_strength);
    return {.at = seen.at,
            .day = seen.day,
            .is_current = seen.in_sight,
            .strength = seen.strength,
            .is_rough = !is_own_word && was_rounded,
            .supplies = seen.supplies,
            .arm = seen.arm};
}

LastNews last_news(const View& view, const PieceKey& piece) {
    if (const Piece* known = view.piece(piece)) {
        return news_of_piece(view, *known);
    }
    const Sighting* seen = view.sighting(piece);
    std::optional<LastNews> field = news_from_the_field(view, piece);
    if (!field) {
        return seen != nullptr ? news_in(view, *seen) : LastNews{};
    }
    const bool is_friend = view.audience.side == view.identity(piece)->side;
    if (seen == nullptr) {
        return is_friend && !is_known_to_be_gone(view, piece) ? *field : LastNews{.day = view.clock.day};
    }
    if (seen->in_sight) {
        LastNews news = news_in(view, *seen);
        if (news.is_rough) {
            news.strength = field->strength;
            news.is_rough = false;
        }
        return news;
    }
    // A glimpse of a friend may be from before the battle. Every enemy on a battlefield is seen afresh.
    const bool was_seen_since = seen->day == view.clock.day && (!is_friend || contains(seen->trail, *field->at));
    if (was_seen_since && field->at != seen->at) {
        field->at = seen->at;
        field->is_current = false;
    }
    return *field;
}

std::vector<const Identity*> pieces_heard_of(const View& view) {
    std::vector<const Identity*> heard;
    for (const Sighting& seen : view.sightings) {
        if (view.piece(seen.key) == nullptr) {
            heard.push_back(&seen);
        }
    }
    for (const Battle& battle : view.battles) {
        for (const Combatant& met : battle.combatants) {
            if (view.piece(met.key) == nullptr &&
                std::ranges::none_of(heard, [&](const Identity* other) { return other->key == met.key; })) {
                heard.push_back(&met);
            }
        }
    }
    return heard;
}

} // namespace vedette
