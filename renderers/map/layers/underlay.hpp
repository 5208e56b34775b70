#pragma once

#include "renderers/map/layers/inks.hpp"
#include "renderers/map/layout/ground.hpp"

namespace vedette::map {

/// The land's own picture, in place of all that would be drawn of it.
void paint_underlay(Canvas& canvas, const Ground& ground);

/// What the rules go by, in straight lines and strong colours that no picture will be mistaken for.
void paint_proof(Canvas& canvas, const Ground& ground);

enum class ProofMark { main_road, road, river, pin };

/// A sample for the legend, about the origin.
void paint_proof_mark(Canvas& canvas, ProofMark mark);

} // namespace vedette::map
