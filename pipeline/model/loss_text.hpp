#pragma once

#include "pipeline/model/piece.hpp"

// Losses in the words with which rulings are announced and results are read back.

namespace vedette {

/// "800 men (300 as prisoners) and 2 guns". Whatever is not above zero is left out.
std::string men_and_guns(int men, int prisoners, int guns, Measure measure);

/// "loses 800 men (300 as prisoners) and 2 guns, has 3,200 men and 28 guns left, and is shaken"
std::string change_text(const Unit& before, const Unit& after, Measure measure);

/// His name, or "the commander of I Corps" if he has none.
std::string general_called(const std::string& name, const Identity& piece);

/// What follows "is" or "was": "wounded", "taken prisoner".
std::string_view fate_text(HazardFate fate);

} // namespace vedette
