#pragma once

#include "pipeline/house/board.hpp"
#include "pipeline/model/position.hpp"

namespace vedette {

/// The truth, for formulas. It knows no ways, so to it every formation has a line home.
house::Board board_over(const Theatre& theatre, const Settings& settings, const Position& position, int day);

/// Gives a view that has its pieces, sightings, holdings and plain settings what it may know of the umpire's own rules.
void add_house_state(View& view, const Position& position, const Settings& settings);

} // namespace vedette
