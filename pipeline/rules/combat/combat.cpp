#include "pipeline/rules/combat/combat.hpp"

#include "pipeline/house/table_odds.hpp"
#include "pipeline/model/game_log.hpp"
#include "pipeline/rules/combat/brigade/brigade_game.hpp"
#include "pipeline/rules/combat/brigade/trials.hpp"
#include "pipeline/rules/combat/pool/fight.hpp"
#include "pipeline/rules/parts.hpp"

#include <fmt/core.h>

#include <cmath>

namespace vedette {
namespace {

class BrigadeGameCombat final : public Combat {
public:
    void prepare(Battle& /*battle*/, const Settings& /*settings*/) const override {}

    Resolution resolve(const Battle& battle, const house::Board& board, const Settings& settings,
                       const std::vector<HandThrow>& /*by_hand*/, Dice& dice) const override {
        const auto log = std::make_shared<GameLog>();
        return {play_brigade_game(battle, *board.theatre.map, settings, dice, log.get()), log};
    }

    Score try_out(const Battle& battle, const Map& map, const house::Board& /*known*/, const Settings& settings,
                  Dice& dice) const override {
        constexpr int games = 16;
        const brigade::Scenario scenario = brigade::set_out(battle, map, settings);
        Score score;
        for (int game = 0; game < games; ++game) {
            if (const auto winner = brigade::sample_game(scenario, dice).winner) {
                ++(winner == brigade::attackers ? score.won : score.lost);
            }
        }
        return score;
    }
};

class DicePoolCombat final : public Combat {
public:
    void prepare(Battle& battle, const Settings& settings) const override {
        battle.pools = count_dice(battle, settings);
    }

    Resolution resolve(const Battle& battle, const house::Board& /*board*/, const Settings& settings,
                       const std::vector<HandThrow>& by_hand, Dice& dice) const override {
        return {fight_with_dice(battle, settings, by_hand, dice)};
    }

    Score try_out(const Battle& battle, const Map& /*map*/, const house::Board& /*known*/, const Settings& settings,
                  Dice& dice) const override {
        constexpr int games = 60;
        const HitTable table(settings);
        const Force attackers = force_of(battle, battle.attacking_side());
        const Force defenders = force_of(battle, battle.defending_side());
        const std::vector<DicePool> pools = count_dice(attackers, defenders, battle.over_river, settings);
        Score score;
        for (int game = 0; game < games; ++game) {
            const Faces ours = throw_dice(pools.front().dice(), dice);
            const Faces theirs = throw_dice(pools.back().dice(), dice);
            Force attacking = attackers;
            Force defending = defenders;
            const int lead = hits_in(strike({}, ours, theirs, defending, table)) - //
                             hits_in(strike({}, theirs, ours, attacking, table));
            score.won += lead > 0 ? 1 : 0;
            score.lost += lead < 0 ? 1 : 0;
        }
        return score;
    }
};

class ResultsTableCombat final : public Combat {
public:
    void prepare(Battle& battle, const Settings& settings) const override {
        battle.results_table = settings.get(setting::results_table);
    }

    Resolution resolve(const Battle& battle, const house::Board& board, const Settings& /*settings*/,
                       const std::vector<HandThrow>& by_hand, Dice& dice) const override {
        const house::Table* table = board.rules.table(battle.results_table);
        if (table == nullptr) {
            throw BadInput({"campaign.xml"}, fmt::format("the battle of {} is to be settled by the table {}, which is "
                                                         "no longer there. Put it back, or give the battle a result.",
                                                         battle.name, battle.results_table));
        }
        std::vector<int> given;
        for (const HandThrow& thrown : by_hand) {
            given.insert(given.end(), thrown.dice.begin(), thrown.dice.end());
        }
        house::StreamThrower thrower([&] { return dice; }, given);
        house::Settlement settlement = house::settle_by_table(battle, *table, board, thrower);
        return {.result = settlement.result, .settlement = std::move(settlement)};
    }

    Score try_out(const Battle& battle, const Map& /*map*/, const house::Board& known, const Settings& settings,
                  Dice& dice) const override {
        constexpr int parts = 1'000'000;
        Battle prepared = battle;
        prepare(prepared, settings);
        const auto odds = house::odds_by_table(
            prepared, known, {.wants_losses = false, .negligible = 0.005, .most_work = 5'000, .games = 200}, dice);
        // One who may not see the table goes by the square of the numbers.
        const auto weight_of = [&](const SideKey& side) {
            const double strength = battle.strength(side);
            return strength * strength;
        };
        const auto [ours, theirs] =
            odds ? odds->wins : std::array{weight_of(battle.attacking_side()), weight_of(battle.defending_side())};
        if (ours + theirs <= 0) {
            return {};
        }
        const auto won = static_cast<int>(std::lround(ours / (ours + theirs) * parts));
        return {won, parts - won};
    }
};

} // namespace

const Combat& combat_of(CombatPart part) {
    static const BrigadeGameCombat brigade_game;
    static const DicePoolCombat dice_pool;
    static const ResultsTableCombat results_table;
    switch (part) {
    case CombatPart::results_table: return results_table;
    case CombatPart::dice_pool: return dice_pool;
    case CombatPart::brigade_game: break;
    }
    return brigade_game;
}

Battle battle_where_they_stand(const std::vector<Combatant>& attackers, const std::vector<Combatant>& defenders,
                               bool river) {
    Battle battle{.attacker = attackers.at(0).key, .defender = defenders.at(0).key, .over_river = river};
    for (const std::vector<Combatant>* camp : {&attackers, &defenders}) {
        for (const Combatant& each : *camp) {
            const SideKey& leader = camp->front().side;
            battle.combatants.emplace_back(each).fights_for =
                each.side == leader ? std::nullopt : std::optional(leader);
        }
    }
    std::ranges::sort(battle.combatants, {}, &Combatant::key);
    return battle;
}

void prepare_battle(Battle& battle, CombatPart part, const Settings& settings) {
    battle.part = part;
    combat_of(part).prepare(battle, settings);
}

} // namespace vedette
