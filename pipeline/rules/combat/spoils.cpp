#include "pipeline/rules/combat/spoils.hpp"

#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

/// The nearest of the winning camp's corps that is still in the field; of two as near, one of the side that led it.
const Combatant* victor_near(const Game& game, const Battle& battle, Place place) {
    const auto claim = [&](const Combatant& each) {
        return std::pair(game.geometry().distance(each.at, place), each.fights_for.has_value());
    };
    const Combatant* nearest = nullptr;
    for (const Combatant& each : battle.combatants) {
        const Piece& piece = game.piece(each.key);
        if (each.camp() == battle.result->winner && piece.is_corps() && piece.at &&
            (nearest == nullptr || claim(each) < claim(*nearest))) {
            nearest = &each;
        }
    }
    return nearest;
}

} // namespace

void hold_the_field(const Game& game, const Battle& battle, const std::map<PieceKey, Place>& goals_of_attack) {
    const Occupancy occupancy(game.position, game.geometry());
    for (const Combatant& beaten : battle.combatants) {
        const Place place = beaten.at;
        const Combatant* victor = victor_near(game, battle, place);
        if (victor == nullptr || beaten.camp() == victor->camp() || beaten.kind == PieceKind::headquarters ||
            !contains(battle.table, place) || !occupancy.is_free(place) ||
            occupancy.enemy_at(place, victor->side) != nullptr) {
            continue;
        }
        if (const SideKey* holder = find_in(game.position.holdings, place);
            holder != nullptr && game.at_war(*holder, victor->side)) {
            game.take(place, victor->side, victor->key, known_to_all());
            show_holder_to_all(game.position, place);
        }
        for (const Combatant& each : battle.combatants) {
            const Place* goal = find_in(goals_of_attack, each.key);
            if (Piece& piece = game.piece(each.key);
                goal != nullptr && *goal == place && each.camp() == victor->camp() && piece.at) {
                piece.order.goal = place;
            }
        }
    }
}

} // namespace vedette
