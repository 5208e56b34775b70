#include "renderers/canvas/likeness.hpp"
#include "renderers/map/layers/cover.hpp"
#include "renderers/map/noise.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::map {
namespace {

constexpr Colour forest_floor = canvas::rgb(0xd5dfb2);
constexpr Colour foliage = canvas::rgb(0xc3d49c);
constexpr Colour foliage_edge = canvas::rgb(0x7f9363);

/// A crown of three lobes, lit from the north-west.
Path tree_crown(Point at, double radius) {
    return Path()
        .circle(at + Point{-0.45, 0.15} * radius, 0.62 * radius)
        .circle(at + Point{0.45, 0.18} * radius, 0.6 * radius)
        .circle(at + Point{0, -0.3} * radius, 0.7 * radius);
}

/// There are only a few sizes and shades, and each stands on a whole pixel, so that one stamp serves for many.
void paint_tree(Canvas& canvas, Point at, double unit, double luck, double thickness) {
    const double radius = (5.5 + 1.1 * std::round(2 * luck) / 2) * unit;
    const double shade = 0.4 - 0.2 * std::round(2 * thickness);
    const Canvas::Scope scope(canvas);
    canvas.translate({std::round(at.x), std::round(at.y)});
    canvas.stamp("A tree" + canvas::Likeness().add(radius, shade).bytes(), Rect::around({}, 2.8 * radius, 2.4 * radius),
                 [&](Canvas& tree) {
                     tree.fill(tree_crown(Point{0.07, 0.1} * radius, 1.19 * radius), foliage_edge);
                     tree.fill(tree_crown({}, radius), mix(foliage, canvas::rgb(0xdbe5b6), shade));
                 });
}

} // namespace

void paint_woods(Canvas& canvas, const Patch& patch) {
    const double unit = std::min(patch.sheet.unit, 1.15);
    const Field spread = spread_of(patch, 1, 31);
    const std::vector<Path> floors = spread.above({patch_edge - 0.09, patch_edge});
    canvas.fill(floors[0], forest_floor.with_alpha(0.45));
    canvas.fill(floors[1], forest_floor);
    for (const Sown& tree : sow(patch, spread, 12.3 * unit)) {
        // Trees stand close along the edge, which draws it, and leave glades within.
        const double thickness = noise(patch.on_land(tree.at) * 4.5, 34);
        if (tree.depth < patch_edge + 0.17 || thickness + 0.5 * tree.luck > -0.22) {
            paint_tree(canvas, tree.at, unit, tree.luck, thickness);
        }
    }
}

} // namespace vedette::map
