#include "renderers/plan/room.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vedette::plan {

double Footprint::reach(Point way) const {
    return (std::abs(dot(way, ahead)) * depth + std::abs(way.x * ahead.y - way.y * ahead.x) * width) / 2;
}

std::optional<Point> way_out(const Footprint& one, const Footprint& other) {
    const Point apart = one.centre - other.centre;
    const double span = (one.width + one.depth + other.width + other.depth) / 2;
    if (dot(apart, apart) >= span * span) {
        return std::nullopt;
    }
    Point shortest;
    double least = map::forbidden;
    for (const Point way : {one.ahead, map::sideways(one.ahead), other.ahead, map::sideways(other.ahead)}) {
        const double overlap = one.reach(way) + other.reach(way) - std::abs(dot(apart, way));
        if (overlap <= 0) {
            return std::nullopt;
        }
        if (overlap < least) {
            least = overlap;
            shortest = way * (dot(apart, way) < 0 ? -overlap : overlap);
        }
    }
    return shortest;
}

bool Room::is_free(const Footprint& footprint) const {
    return area_.contains(footprint.bounds()) &&
           std::ranges::none_of(taken_, [&](const Footprint& other) { return way_out(footprint, other).has_value(); });
}

std::optional<Footprint> Room::find(const Footprint& wanted, const Search& search) const {
    constexpr int directions = 16;
    constexpr double cost_of_a_pixel = 9;
    std::optional<Footprint> best;
    double least = map::forbidden;
    double out = 0;
    while (out <= search.furthest && cost_of_a_pixel * out < least) {
        for (int step = 0; step < (out == 0 && !search.clearance ? 1 : directions); ++step) {
            const double angle = 2 * std::numbers::pi * step / directions;
            const Point way{std::sin(angle), -std::cos(angle)};
            // The point of its edge that faces the anchor is what keeps the distance.
            const Point edge{std::clamp(1.5 * way.x, -1.0, 1.0) * wanted.width / 2,
                             std::clamp(1.5 * way.y, -1.0, 1.0) * wanted.depth / 2};
            const Footprint tried =
                wanted.at(wanted.centre + (search.clearance ? way * (out + *search.clearance) + edge : way * out));
            double cost = cost_of_a_pixel * out + step + 30 * std::abs(way.x * way.y);
            if (cost >= least || !is_free(tried) || (search.allows && !search.allows(tried.centre))) {
                continue;
            }
            cost += search.shyness > 0 ? search.shyness * clutter_under(tried) : 0;
            if (cost < least) {
                least = cost;
                best = tried;
            }
        }
        out += std::max(4.0, out / 8);
    }
    return best;
}

void Room::prefer_clear(const map::Line& line, double width, double cost) {
    for (const Point point : map::resampled(line, width)) {
        if (area_.contains(point)) {
            clutter_.add(Rect::around(point, width, width), cost);
        }
    }
}

} // namespace vedette::plan
