#include "pipeline/knowledge/house_view.hpp"

#include "pipeline/house/conditions.hpp"
#include "pipeline/house/foresight.hpp"
#include "pipeline/house/secret_tables.hpp"
#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

using house::KnownTo;

class Auditor {
public:
    Auditor(View& view, const Position& position) : view_(view), position_(position), side_(view.audience.side) {}

    void enter(const std::vector<house::Number>& numbers) const {
        std::vector<const house::Number*> of_formations;
        for (const house::Number& number : numbers) {
            if (number.known_to == KnownTo::umpire && !view_.whole) {
                continue;
            }
            const bool is_open = is_known_to_all(number);
            switch (number.level) {
            case Level::campaign: copy_if(is_open || side_, number, {}); break;
            case Level::side: enter_sides(number, is_open); break;
            case Level::formation: of_formations.push_back(&number); break;
            case Level::place: enter_places(number, is_open); break;
            }
        }
        enter_formations(of_formations);
    }

private:
    bool is_known_to_all(const house::Number& number) const { return view_.whole || number.known_to == KnownTo::all; }

    void copy_if(bool is_known, const house::Number& number, const Owner& owner) const {
        if (is_known) {
            view_.numbers.open(owner).values[number.key] = number.value_in(position_.house.numbers, owner);
        }
    }

    void enter_sides(const house::Number& number, bool is_open) const {
        for (const Side& side : view_.theatre->sides) {
            copy_if(is_open || side.key == side_, number, {.side = side.key});
        }
    }

    /// There are many formations, so each is looked up once for all its numbers.
    void copy_all(const std::vector<const house::Number*>& numbers, const PieceKey& key) const {
        if (numbers.empty()) {
            return;
        }
        const Numbers* kept = find_in(position_.house.numbers.formations, key);
        Numbers& known = view_.numbers.formations[key];
        for (const house::Number* number : numbers) {
            const int* value = kept != nullptr ? find_in(kept->values, number->key) : nullptr;
            known.values[number->key] = value != nullptr ? *value : number->start;
        }
    }

    /// An enemy's are known only while it is in sight and made out, so that they never show a report to be false.
    void enter_formations(const std::vector<const house::Number*>& numbers) const {
        std::vector<const house::Number*> open = numbers;
        std::erase_if(open, [&](const house::Number* number) { return !is_known_to_all(*number); });
        for (const Piece& piece : view_.pieces) {
            if (piece.kind != PieceKind::tail) {
                copy_all(piece.side == side_ ? numbers : open, piece.key);
            }
        }
        for (const Sighting& seen : view_.sightings) {
            if (seen.in_sight && !seen.nameless && seen.kind != PieceKind::tail &&
                position_.pieces.contains(seen.key)) {
                copy_all(open, seen.key);
            }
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

std::vector<HeldSetting> known_among(std::vector<HeldSetting> held, const View& view, const Settings& settings) {
    std::erase_if(held, [&](const HeldSetting& each) {
        return !view.whole && (!each.is_evident || !concerns(view, {each.side}) ||
                               (!view.audience.side && is_hidden_from_the_public(each, *settings.house)) ||
                               (!each.formation.empty() && view.piece({each.formation}) == nullptr));
    });
    return held;
}

bool covers(const HeldSetting& wider, const HeldSetting& held) {
    return wider.name == held.name && (wider.side.empty() || wider.side == held.side) &&
           (wider.army.empty() || wider.army == held.army) &&
           (wider.formation.empty() || wider.formation == held.formation);
}

/// Of those that held today and that no later one beat, the ones that cannot be judged for tomorrow.
std::vector<HeldSetting> past_telling(const std::vector<HeldSetting>& today, const house::Board& tomorrow,
                                      bool is_for_players) {
    const house::Foresight foresight(tomorrow, is_for_players);
    std::vector<HeldSetting> past;
    for (auto each = today.begin(); each != today.end(); ++each) {
        const house::Conditional* source = house::source_of(*each, tomorrow.rules);
        if (source != nullptr && !foresight.can_judge(*source) &&
            std::none_of(each + 1, today.end(), [&](const HeldSetting& later) { return covers(later, *each); })) {
            past.push_back(*each);
        }
    }
    return past;
}

void add_held_settings(View& view, const Position& position, const Settings& settings) {
    std::vector<HeldSetting> today = known_among(position.house.settings, view, settings);
    if (position.clock.open) {
        view.held_settings = std::move(today);
        house::impose(view.settings, view.held_settings);
        return;
    }
    const int day = position.clock.day_to_play();
    const house::Board board =
        view.whole ? board_over(*view.theatre, settings, position, day) : house::board_of(view, day);
    view.held_settings = known_among(house::foreseen_settings(board, !view.whole), view, settings);
    house::impose(view.settings, view.held_settings);
    // These are only told of, and are no part of tomorrow's settings.
    std::ranges::move(past_telling(today, board, !view.whole), std::back_inserter(view.held_settings));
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
    Auditor(view, position).enter(settings.house->numbers);
    add_held_settings(view, position, settings);
    // It stays in force, so that nobody is told of an open table that it has replaced.
    std::erase_if(view.held_settings, [&](const HeldSetting& held) {
        return !view.whole && house::gives_away_a_table(held.name, held.value, *settings.house);
    });
    std::ranges::copy_if(position.house.orders, std::back_inserter(view.side_orders),
                         [&](const SideOrder& order) { return view.whole || order.side == view.audience.side; });
}

} // namespace vedette
