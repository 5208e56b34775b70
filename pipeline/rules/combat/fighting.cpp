#include "pipeline/rules/combat/fighting.hpp"

#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/combat/aftermath.hpp"
#include "pipeline/rules/combat/battlefield.hpp"
#include "pipeline/rules/combat/camps.hpp"
#include "pipeline/rules/combat/combat.hpp"
#include "pipeline/rules/combat/retreat.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/combat/spoils.hpp"
#include "pipeline/rules/contact.hpp"
#include "pipeline/rules/detachments/sieges.hpp"
#include "pipeline/rules/house/moments.hpp"
#include "pipeline/rules/house/truth.hpp"
#include "pipeline/rules/movement/headquarters.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

/// The dice belong to the day on which the battle was joined, so waiting changes none of them.
Combat::Resolution resolve_battle(const Game& game, const Battle& battle, std::vector<HandThrow> by_hand) {
    if (const auto given = dice_given_for(game, battle.results_table, battle.id.text);
        by_hand.empty() && !given.empty()) {
        by_hand.push_back({.dice = {given.begin(), given.end()}});
    }
    Dice dice(game.dice.seed, battle.day, "battle " + battle.id.text);
    return combat_of(battle.part).resolve(battle, board_over(game), game.settings, by_hand, dice);
}

/// Only the table itself can say which dice it needs, since each throw may lead to others.
void check_hand_dice(const Battle& battle, const std::vector<HandThrow>& by_hand, const house::Settlement& settlement) {
    if (const auto why = by_hand.empty() ? std::nullopt : house::why_not_its_dice(settlement, by_hand.front().dice)) {
        throw BadInput({"battles/" + battle.id.text + "/result.txt"}, *why);
    }
}

/// What is taken off is the loss in this battle, so what hunger took while it waited is not given back.
void take_losses(const Game& game, const Battle& battle, const Combatant& combatant) {
    Piece& piece = game.piece(combatant.key);
    for (const Unit& brought : combatant.units) {
        if (Unit* unit = find_by(piece.units, &Unit::key, brought.key)) {
            game.take_losses(piece, *unit, brought, battle.after(brought), StrengthCause::battle, known_to_all());
        }
    }
    piece.today.fought = true;
    if (!fights_on_a_table(game.settings)) {
        return; // It thinks again when the ground has been given.
    }
    const bool is_beaten = battle.result->winner && !is_victor(battle, piece.side);
    const bool goes_on_to_rejoin = piece.parent && piece.order.verb == Verb::merge && !is_beaten;
    if (!piece.is_headquarters() && !goes_on_to_rejoin) {
        stand_down(piece, is_beaten ? Verb::halt : Verb::hold);
    }
    game.remove_if_destroyed(piece, known_to_all());
}

void show_survivors(const Game& game, const Battle& battle) {
    for (const Combatant& combatant : battle.combatants) {
        if (const Piece& piece = game.piece(combatant.key); piece.at) {
            show_on_the_field(game.position, game.geometry(), game.settings, piece);
        }
    }
}

std::map<PieceKey, Place> goals_of_attackers(const Game& game) {
    std::map<PieceKey, Place> goals;
    for (const auto& [key, piece] : game.position.pieces) {
        const Piece* target = piece.order.target ? find_in(game.position.pieces, *piece.order.target) : nullptr;
        const std::optional<Place> goal =
            target != nullptr && target->engaged == piece.engaged ? target->at : piece.order.goal;
        if (piece.engaged && piece.order.verb == Verb::attack && goal) {
            goals.emplace(key, *goal);
        }
    }
    return goals;
}

} // namespace

bool goes_to_table(const Battle& battle, const Settings& settings) {
    const auto corps = std::ranges::count_if(battle.combatants, [&](const Combatant& each) {
        return each.kind == PieceKind::corps || each.key == battle.defender;
    });
    const long attackers = battle.strength(battle.attacking_side());
    const long defenders = battle.strength(battle.defending_side());
    const int odds = settings.get(setting::table_within_odds);
    return settings.get(setting::resolve) == Resolve::table && corps >= settings.get(setting::table_from_corps) &&
           (odds == 0 || std::max(attackers, defenders) * 100 <= std::min(attackers, defenders) * odds);
}

void fight_battles(const Game& game, const Inputs& inputs, HouseKeeper& keeper) {
    const std::map<PieceKey, Place> goals_of_attack = goals_of_attackers(game);
    std::vector<const Battle*> settled;
    std::map<BattleId, house::Settlement> settlements;
    const auto resolve = [&](const Battle& battle, const std::vector<HandThrow>& by_hand) {
        Combat::Resolution resolution = resolve_battle(game, battle, by_hand);
        if (resolution.settlement) {
            check_hand_dice(battle, by_hand, *resolution.settlement);
            settlements.emplace(battle.id, *resolution.settlement);
        }
        return resolution;
    };
    for (Battle& battle : game.position.battles) {
        BattleFought fought{battle.id};
        if (const BattleResult* given = find_in(inputs.results, battle.id)) {
            battle.result = given->by_hand.empty() ? *given : resolve(battle, given->by_hand).result;
            battle.result->retreats = given->retreats;
        } else if (contains(inputs.for_computer, battle.id)) {
            Combat::Resolution resolution = resolve(battle, {});
            battle.result = std::move(resolution.result);
            fought.log = std::move(resolution.log);
            // One that was meant for the table has had its name on a sheet.
            if (fought.log && !goes_to_table(battle, game.settings)) {
                battle.name = name_for_its_field(game.map(), battle, game.settings, fought.log.get());
            }
        } else {
            continue;
        }
        battle.ended = game.today();
        game.record(std::move(fought), known_to_all());
        release(game, battle);
        for (const Combatant& combatant : battle.combatants) {
            take_losses(game, battle, combatant);
        }
        lose_commanders(game, *battle.result);
        settled.push_back(&battle);
    }
    std::ranges::for_each(settled, [&](const Battle* battle) { show_survivors(game, *battle); });
    if (fights_on_a_table(game.settings)) {
        fall_back(game, settled);
        if (fights_for_the_place(game.settings)) {
            std::ranges::for_each(settled, [&](const Battle* battle) { take_the_place(game, *battle); });
            scatter_headquarters(game);
        }
        std::ranges::for_each(settled, [&](const Battle* battle) { hold_the_field(game, *battle, goals_of_attack); });
    } else {
        std::ranges::for_each(settled, [&](const Battle* battle) { give_ground(game, *battle); });
    }
    for (const Battle* battle : settled) {
        end_storm(game, *battle);
    }
    for (const Battle* battle : settled) {
        keeper.after_battle(*battle, find_in(settlements, battle->id));
    }
    game.look_round();
}

void release(const Game& game, const Battle& battle) {
    for (const Combatant& combatant : battle.combatants) {
        game.piece(combatant.key).engaged.reset();
    }
}

} // namespace vedette
