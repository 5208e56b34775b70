#include "pipeline/rules/house/effects.hpp"

#include "limits/limits.hpp"
#include "pipeline/house/tolls.hpp"
#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/knowledge/rumours.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/rules/combat/retreat.hpp"
#include "pipeline/rules/house/bookkeeping.hpp"
#include "pipeline/rules/house/fates.hpp"
#include "pipeline/rules/house/raising.hpp"
#include "pipeline/rules/movement/columns.hpp"
#include "pipeline/rules/movement/headquarters.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

constexpr int steps_of_a_rumour = 3;

house::Fraction changed(int before, const house::Deed& deed) {
    formula::Mishaps none;
    return deed.amount.value_or(0).plus(deed.effect->act == house::Act::add ? before : 0, none);
}

Witnesses hearers_of(const Game& game, const house::Deed& deed) {
    Witnesses told;
    switch (deed.effect->to) {
    case Hearers::all: return known_to_all();
    case Hearers::umpire: break;
    case Hearers::enemy:
        for (const Side& side : game.theatre.sides) {
            if (deed.whom.side && game.at_war(*deed.whom.side, side.key)) {
                insert_sorted(told.sides, side.key);
            }
        }
        break;
    case Hearers::own:
        if (!deed.whom.piece) {
            return deed.whom.side ? known_to(*deed.whom.side) : told;
        }
        for (const PieceKey& key : deed.formations) {
            if (const Piece* piece = find_in(game.position.pieces, key)) {
                insert_sorted(told.sides, piece->side);
                insert_sorted(told.pieces, key);
            }
        }
        break;
    }
    return told;
}

} // namespace

void GameHands::carry_out(const house::Deed& deed) {
    switch (deed.effect->act) {
    case house::Act::add:
    case house::Act::make: return deed.effect->index ? change_number(deed) : change_supplies(deed);
    case house::Act::lose:
    case house::Act::recover: return change_strength(deed);
    case house::Act::halt: return halt(deed);
    case house::Act::retreat: return retreat(deed);
    case house::Act::raise: return raise(deed);
    case house::Act::disband: return disband(deed);
    case house::Act::take: return take(deed);
    case house::Act::tell: return tell(deed);
    case house::Act::rumour: return spread_rumour(deed);
    case house::Act::win:
    case house::Act::defeat: return seal_fate(deed);
    case house::Act::throw_on:
    case house::Act::again: break;
    }
}

std::vector<int>& GameHands::drawn_from(const house::Table& deck) {
    has_acted_unseen_ = true;
    return game_.position.house.drawn[house::key_of(deck.name)];
}

std::string GameHands::rule_for_players(const house::Deed& deed) const {
    return deed.is_secret ? "" : heading_.name_for_players();
}

void GameHands::feel(const house::Deed& deed, const Piece& piece, Befalling what, int amount) const {
    game_.record(RuleFelt{piece.key, what, amount, rule_for_players(deed)}, seen_by(piece));
}

std::vector<Piece*> GameHands::formations_in(const house::Deed& deed) const {
    std::vector<Piece*> pieces;
    for (const PieceKey& key : deed.formations) {
        if (Piece* piece = find_in(game_.position.pieces, key);
            piece != nullptr && piece->in_play() && piece->kind != PieceKind::tail) {
            pieces.push_back(piece);
        }
    }
    return pieces;
}

bool GameHands::is_free(const Piece& piece, std::string_view verb) const {
    if (piece.engaged) {
        reckoner_.warn(
            fmt::format("{} did not {}, because it is in a battle that has no result yet.", piece.name, verb));
    }
    return !piece.engaged;
}

void GameHands::change_number(const house::Deed& deed) const {
    const house::Number& number = house::rules_in(game_.settings).numbers.at(deed.effect->index.value());
    const std::span dice(reckoner_.dice());
    const auto change = [&](const Owner& owner) {
        set_number(game_, number, owner, changed(value_of(game_, number, owner), deed),
                   {rule_for_players(deed), dice.last(std::min<std::size_t>(dice.size(), limit::dice_in_a_throw))});
    };
    if (number.level == Level::formation) {
        std::ranges::for_each(formations_in(deed), [&](const Piece* piece) { change({.piece = piece->key}); });
    } else if (const auto owner = deed.whom.owner_at(number.level)) {
        change(*owner);
    }
}

