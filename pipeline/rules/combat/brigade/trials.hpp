#pragma once

#include "pipeline/dice/dice.hpp"
#include "pipeline/rules/combat/brigade/scenario.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette::brigade {

/// A battle that is on no campaign's map.
struct Trial {
    Map map;
    Battle battle;
};

/// The armies face each other, in line and two boards apart, across a hill, a farm and a wood that favour neither.
/// With `river`, the attacker has first to cross one, by a bridge for each of his first three corps. Each army must
/// have a corps, and their sides must differ.
Trial trial_between(std::vector<Combatant> attacking, std::vector<Combatant> defending, bool river);

struct Sample {
    /// Nobody is a draw.
    std::optional<Camp> winner;
    /// The strength that each camp lost.
    std::array<int, 2> losses{};

    bool operator==(const Sample&) const = default;
};

/// Plays the game through, with no log.
Sample sample_game(const Scenario& scenario, Dice& dice);

/// Each game has dice of its own, from the seed and its number, so the number of threads changes nothing.
/// 0 threads is one for each core.
std::vector<Sample> sample_games(const Scenario& scenario, int games, std::string_view seed, unsigned threads = 0,
                                 const Job& job = {});

} // namespace vedette::brigade
