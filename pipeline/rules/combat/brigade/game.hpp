#pragma once

#include "pipeline/dice/dice.hpp"
#include "pipeline/rules/combat/brigade/scenario.hpp"
#include "pipeline/rules/combat/brigade/tables.hpp"

#include <span>

namespace vedette::brigade {

/// Brigades in contact stand this far apart, centre to centre; friends, and enemies who are not fighting, keep further.
inline constexpr int contact = inch;
inline constexpr int elbow_room = 25;
inline constexpr int arms_length = 15;

/// One game in play.
struct Game {
    Game(const Scenario& scenario, Dice& thrown, GameLog* kept);

    const Rules& rules;
    const Table& table;
    Facing attack;
    std::vector<Brigade> brigades;
    std::vector<General> generals;
    Dice& dice;
    /// Null when no log is kept.
    GameLog* log;
    /// From 1.
    int move = 0;

    std::span<Brigade> army(Camp camp) {
        const std::span all(brigades);
        return camp == attackers ? all.first(first_defender_) : all.subspan(first_defender_);
    }
    std::span<Brigade> enemies_of(const Brigade& brigade) { return army(other(brigade.camp)); }
    Brigade& numbered(int number) { return brigades[static_cast<std::size_t>(number - 1)]; }
    std::size_t index_of(const General& general) const { return static_cast<std::size_t>(&general - generals.data()); }
    bool has_come(const General& general) const { return general.arrives <= move; }
    Spot objective_of(const General& general) const { return table.objectives[general.objective].at; }
    int moves_left() const { return rules.moves - move; }
    int speed_of(const Brigade& brigade) const;

    void record(const Act& act) const {
        if (log != nullptr) {
            log->moves.back().acts.push_back(act);
        }
    }
    /// Throws a die for the chance, and records it.
    bool test(Deed deed, const Brigade& who, int whom, Chance chance);
    /// Sets a brigade down on new ground.
    void put(Brigade& brigade, Spot at) const;

    /// Whose it is, by the unrouted men that each side has there.
    Tenure tenure(const Feature& objective) const;

private:
    std::size_t first_defender_ = 0;
};

/// The nearest of `brigades` within reach that stands and is wanted, or null.
template <class Wanted>
Brigade* nearest(std::span<Brigade> brigades, Spot from, int reach, Wanted wanted) {
    Brigade* found = nullptr;
    int least = reach * reach + 1;
    for (Brigade& each : brigades) {
        if (const int squared = gap_squared(each.at, from); squared < least && each.stands() && wanted(each)) {
            least = squared;
            found = &each;
        }
    }
    return found;
}

/// The one of `brigades` within reach that stands and is worth most, and the nearest of those; null if none is worth
/// more than 0.
template <class Worth>
Brigade* best(std::span<Brigade> brigades, Spot from, int reach, Worth worth) {
    Brigade* found = nullptr;
    std::pair most{0, 0};
    for (Brigade& each : brigades) {
        if (within(each.at, from, reach) && each.stands()) {
            if (const std::pair rank{worth(each), -gap_squared(each.at, from)}; rank > most) {
                most = rank;
                found = &each;
            }
        }
    }
    return found;
}

constexpr Tenure tenure_of(Camp camp) {
    return camp == attackers ? Tenure::attacker : Tenure::defender;
}

struct Ending {
    /// Nobody is a draw.
    std::optional<Camp> winner;
    Decider decider = Decider::nothing;
};

/// Plays every move, and leaves the brigades as they ended.
Ending play(Game& game);
/// Who has won if the game stops now.
Ending judge(Game& game);
/// The unit's casualties, in its own steps, with what its brigade has suffered in the game.
int casualties_after(const Unit& unit, const Brigade& brigade);

} // namespace vedette::brigade