void GameHands::change_supplies(const house::Deed& deed) const {
    for (Piece* piece : formations_in(deed)) {
        const auto days = static_cast<int>(std::clamp<long>(changed(piece->supplies, deed).floor(), 0,
                                                            std::max(piece->supplies, limit::days_of_food))) -
                          piece->supplies;
        if (days != 0) {
            feel(deed, *piece, Befalling::supplied, days);
            game_.add_supplies(*piece, days, SupplyCause::house_rule);
        }
    }
}

void GameHands::change_strength(const house::Deed& deed) const {
    if (deed.amount.value_or(0) <= 0) {
        return;
    }
    const std::vector<Piece*> pieces = formations_in(deed);
    std::vector<Unit> units;
    for (Piece* piece : pieces) {
        close_up(game_, *piece); // The figures that it has lent to its tail would count as casualties.
        units.insert(units.end(), piece->units.begin(), piece->units.end());
    }
    house::take_toll(*deed.effect, deed.amount.value_or(0), units);
    auto after = units.begin();
    for (Piece* piece : pieces) {
        const int before = piece->strength();
        for (Unit& unit : piece->units) {
            if (const int change = after->strength() - unit.strength(); change != 0) {
                game_.record(StrengthChanged{piece->key, unit.key, StrengthCause::house_rule, change}, seen_by(*piece));
            }
            unit = *after++;
        }
        if (const int change = piece->strength() - before; change != 0) {
            feel(deed, *piece, change < 0 ? Befalling::lost : Befalling::recovered, std::abs(change));
        }
        if (!piece->engaged) {
            game_.remove_if_destroyed(*piece, seen_by(*piece));
        }
    }
}

void GameHands::halt(const house::Deed& deed) const {
    const Clock& clock = game_.position.clock;
    const int daylight = game_.settings.get(setting::turns) - game_.settings.get(setting::night_turns);
    const int day = game_.today() + (clock.open && clock.turn < daylight ? 0 : 1);
    for (Piece* piece : formations_in(deed)) {
        if (piece->pending.held_until < day) {
            piece->pending.held_until = day;
            piece->pending.held_by_rule = true;
            feel(deed, *piece, Befalling::halted, day);
        }
    }
}

void GameHands::retreat(const house::Deed& deed) const {
    const auto steps = static_cast<int>(std::clamp<long>(deed.amount.value_or(1).floor(), 0, limit::steps_in_a_turn));
    for (Piece* piece : formations_in(deed)) {
        if (steps == 0 || !piece->is_corps() || !piece->at || !is_free(*piece, "fall back")) {
            continue;
        }
        close_up(game_, *piece);
        const std::vector<Marched> marches = retire(game_, *piece, steps);
        for (const Marched& march : marches) {
            game_.record(march, seen_by(game_.piece(march.piece)));
        }
        if (marches.empty()) {
            reckoner_.warn(fmt::format("{} had nowhere to fall back to.", piece->name));
        } else {
            feel(deed, *piece, Befalling::retreated, static_cast<int>(marches.front().path.size()) - 1);
        }
    }
    scatter_headquarters(game_);
}

void GameHands::raise(const house::Deed& deed) const {
    if (const Piece* piece = deed.effect->index ? raise_formation(game_, deed, reckoner_) : nullptr) {
        feel(deed, *piece, Befalling::raised, piece->strength());
        scatter_headquarters(game_);
    }
}

void GameHands::disband(const house::Deed& deed) const {
    for (Piece* piece : formations_in(deed)) {
        if (is_free(*piece, "disband")) {
            close_up(game_, *piece);
            feel(deed, *piece, Befalling::disbanded, piece->strength());
            game_.remove(*piece, Presence::left, seen_by(*piece));
        }
    }
}

