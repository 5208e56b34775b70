#include "renderers/canvas/likeness.hpp"

namespace vedette::canvas {

Likeness::Likeness() : bytes_(VEDETTE_DRAWING_VERSION) {}

} // namespace vedette::canvas
