#pragma once

#include "pipeline/rules/combat/brigade/game.hpp"

/// Where in its command a brigade belongs, as the computer plays it.
namespace vedette::brigade {

/// From the first line back to the second.
inline constexpr int line_depth = 3 * inch;
/// An enemy this near the objective must be dealt with.
inline constexpr int zone_of_objective = 9 * inch;

/// One more casualty would rout it.
bool is_worn(const Rules& rules, const Brigade& brigade);

/// Whether the general has steady infantry.
bool has_infantry(Game& game, const General& general);

/// Whether the men who are making for his objective outnumber the enemy who are.
bool has_the_numbers(const Game& game, const General& general);

/// The fitter half of a command's infantry are its first line; but the worn only if it has no others.
bool is_in_first_line(Game& game, const Brigade& brigade);

/// Infantry that have lost a casualty to every two brigades, and have not won their objective, break off; unless they
/// have the numbers, or it is their own ground.
bool has_had_enough(Game& game, const General& general);

/// Whether his army outnumbers the enemy's, counting the routed, and so can be beaten only by being put all to rout.
/// Then he keeps no more men than he must under guns that he cannot outshoot. Never so on his own ground, nor if he has
/// more batteries than the enemy.
bool can_spare_his_men(const Game& game, const General& general);

/// More than half the army's men are shaken, in rout, or worn by this day's fighting.
bool is_spent(Game& game, Camp camp);

/// Unless they are two to one, infantry leave the first third of the day to the guns and the cavalry.
bool is_time_to_attack(Game& game, const General& general);

/// The next place on the brigade's way to a post so far behind its command's front and so far to the right. No brigade
/// outruns its general; and a command that cannot be first at its objective forms up short of it until it attacks.
Spot post_for(Game& game, const Brigade& brigade, const General& general, int behind, int right);

/// Out of the reach of the enemy's muskets, if the place is within it.
Spot out_of_range(Game& game, const General& general, Spot place);

/// Whether an enemy battery that can fire has the place in sight and in range.
bool is_under_guns(Game& game, const General& general, Spot place);
/// The first place that is not, going straight back from this one.
Spot out_of_gunshot(Game& game, const General& general, Spot place);

} // namespace vedette::brigade
