#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// A sentence for each setting with an `if` that holds in an unfinished day, or that the reader can foresee for the
/// next, or that held in a finished day and cannot be foreseen.
/// The public has none, since it may not know the numbers that they rest on.
std::vector<std::string> conditions_of(const View& view);

} // namespace vedette
