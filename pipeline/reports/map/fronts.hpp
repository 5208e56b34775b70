#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// Troops near enough to each other to share a close-up.
struct Front {
    /// "Around Leipzig"
    std::string name;
    std::vector<Place> places;
};

/// The close-ups that a view needs, those where the sides are facing each other first. A map that is small enough to
/// read has them only where its front is crowded.
std::vector<Front> fronts_of(const View& view);

} // namespace vedette
