#include "renderers/map/layers/cover.hpp"

namespace vedette::map {
namespace {

/// Tints the patch, with a soft edge, and gives its spread.
Field wash(Canvas& canvas, const Patch& patch, Colour tint, int seed) {
    Field spread = spread_of(patch, 1.2, seed);
    for (const Path& region : spread.above({patch_edge - 0.09, patch_edge})) {
        canvas.fill(region, tint);
    }
    return spread;
}

} // namespace

void paint_broken_ground(Canvas& canvas, const Patch& patch) {
    const double unit = patch.sheet.unit;
    const Field spread = wash(canvas, patch, canvas::rgb(0xd8c8a4).with_alpha(0.24), 61);
    Path stones;
    Path knolls;
    Path shadows;
    for (const Sown& spot : sow(patch, spread, 13 * unit)) {
        const double size = (4.4 + 2 * spot.luck) * unit;
        const auto at = [&](double x, double y) { return spot.at + Point{x, y} * size; };
        if (spot.luck > 0.05) {
            knolls.polyline({at(-1, 0.4), at(-0.55, -0.35), at(0.1, -0.6), at(0.7, -0.15), at(1, 0.4)});
            shadows.polygon({at(0.1, -0.6), at(0.7, -0.15), at(1, 0.4), at(0.3, 0.4)});
        } else {
            stones.circle(at(-0.7, 0.3), 0.9 * unit).circle(at(0.8, spot.luck), 0.7 * unit);
        }
    }
    canvas.fill(shadows, inks::sepia.with_alpha(0.4));
    canvas.stroke(knolls, {inks::sepia.with_alpha(0.8), 0.9 * unit});
    canvas.fill(stones, inks::sepia.with_alpha(0.65));
}

void paint_marsh(Canvas& canvas, const Patch& patch) {
    const double unit = patch.sheet.unit;
    const Field spread = wash(canvas, patch, canvas::rgb(0xbdd6c8).with_alpha(0.3), 71);
    Path pools;
    Path reeds;
    for (const Sown& spot : sow(patch, spread, 15 * unit)) {
        const auto at = [&](double x, double y) { return spot.at + Point{x, y} * unit; };
        pools.line(at(-6 - spot.luck, 2), at(6 + spot.luck, 2));
        if (spot.luck < -0.1) {
            pools.line(at(-1, 5.5), at(6, 5.5));
            continue;
        }
        for (const double lean : {-2.0, -1.0, 0.0, 1.0, 2.0}) {
            reeds.line(at(1.3 * lean, 1), at(2.5 * lean, 1.3 * std::abs(lean) - 5.5));
        }
    }
    canvas.stroke(pools, {inks::bank.with_alpha(0.7), 0.9 * unit});
    canvas.stroke(reeds, {canvas::rgb(0x5f8468), 0.85 * unit});
}

} // namespace vedette::map
