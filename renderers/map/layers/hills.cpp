#include "renderers/map/layers/cover.hpp"
#include "renderers/map/noise.hpp"

#include <algorithm>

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
    return depth.mapped(height).blurred(pitch > 60 ? 5 : 1);
}

/// How far a slope is turned from the light in the north-west, from -1 to 1.
double shadow_on(Point slope) {
    return -dot(slope, {0.66, 0.75});
}

void shade_slopes(Canvas& canvas, const Field& height, double pitch) {
    for (const double level : {0.02, 0.09, 0.2, 0.34}) {
        canvas.fill(height.above(level), canvas::rgb(0xd9bf8a).with_alpha(0.085));
    }
    const Field shadow =
        height.mapped([&](Point at, double here) { return here > 0 ? shadow_on(height.slope(at) * pitch) : 0; });
    const Field light = shadow.mapped([](Point, double here) { return -here; });
    for (const double level : {0.08, 0.25, 0.45, 0.65, 0.85}) {
        canvas.fill(shadow.above(level), inks::sepia.with_alpha(0.036));
        canvas.fill(light.above(level), inks::white.with_alpha(0.07));
    }
}

/// Evenly spaced points along a contour.
std::vector<Point> hachure_starts(const Field& height, double level, double spacing) {
    std::vector<Point> starts;
    Obstacles taken;
    for (const auto& [from, to] : height.contour(level)) {
        for (const Point at : resampled({from, to}, spacing / 4)) {
            const double slant = std::max(std::abs(unit_vector(to - from).x), std::abs(unit_vector(to - from).y));
            const Rect room = Rect::around(at, spacing * slant, spacing * slant);
            if (taken.cost_of(room) == 0) {
                taken.add(room);
                starts.push_back(at);
            }
        }
    }
    return starts;
}

Line downhill(const Field& height, Point from, double foot, double step) {
    constexpr std::size_t longest = 9;
    Line line{from};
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
void paint_hachures(Canvas& canvas, const Patch& patch, const Field& height, double level, double interval) {
    const double unit = std::min(patch.sheet.unit, 1.1);
    Path strokes;
    for (const Point start : hachure_starts(height, level, 3.7 * unit)) {
        const double luck = noise(start * 0.6, 46);
        const Point slope = height.slope(start) * patch.sheet.pitch;
        const Point top = start + unit_vector(slope) * (1.6 * luck * unit);
        const Line line = downhill(height, top, std::max(0.012, level - interval * (0.86 + 0.16 * luck)), 2.4 * unit);
        const double footing = std::min(1.0, 0.45 + 2.6 * level);
        const double weight =
            (0.36 + 0.7 * std::min(length(slope), 1.1) + 0.45 * std::clamp(shadow_on(slope), -1.0, 1.0)) * footing *
            unit;
        std::vector<double> widths;
        widths.reserve(line.size());
        for (std::size_t i = 0; i < line.size(); ++i) {
            widths.push_back(std::max(weight, 0.3) *
                             (1.15 - 0.8 * static_cast<double>(i) / static_cast<double>(line.size())));
        }
        if (line.size() > 1) {
            strokes.polygon(ribbon(line, widths));
        }
    }
    canvas.fill(strokes, inks::sepia.with_alpha(0.74));
}

} // namespace

void paint_hills(Canvas& canvas, const Patch& patch) {
    const Field height = height_of(patch);
    shade_slopes(canvas, height, patch.sheet.pitch);
    const double interval = std::min(0.2, 11.5 * std::min(patch.sheet.unit, 1.1) / patch.sheet.pitch);
    for (int row = 1; row * interval < 1.2; ++row) {
        paint_hachures(canvas, patch, height, row * interval, interval);
    }
}

} // namespace vedette::map
