#include "renderers/map/layers/patch.hpp"

#include "renderers/map/noise.hpp"

#include <algorithm>

namespace vedette::map {

Field spread_of(const Patch& patch, double roughness, int seed) {
    const Sheet& sheet = patch.sheet;
    Field round(bounds(patch.centres).grown(sheet.pitch), std::clamp(sheet.pitch / 30, 3.0, 8.0));
    for (const Point centre : patch.centres) {
        round.add_swell(centre, sheet.pitch);
        // The cover carries on past the edge of the sheet, instead of stopping short of it.
        for (const Point way : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            const Point beyond = centre + way * sheet.pitch;
            const auto is_there = [&](Point other) { return distance(other, beyond) < 0.7 * sheet.pitch; };
            if (sheet.area.contains(centre) && !sheet.area.grown(0.4 * sheet.pitch).contains(beyond) &&
                std::ranges::none_of(patch.centres, is_there)) {
                round.add_swell(beyond, sheet.pitch);
            }
        }
    }
    return round.mapped([&](Point pixel, double here) {
        if (here < 0.02) {
            return 0.0;
        }
        const Point at = patch.on_land(pixel);
        const Point bend = drift(at * 1.3, seed) * 0.19 + drift(at * 3.3, seed + 1) * (0.1 * roughness);
        return round.at(pixel + bend * sheet.pitch) * (1.03 + 0.16 * roughness * noise(at * 6, seed + 2));
    });
}

std::vector<Sown> sow(const Patch& patch, const Field& spread, double spacing) {
    const Rect area = bounds(patch.centres).grown(patch.sheet.pitch);
    const double row_spacing = 0.85 * spacing;
    std::vector<Sown> points;
    for (int row = 0; row * row_spacing < area.height; ++row) {
        for (int column = 0; column * spacing < area.width; ++column) {
            const Point at{area.x + (column + 0.5 * (row % 2) + 0.3 * scatter(column, row, 1)) * spacing,
                           area.y + (row + 0.3 * scatter(column, row, 2)) * row_spacing};
            const double depth = spread.at(at);
            if (depth > patch_edge + 0.03 && patch.clear_at(at, 0.7 * spacing)) {
                points.push_back({at, depth, scatter(column, row, 3)});
            }
        }
    }
    std::ranges::sort(points, {}, [](const Sown& point) { return std::pair(point.at.y, point.at.x); });
    return points;
}

} // namespace vedette::map
