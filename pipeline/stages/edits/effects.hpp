#pragma once

#include "pipeline/stages/edits/edit.hpp"

namespace vedette {

/// What an edit will do at the next dawn, a sentence for each thing: "9 Corps appears at Dessau (E4)." They are for the
/// umpire alone. `dawn` is the position with the edit mustered.
std::vector<std::string> effects_of(const Edit& edit, const Position& dawn);

} // namespace vedette
