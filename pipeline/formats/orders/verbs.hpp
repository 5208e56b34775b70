#pragma once

#include "pipeline/formats/orders/draft.hpp"

// The clauses that say where a piece is to go, and what it is to do there. Each is a Clause::read.

namespace vedette::orders {

void read_move(Cursor& cursor, Draft& draft, const Scene& scene);
void read_attack(Cursor& cursor, Draft& draft, const Scene& scene);
void read_hold(Cursor& cursor, Draft& draft, const Scene& scene);
void read_halt(Cursor& cursor, Draft& draft, const Scene& scene);
void read_follow(Cursor& cursor, Draft& draft, const Scene& scene);
void read_enter(Cursor& cursor, Draft& draft, const Scene& scene);
void read_continue(Cursor& cursor, Draft& draft, const Scene& scene);

/// After "to", "via", "from" and "at".
void read_destination(Cursor& cursor, Draft& draft, const Scene& scene);
void read_waypoints(Cursor& cursor, Draft& draft, const Scene& scene);
void read_start(Cursor& cursor, Draft& draft, const Scene& scene);
/// A place with no word before it to say what it is for.
void read_bare_place(Cursor& cursor, Draft& draft, const Scene& scene);

/// Gives the draft its verb. Only a march can be followed by another: anything else throws Unclear.
void set_verb(Draft& draft, Verb verb);
/// Any goal that the draft had becomes a waypoint.
void set_goal(Draft& draft, Place goal);

} // namespace vedette::orders