void GameHands::take(const house::Deed& deed) const {
    if (!deed.place || !deed.side) {
        return;
    }
    const Place place = *deed.place;
    const SideKey* holder = find_in(game_.position.holdings, place);
    if (holder != nullptr && *holder == deed.side) {
        return;
    }
    const Occupancy occupancy(game_.position, game_.geometry());
    if (!game_.theatre.can_be_held(place)) {
        return reckoner_.warn(
            fmt::format("Nobody can hold {}. Give it a holder or numbers in the map.", game_.map().name(place)));
    }
    if (is_out(game_.position, *deed.side)) {
        return reckoner_.warn(
            fmt::format("{} was not taken, because that side is out of the campaign.", game_.map().name(place)));
    }
    if (const Piece* enemy = occupancy.enemy_at(place, *deed.side)) {
        return reckoner_.warn(
            fmt::format("{} was not taken, because {} is there.", game_.map().name(place), enemy->name));
    }
    // Whoever loses it knows that too.
    const std::array informed{*deed.side, holder != nullptr ? *holder : *deed.side};
    game_.take(place, *deed.side, {}, known_to(*deed.side));
    for (const SideKey& side : informed) {
        game_.position.side_knowledge[side].holdings[place] = *deed.side;
    }
    for (auto& [key, knowledge] : game_.position.commander_knowledge) {
        if (const Piece* piece = find_in(game_.position.pieces, key);
            piece != nullptr && contains(informed, piece->side)) {
            knowledge.holdings[place] = *deed.side;
        }
    }
}

void GameHands::tell(const house::Deed& deed) const {
    if (!deed.text.empty()) {
        game_.record(NewsTold{deed.text, deed.effect->to, deed.whom.owner_at(deed.whom.level).value_or(Owner{})},
                     hearers_of(game_, deed));
    }
}

/// It is of a real formation: its own, or the first of its side's that each enemy does not have in sight.
void GameHands::spread_rumour(const house::Deed& deed) {
    if (!deed.place || !deed.side || game_.settings.get(setting::fog) == Fog::none) {
        return;
    }
    std::vector<Place> places{*deed.place};
    if (deed.whom.piece && deed.effect->place.role == house::Role::subject) {
        for (const auto& [place, steps] : game_.ways.reach(std::span(&*deed.place, 1), steps_of_a_rumour)) {
            places.insert(places.end(), steps > 1 ? 1 : 0, place);
        }
    }
    Sighting said;
    said.at = places.size() == 1 ? places.front() : places.at(1 + reckoner_.pick(places.size() - 1));
    said.strength = static_cast<int>(std::clamp<long>(deed.amount.value_or(0).floor(), 0, limit::unit_strength));
    for (const Side& enemy : game_.theatre.sides) {
        for (const auto& [key, piece] : game_.position.pieces) {
            said.key = key;
            if (piece.side == deed.side && game_.at_war(piece.side, enemy.key) && piece.is_corps() && piece.at &&
                deed.whom.piece.value_or(key) == key &&
                plant_sighting(game_.position, game_.theatre, game_.settings, game_.events, enemy.key, {}, said,
                               NewsSource::house_rule)) {
                has_acted_unseen_ = true;
                reckoner_.note({"rumour"}, fmt::format("the {} side hears that {} is at {}", enemy.name, piece.name,
                                                       game_.map().name(said.at)));
                break;
            }
        }
    }
}

/// A side that is out cannot then win.
void GameHands::seal_fate(const house::Deed& deed) {
    if (!deed.whom.side) {
        return;
    }
    const SideFate fate{deed.effect->act == house::Act::win, rule_for_players(deed)};
    const auto [entry, is_new] = game_.position.house.fates.try_emplace(*deed.whom.side, fate);
    if (!is_new && (fate.wins || !entry->second.wins)) {
        return;
    }
    entry->second = fate;
    has_acted_unseen_ = true;
    reckoner_.note({name_of(deed.effect->act)}, game_.theatre.side(entry->first).name);
    if (!fate.wins) {
        game_.record(SideDefeated{entry->first, fate.rule}, known_to_all());
    }
}

} // namespace vedette
