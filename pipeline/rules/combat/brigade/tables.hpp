#pragma once

#include "pipeline/model/game_log.hpp"
#include "pipeline/rules/combat/brigade/stands.hpp"

namespace vedette::brigade {

/// A test of one die, which succeeds if the die and the modifier come to `needs`.
struct Chance {
    int needs = 0;
    int modifier = 0;

    bool succeeds(int die) const { return needs > 0 && die + modifier >= needs; }
    /// How many faces of the die succeed: none where the shot is not allowed.
    int sixths() const;
};

Chance gun_chance(const Rules& rules, const Brigade& guns, const Brigade& target, bool short_range);
/// Against cavalry that are charging these guns.
Chance charge_chance(const Rules& rules, const Brigade& guns, const Brigade& cavalry, bool short_range);
Chance musket_chance(const Rules& rules, const Brigade& firer, const Brigade& target, bool volley);

/// What a brigade adds against a smaller one in melee, and to a test of morale that the smaller has caused.
int size_bonus(const Rules& rules, const Brigade& brigade, const Brigade& other);

int melee_score(const Rules& rules, const Brigade& brigade, const Brigade& enemy, bool charging);
/// For the side that rolled: it fails and takes a casualty, both do, or it succeeds and only the other does.
Upshot melee_upshot(const Rules& rules, int total);

/// Who is near enough to steady a brigade.
struct Support {
    bool formed_friend = false;
    bool general = false;
};

int morale_modifier(const Brigade& brigade, Support support, bool just_hit);
Upshot morale_upshot(const Rules& rules, int total);

} // namespace vedette::brigade
