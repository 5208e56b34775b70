#pragma once

#include "pipeline/reports/account/replay.hpp"

namespace vedette::story {

/// What a test of morale, or a casualty too many, did to a brigade.
struct Fate {
    int who = 0;
    Upshot upshot = Upshot::succeeds;
    /// It tested because a friend had routed.
    bool by_panic = false;
    /// It routed without a test.
    bool worn_out = false;
};

/// One casualty on a brigade's marker, and its share of the men that the battle cost the brigade.
struct Casualty {
    int who = 0;
    int men = 0;
};

/// One thing that happened, with all that came of it. Marches and shots that miss are not incidents.
struct Incident {
    int move = 0;
    /// The nearest, by index.
    std::size_t objective = 0;
    /// A kind of fire, `melee`, `forms_square`, `takes_shelter`, `overruns`, `rallies`, `leaves_table`, `arrives`,
    /// `commits` or `turns_to`; or `morale` for gunners who would not wait for a charge.
    Deed deed = Deed::melee;
    /// Who fired, charged or rallied; and at whom.
    int actor = 0;
    int target = 0;
    /// Where the actor stood, and where the target did and on what.
    Spot from;
    Spot at;
    Terrain ground = Terrain::open;
    /// A melee, as the charger found it: `succeeds`, `level` or `fails`.
    Upshot upshot = Upshot::none;
    bool countercharge = false;
    /// Cavalry reached infantry that had failed to form square.
    bool caught = false;
    /// Guns fired on cavalry that were charging them, and stopped them.
    bool stopped_charge = false;
    std::vector<Casualty> casualties;
    std::vector<Fate> fates;

    int routs() const;
    /// How much it deserves telling.
    int weight() const;
};

/// What following a log gives.
struct Course {
    /// In order. Of rallies, only those from rout are incidents; and of arrivals, those of corps.
    std::vector<Incident> incidents;
    /// The table before the first move, and after each.
    std::vector<Replay> tables;
};

Course course_of(const Battle& battle, const GameLog& log);

} // namespace vedette::story
