#pragma once

#include "renderers/map/layers/inks.hpp"
#include "renderers/map/layout/figures.hpp"

namespace vedette::map {

/// Every other side has white where the rest have colour.
bool wears_white(const Livery& livery);

/// The side's shape of counter: square, pointed or round at the ends.
Path plate_shape(const Rect& plate, const Livery& livery);

/// The colour, made dark enough to read on paper.
Colour deep(Colour colour);

/// White or black, whichever can be read on the colour.
Colour lettering_on(Colour colour);

/// The edge of a symbol whose troops may have moved since they were seen today.
void paint_broken_edge(Canvas& canvas, const Path& shape);

/// A `halo` of paper keeps a caption legible where it has no plate behind it.
void paint_caption(Canvas& canvas, const Caption& caption, Colour colour, double halo = 0);

} // namespace vedette::map
