#pragma once

#include "pipeline/dice/dice.hpp"
#include "pipeline/model/event.hpp"
#include "pipeline/model/position.hpp"
#include "pipeline/routes/ways.hpp"

namespace vedette {

/// Hands a letter over at once if couriers are off or its reader is in range, and otherwise gives it to a rider.
void post_letter(Position& position, const Geometry& geometry, const Settings& settings, const Letter& letter,
                 Events& events);

/// At dusk every courier rides a day's journey, and arrives, is taken, or sleeps on the road.
void ride_couriers(Position& position, const Ways& ways, const Settings& settings, const DiceBox& dice, Events& events);

/// Last thing at night, each corps that is out of touch sends its commander-in-chief what it knows.
void send_reports(Position& position, const Geometry& geometry, const Settings& settings);

} // namespace vedette
