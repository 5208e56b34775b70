#include "renderers/map/layers/cover.hpp"
#include "renderers/map/noise.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace vedette::map {
namespace {

/// The hills' spread, less the valleys that rivers have cut through it.
Field high_ground(const Patch& patch) {
    const Field spread = spread_of(patch, 1.15, 41);
    Field valleys = spread.mapped([](Point, double) { return 0.0; });
    for (const Line& river : patch.rivers) {
        for (const Point point : river) {
            valleys.add_swell(point, 0.12 * patch.sheet.pitch);
        }
    }
    return spread.mapped([&](Point pixel, double here) { return here > 0 && valleys.at(pixel) < 0.3 ? here : 0; });
}

/// Height in pitches. It rises with the depth inside the hills' outline, so a row of cells makes one ridge, and every
/// bulge of the outline a spur. Where the hills are broad, noise folds them into ranges.
Field height_of(const Patch& patch) {
    const double pitch = patch.sheet.pitch;
    const Field depth = high_ground(patch).depth_inside(patch_edge - 0.14);
    const auto height = [&](Point pixel, double pixels_in) {
        if (pixels_in == 0) {
            return 0.0;
        }
        const double inside = pixels_in / pitch;
        const Point at = patch.on_land(pixel);
        const Point bent = at + drift(at * 2.2, 43) * 0.14;
        const double ranges = 0.3 - std::abs(noise(bent * 0.95, 44));
        const double gullies = std::abs(noise(bent * 2.5, 45)) - 0.35;
        const double rise = inside < 0.5 ? inside : 0.5 + 0.4 * std::tanh((inside - 0.5) / 0.4);
        return rise + 0.5 * ranges * ease((inside - 0.3) / 0.6) + 0.13 * gullies * ease(inside / 0.25);
    };
    // A coarser lattice is smoothed as far by fewer passes.
    const int passes = std::min(5, static_cast<int>(std::lround(130 / (depth.step() * depth.step()))));
    return depth.mapped(height).blurred(pitch > 60 ? passes : 1);
}

/// How far a slope is turned from the light in the north-west, from -1 to 1.
double shadow_on(Point slope) {
    return -dot(slope, {0.66, 0.75});
}

void shade_slopes(Canvas& canvas, const Field& height, double pitch) {
    for (const Path& region : height.above({0.02, 0.09, 0.2, 0.34})) {
        canvas.fill(region, canvas::rgb(0xd9bf8a).with_alpha(0.085));
    }
    const Field shadow =
        height.mapped([&](Point at, double here) { return here > 0 ? shadow_on(height.slope(at) * pitch) : 0; });
    const Field light = shadow.mapped([](Point, double here) { return -here; });
    const std::vector levels{0.08, 0.25, 0.45, 0.65, 0.85};
    for (const Path& region : shadow.above(levels)) {
        canvas.fill(region, inks::sepia.with_alpha(0.036));
    }
    for (const Path& region : light.above(levels)) {
        canvas.fill(region, inks::white.with_alpha(0.07));
    }
}

/// Evenly spaced points along the contours, where a stroke could reach into the area.
std::vector<Point> hachure_starts(const std::vector<Line>& contours, double spacing, const Rect& area) {
    const Rect near = area.grown(7 * spacing);
    std::vector<Point> starts;
    for (const Line& contour : contours) {
        const Line even = resampled(contour, spacing);
        std::copy_if(even.begin() + 1, even.end(), std::back_inserter(starts),
                     [&](Point at) { return near.contains(at); });
    }
    return starts;
}

Line downhill(const Field& height, Point from, double foot, double step) {
    constexpr std::size_t longest = 9;
    Line line{from};
    line.reserve(longest);
    while (line.size() < longest && height.at(line.back()) > foot) {
        const Point next = line.back() - unit_vector(height.slope(line.back())) * step;
        if (height.at(next) >= height.at(line.back())) {
            break;
        }
        line.push_back(next);
    }
    return line;
}

/// One row of strokes from a contour down to the next: heavier where it is steep, and on the shaded side.
void paint_hachures(Canvas& canvas, const Patch& patch, const Field& height, const std::vector<Line>& contours,
                    double level, double interval) {
    const double unit = std::min(patch.sheet.unit, 1.1);
    Path strokes;
    for (const Point start : hachure_starts(contours, 4.4 * unit, patch.sheet.area)) {
        const double luck = noise(start * 0.6, 46);
        const Point slope = height.slope(start) * patch.sheet.pitch;
        const Point top = start + unit_vector(slope) * (1.6 * luck * unit);
        const Line line = downhill(height, top, std::max(0.012, level - interval * (0.86 + 0.16 * luck)), 2.4 * unit);
        const double footing = std::min(1.0, 0.45 + 2.6 * level);
        const double weight =
            (0.36 + 0.7 * std::min(length(slope), 1.1) + 0.45 * std::clamp(shadow_on(slope), -1.0, 1.0)) * footing *
            unit;
        const auto width_at = [&](std::size_t i) {
            return std::max(weight, 0.3) * (1.15 - 0.8 * static_cast<double>(i) / static_cast<double>(line.size()));
        };
        // One bend is all that the eye can see in so short a stroke.
        const std::size_t last = line.size() - 1;
        if (last > 2) {
            strokes.polygon(
                ribbon({top, line[last / 2], line[last]}, {width_at(0), width_at(last / 2), width_at(last)}));
        } else if (last > 0) {
            strokes.polygon(ribbon({top, line[last]}, {width_at(0), width_at(last)}));
        }
    }
    canvas.fill(strokes, inks::sepia.with_alpha(0.74));
}

} // namespace

void paint_hills(Canvas& canvas, const Patch& patch) {
    const Field height = height_of(patch);
    shade_slopes(canvas, height, patch.sheet.pitch);
    const double interval = std::min(0.2, 11.5 * std::min(patch.sheet.unit, 1.1) / patch.sheet.pitch);
    std::vector<double> levels;
    for (int row = 1; row * interval < 1.2; ++row) {
        levels.push_back(row * interval);
    }
    const auto contours = height.contours(levels);
    for (std::size_t row = 0; row < levels.size(); ++row) {
        paint_hachures(canvas, patch, height, contours[row], levels[row], interval);
    }
}

} // namespace vedette::map
