#pragma once

#include "pipeline/formats/orders/draft.hpp"
#include "pipeline/model/map.hpp"

// The clauses that say where a piece is to go, and what it is to do there. Each is a Clause::read.

namespace vedette::orders {

void read_move(Cursor& cursor, Draft& draft, const Scene& scene);
void read_attack(Cursor& cursor, Draft& draft, const Scene& scene);
/// "Take Brook" is an attack, and "take the road to Brook" a march.
void read_take(Cursor& cursor, Draft& draft, const Scene& scene);
void read_hold(Cursor& cursor, Draft& draft, const Scene& scene);
void read_halt(Cursor& cursor, Draft& draft, const Scene& scene);
void read_follow(Cursor& cursor, Draft& draft, const Scene& scene);
void read_follow_or_road(Cursor& cursor, Draft& draft, const Scene& scene);
void read_enter(Cursor& cursor, Draft& draft, const Scene& scene);
void read_continue(Cursor& cursor, Draft& draft, const Scene& scene);

/// After "to", "objective", "route", "via" and "from".
void read_destination(Cursor& cursor, Draft& draft, const Scene& scene);
void read_objective(Cursor& cursor, Draft& draft, const Scene& scene);
void read_route(Cursor& cursor, Draft& draft, const Scene& scene);
void read_waypoints(Cursor& cursor, Draft& draft, const Scene& scene);
void read_start(Cursor& cursor, Draft& draft, const Scene& scene);
/// A place with no word before it to say what it is for.
void read_bare_place(Cursor& cursor, Draft& draft, const Scene& scene);

/// The cause of the problem with such a place, if nothing else says either.
std::string what_is_to_be_done(Place place, const Map& map);

/// Gives the draft its verb. Only a march can be followed by another: anything else throws Unclear.
void set_verb(Draft& draft, Verb verb);
/// Any goal that the draft had becomes a waypoint.
void set_goal(Draft& draft, Place goal);

} // namespace vedette::orders
