#include "renderers/canvas/likeness.hpp"

#include "renderers/canvas/text.hpp"

namespace vedette::canvas {

Likeness::Likeness() : bytes_(VEDETTE_DRAWING_VERSION) {
    // It tells a computer that has the maps' own font from one that must make do with another.
    static const double width_of_a_sample = measure("Magdeburg, 1813", {}).width;
    add(width_of_a_sample);
}

} // namespace vedette::canvas
