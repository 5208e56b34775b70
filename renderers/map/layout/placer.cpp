#include "renderers/map/layout/placer.hpp"

#include <algorithm>
#include <numbers>

namespace vedette::map {

Spot Placer::find(const Rect& box, Point wanted, double shyness) const {
    const Sheet& sheet = ground_.sheet;
    const Rect room = sheet.area.grown(-2);
    const double furthest = 700 * sheet.unit;
    Spot best;
    double radius = 0;
    while (radius < furthest) {
        const double strayed = radius / sheet.unit;
        const double straying = 3 * strayed + strayed * strayed / 20 + (radius > sheet.pitch / 2 ? 120 : 0);
        if (straying >= best.cost) {
            break;
        }
        const int directions = radius == 0 ? 1 : 32;
        for (int i = 0; i < directions; ++i) {
            // Starting from below, which wins a tie.
            const double angle = 2 * std::numbers::pi * i / directions;
            const Point at = wanted + Point{std::sin(angle), std::cos(angle)} * radius;
            const Rect covered = box.moved(at);
            const double on_troops = room.contains(covered) ? taken_.cost_of(covered) : forbidden;
            if (on_troops == forbidden) {
                continue;
            }
            const double askew = 0.5 * strayed * std::abs(std::sin(2 * angle));
            const double cost = straying + askew + shyness * (on_troops + ground_.obstacles.cost_of(covered));
            if (cost < best.cost - 1e-6) {
                best = {at, cost};
            }
        }
        radius += std::max(2.5 * sheet.unit, radius / 24);
    }
    return best;
}

} // namespace vedette::map
