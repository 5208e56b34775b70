#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// What follows a piece's name in its line of the day: "fought I Corps in the victory at Talavera, losing 800 men".
std::string part_in_battle(const View& view, const Battle& battle, const Identity& piece);

/// A sentence for the history of each town that was an objective of a battle that the computer played.
std::map<Place, std::string> towns_fought_for(const View& view, const Battle& battle);

} // namespace vedette
