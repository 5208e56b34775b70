#include "pipeline/knowledge/house_view.hpp"

#include "pipeline/house/conditions.hpp"
#include "pipeline/house/secret_tables.hpp"
#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

using house::KnownTo;

class Auditor {
public:
    Auditor(View& view, const Position& position) : view_(view), position_(position), side_(view.audience.side) {}

    void enter(const house::Number& number) const {
        if (number.known_to == KnownTo::umpire && !view_.whole) {
            return;
        }
        const bool is_open = view_.whole || number.known_to == KnownTo::all;
        switch (number.level) {
        case Level::campaign: return copy_if(is_open || side_, number, {});
        case Level::formation: return enter_formations(number, is_open);
        case Level::place: return enter_places(number, is_open);
        case Level::side: break;
        }
        for (const Side& side : view_.theatre->sides) {
            copy_if(is_open || side.key == side_, number, {.side = side.key});
        }
    }

private:
    void copy_if(bool is_known, const house::Number& number, const Owner& owner) const {
        if (is_known) {
            view_.numbers.open(owner).values[number.key] = number.value_in(position_.house.numbers, owner);
        }
    }

    /// An enemy's are known only while it is in sight and made out, so that they never show a report to be false.
    void enter_formations(const house::Number& number, bool is_open) const {
        for (const Piece& piece : view_.pieces) {
            copy_if(piece.kind != PieceKind::tail && (is_open || piece.side == side_), number, {.piece = piece.key});
        }
        for (const Sighting& seen : view_.sightings) {
            const bool is_plain =
                seen.in_sight && !seen.nameless && seen.kind != PieceKind::tail && position_.pieces.contains(seen.key);
            copy_if(is_open && is_plain, number, {.piece = seen.key});
        }
    }

    /// A side that has lost a place, and does not know it, has its last returns.
    void enter_places(const house::Number& number, bool is_open) const {
        for (const Place place : view_.theatre->holdable) {
            const SideKey* holder = find_in(position_.holdings, place);
            const SideKey* believed = find_in(view_.holdings, place);
            if (is_open || (holder != nullptr && *holder == side_ && believed != nullptr && *believed == side_)) {
                copy_if(true, number, {.place = place});
            } else if (believed != nullptr && *believed == side_) {
                view_.numbers.places[place].values[number.key] = last_returned(number, place);
            }
        }
        if (is_open) {
            for (const Town& town : view_.map().towns) {
                copy_if(true, number, {.place = town.at});
            }
            for (const auto& [place, numbers] : position_.house.numbers.places) {
                copy_if(numbers.values.contains(number.key), number, {.place = place});
            }
        }
    }

    int last_returned(const house::Number& number, Place place) const {
        for (const LastReturn& each : position_.house.last_returns) {
            if (const int* value =
                    each.side == side_ && each.place == place ? find_in(each.numbers.values, number.key) : nullptr) {
                return *value;
            }
        }
        return number.start;
    }

    View& view_;
    const Position& position_;
    std::optional<SideKey> side_;
};

/// Every side knows the campaign's own numbers, but the public only those that are known to all.
bool is_hidden_from_the_public(const HeldSetting& held, const house::Rules& rules) {
    const auto is_private = [&](const house::Expression& part) {
        return part.query && part.query->number && rules.numbers.at(*part.query->number).known_to != KnownTo::all;
    };
    return std::ranges::any_of(rules.conditionals, [&](const house::Conditional& each) {
        return each.condition.text == held.condition && any_part(each.condition.expression, is_private);
    });
}

std::vector<HeldSetting> settings_known_to(const View& view, const Position& position, const Settings& settings) {
    const int day = position.clock.day_to_play();
    std::vector<HeldSetting> held =
        position.clock.open ? position.house.settings
        : view.whole        ? house::foreseen_settings(board_over(*view.theatre, settings, position, day), false)
                            : house::foreseen_settings(house::board_of(view, day), true);
    std::erase_if(held, [&](const HeldSetting& each) {
        return !view.whole && (!each.is_evident || !concerns(view, {each.side}) ||
                               (!view.audience.side && is_hidden_from_the_public(each, *settings.house)) ||
                               (!each.formation.empty() && view.piece({each.formation}) == nullptr));
    });
    return held;
}

} // namespace

house::Board board_over(const Theatre& theatre, const Settings& settings, const Position& position, int day) {
    return {theatre,
            house::rules_in(settings),
            position.relations,
            position.holdings,
            position.house.numbers,
            day,
            [&position](const PieceKey& key) { return find_in(position.pieces, key); },
            [&position](const auto& visit) {
                for (const auto& [key, piece] : position.pieces) {
                    visit(piece);
                }
            }};
}

void add_house_state(View& view, const Position& position, const Settings& settings) {
    view.settings.house = settings.house;
    for (const auto& [side, fate] : position.house.fates) {
        view.defeated.insert(view.defeated.end(), fate.wins ? 0 : 1, side);
    }
    if (!settings.house) {
        return;
    }
    const Auditor auditor(view, position);
    for (const house::Number& number : settings.house->numbers) {
        auditor.enter(number);
    }
    view.held_settings = settings_known_to(view, position, settings);
    house::impose(view.settings, view.held_settings);
    // It stays in force, so that nobody is told of an open table that it has replaced.
    std::erase_if(view.held_settings, [&](const HeldSetting& held) {
        return !view.whole && house::gives_away_a_table(held.name, held.value, *settings.house);
    });
    std::ranges::copy_if(position.house.orders, std::back_inserter(view.side_orders),
                         [&](const SideOrder& order) { return view.whole || order.side == view.audience.side; });
}

} // namespace vedette
