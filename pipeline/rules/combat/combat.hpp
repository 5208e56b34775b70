#pragma once

#include "pipeline/dice/dice.hpp"
#include "pipeline/house/results_table.hpp"
#include "pipeline/model/battle.hpp"
#include "pipeline/model/map.hpp"

#include <memory>

namespace vedette {

struct GameLog;

/// What the rules and the stand-ins ask of a combat part. It sees a battle and a board, and changes neither.
///
/// The layers above have a switch each for the rest: `odds_of`, `result_form` and `battle_story`.
class Combat {
public:
    struct Resolution {
        BattleResult result;
        /// Every move, if the part plays a game.
        std::shared_ptr<const GameLog> log;
        /// A results table's workings, and what it has yet to do.
        std::optional<house::Settlement> settlement;
    };

    /// The attacker's, with draws left out.
    struct Score {
        int won = 0;
        int lost = 0;
    };

    virtual ~Combat() = default;

    /// Adds what must be settled when battle is joined, once everyone is in it.
    virtual void prepare(Battle& battle, const Settings& settings) const = 0;
    /// Whatever the umpire has not thrown by hand comes from `dice`.
    virtual Resolution resolve(const Battle& battle, const house::Board& board, const Settings& settings,
                               const std::vector<HandThrow>& by_hand, Dice& dice) const = 0;
    /// Quick odds of a battle on `map` that need not have been prepared, from what a commander knows.
    virtual Score try_out(const Battle& battle, const Map& map, const house::Board& known, const Settings& settings,
                          Dice& dice) const = 0;
};

const Combat& combat_of(CombatPart part);

/// A battle that is only supposed. The first of each list leads it, and everyone is where his `at` says.
Battle battle_where_they_stand(const std::vector<Combatant>& attackers, const std::vector<Combatant>& defenders,
                               bool river);

/// Gives a battle to a part, which prepares it.
void prepare_battle(Battle& battle, CombatPart part, const Settings& settings);

} // namespace vedette
