#pragma once

#include "renderers/map/layers/inks.hpp"
#include "renderers/plan/plan.hpp"

namespace vedette::plan {

using canvas::Canvas;
using canvas::Colour;
using canvas::Path;
using canvas::Rect;
namespace inks = map::inks;

/// Where the table is on the picture.
struct Frame {
    /// In inches, and the same in pixels.
    Rect window;
    Rect area;

    double scale() const { return area.width / window.width; }
    Point pixel(Point at) const { return Point{area.x, area.y} + (at - Point{window.x, window.y}) * scale(); }
};

// The ground is drawn in inches, on a canvas that has been scaled to them.

void paint_ground(Canvas& canvas, const Plan& plan);
void paint_scenery(Canvas& canvas, const Scenery& scenery);

// The rest is drawn in pixels.

void paint_troops(Canvas& canvas, const Plan& plan, const Frame& frame);
/// `scale` is in pixels to the inch.
void paint_block(Canvas& canvas, const Block& block, const Side& side, Point at, double scale);
void paint_flag(Canvas& canvas, const Side& side, Point foot, bool chief);
/// The names of generals, towns and boards, and the objectives' letters, each in the clearest place that is near.
void paint_names(Canvas& canvas, const Plan& plan, const Frame& frame);
void paint_letter(Canvas& canvas, const std::string& letter, Point at);

/// Roads and rivers are bent a little by this, so that they do not look ruled.
Point wandered(Point at);

} // namespace vedette::plan
