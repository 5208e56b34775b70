#include "pipeline/rules/combat/joining.hpp"

#include "pipeline/rules/combat/battlefield.hpp"
#include "pipeline/rules/combat/combat.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/file_names.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// It must be the enemy of one, and not of the other.
bool can_join(const Game& game, const Piece& piece, const Piece& attacker, const Piece& defender) {
    return piece.at && !piece.engaged &&
           game.at_war(piece.side, attacker.side) != game.at_war(piece.side, defender.side);
}

/// How far the middle of a table is from the point half-way between the two, in units of its own.
long off_centre(const Geometry& geometry, const std::vector<Place>& table, Place attacker, Place defender) {
    long x = 0;
    long y = 0;
    for (const Place place : table) {
        x += 2L * geometry.centre(place).x - geometry.centre(attacker).x - geometry.centre(defender).x;
        y += 2L * geometry.centre(place).y - geometry.centre(attacker).y - geometry.centre(defender).y;
    }
    return (x * x + y * y) / (std::ssize(table) * std::ssize(table));
}

/// After the town nearest to the defender, and one on the table if there is any. Its id is made from this.
std::string battle_name(const Map& map, Place defender, const std::vector<Place>& table) {
    const auto nearest = std::ranges::min_element(map.towns, {}, [&](const Town& town) {
        return std::tuple(!contains(table, town.at),
                          distance_squared(map.geometry->centre(defender), map.geometry->centre(town.at)),
                          -static_cast<int>(town.size));
    });
    return nearest == map.towns.end() ? map.reference(defender) : nearest->name;
}

} // namespace

std::optional<std::vector<Place>> choose_table(const Game& game, const Occupancy& occupancy, const Piece& attacker,
                                               const Piece& defender) {
    const auto tables =
        game.geometry().battlefields(*attacker.at, *defender.at, game.settings.get(setting::table_width));
    const auto best = std::ranges::min_element(tables, {}, [&](const std::vector<Place>& table) {
        long corps = 0;
        for (const Place place : table) {
            corps += std::ranges::count_if(occupancy.at(place), [&](const Piece* piece) {
                return piece->is_corps() && can_join(game, *piece, attacker, defender);
            });
        }
        return std::pair(-corps, off_centre(game.geometry(), table, *attacker.at, *defender.at));
    });
    return best == tables.end() ? std::nullopt : std::optional(*best);
}

Battle new_battle(const Game& game, const Piece& attacker, const Piece& defender, std::vector<Place> table) {
    Battle battle{.name = battle_name(game.map(), *defender.at, table),
                  .day = game.today(),
                  .turn = game.position.clock.turn,
                  .attacker = attacker.key,
                  .defender = defender.key,
                  .table = std::move(table)};
    const std::string stem = portable_name(fmt::format("{}-{}", battle.day, slug(battle.name)));
    battle.id = {stem};
    for (int count = 2; find_by(game.position.battles, &Battle::id, battle.id) != nullptr; ++count) {
        battle.id = {fmt::format("{}-{}", stem, count)};
    }
    const auto approach = game.ways.route(*attacker.at, *defender.at);
    battle.over_river = approach && std::ranges::any_of(*approach, [](const Step& step) { return step.link.river; });
    return battle;
}

void engage(Battle& battle, Piece& piece, int arrives) {
    piece.engaged = battle.id;
    piece.today.fought = true;
    const auto after = std::ranges::upper_bound(battle.combatants, piece.key, {}, &Combatant::key);
    battle.combatants.insert(after, {static_cast<const Identity&>(piece), piece.grade, *piece.at, arrives,
                                     piece.today.came_from, piece.posture.entrenched, piece.units,
                                     piece.order.deployment, piece.order.order_of_march, piece.muster.tray,
                                     CombatRole::fights, piece.posture.dismounted});
}

std::vector<std::pair<Piece*, int>> drawn_into_battle(const Game& game, const Piece& attacker, const Piece& defender,
                                                      const std::vector<Place>& table) {
    std::vector<std::pair<Piece*, int>> drawn;
    const auto in_earshot = game.ways.reach(table, game.settings.get(setting::guns_range));
    for (auto& [key, piece] : game.position.pieces) {
        const bool fights =
            piece.is_corps() || piece.is_headquarters() || (piece.is_stationary() && piece.at == defender.at);
        if (const int* steps =
                fights && can_join(game, piece, attacker, defender) ? find_in(in_earshot, *piece.at) : nullptr) {
            drawn.emplace_back(&piece, *steps == 0 ? 1 : game.settings.get(setting::guns_arrival));
        }
    }
    return drawn;
}

const Battle& join_battle(const Game& game, const Piece& attacker, const Piece& defender, std::vector<Place> table,
                          int period) {
    Battle battle = new_battle(game, attacker, defender, std::move(table));
    battle.period = period;
    for (const auto& [piece, arrives] : drawn_into_battle(game, attacker, defender, battle.table)) {
        engage(battle, *piece, arrives);
    }
    return open_battle(game, std::move(battle));
}

const Battle& open_battle(const Game& game, Battle battle) {
    prepare_battle(battle, game.settings.get(setting::combat), game.settings);
    battle.name = name_for_its_field(game.map(), battle, game.settings, nullptr);
    game.record(BattleJoined{battle.id}, known_to_all());
    return game.position.battles.emplace_back(std::move(battle));
}

} // namespace vedette
