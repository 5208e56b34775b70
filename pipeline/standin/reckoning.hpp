#pragma once

#include "pipeline/standin/situation.hpp"

namespace vedette::standin {

/// Works out odds by fighting a battle over in the mind, under the combat part in force. Its dice are not the
/// campaign's.
class Reckoner {
public:
    explicit Reckoner(const Situation& situation) : situation_(situation) {}

    /// The attacker's chance in a hundred, of the battles that are not drawn.
    int chance(std::vector<Combatant> attackers, std::vector<Combatant> defenders, bool river);

    /// The same for a battle on the table, on the ground where it would be fought. The first of `ours` brings it on
    /// against `foe`, and each stands where his `at` says. Those who would not be drawn in are taken out of `ours`.
    int chance_on_the_ground(std::vector<Combatant>& ours, const Foe& foe, bool river);

    /// His side's corps that are within earshot of a place, and the allies there who would fight beside them.
    std::vector<Combatant> friends_near(Place place) const;
    std::vector<Combatant> allies_near(Place place) const;
    /// All who would defend a foe's own place.
    std::vector<Combatant> stack_of(const Foe& foe) const;
    /// The chance of beating off every enemy who could fall on a place today, with those friends. 100 if there is none.
    int chance_of_holding(Place place, const std::vector<Combatant>& friends);

private:
    bool is_by_table() const;
    std::vector<Place> table_for(const std::vector<Combatant>& all, Place attacker, Place defender) const;
    /// For a battle that has its combatants, and the map that it is on.
    int chance_in(const Battle& battle, const Map& map);

    const Situation& situation_;
    std::map<std::string, int> known_;
};

void add_force(std::vector<Combatant>& army, const std::vector<Combatant>& more);

} // namespace vedette::standin
