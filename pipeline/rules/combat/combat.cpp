#include "pipeline/rules/combat/combat.hpp"

#include "pipeline/model/game_log.hpp"
#include "pipeline/rules/combat/brigade/brigade_game.hpp"
#include "pipeline/rules/combat/brigade/trials.hpp"
#include "pipeline/rules/combat/pool/fight.hpp"
#include "pipeline/rules/parts.hpp"

#include <fmt/core.h>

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

    Score try_out(const Battle& battle, const Map& map, const Settings& settings, Dice& dice) const override {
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

    Score try_out(const Battle& battle, const Map& /*map*/, const Settings& settings, Dice& dice) const override {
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

    Score try_out(const Battle& battle, const Map& /*map*/, const Settings& /*settings*/,
                  Dice& /*dice*/) const override {
        return {static_cast<int>(battle.strength(battle.attacking_side())),
                static_cast<int>(battle.strength(battle.defending_side()))};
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

void prepare_battle(Battle& battle, CombatPart part, const Settings& settings) {
    battle.part = part;
    combat_of(part).prepare(battle, settings);
}

} // namespace vedette
