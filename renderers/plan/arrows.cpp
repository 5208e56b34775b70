#include "renderers/plan/layout.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::plan {
namespace {

/// Its middle is `arch` of its length to the right.
map::Line arched(Point from, Point to, double arch) {
    constexpr int steps = 14;
    map::Line line;
    for (int step = 0; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        line.push_back(map::between(from, to, share) + map::sideways(to - from) * (4 * arch * share * (1 - share)));
    }
    return line;
}

/// Arched, or by way of the best bridge or ford if a river in play would be in its way.
map::Line way_for_arrow(Point from, Point to, double arch, const Plan& plan, const Layout& layout) {
    const map::Sheet& sheet = layout.ground.sheet;
    const auto is_wet = [&](const map::Line& line) {
        return std::ranges::any_of(plan.rivers, [&](const Reach& reach) {
            const auto cuts = [&](Point one, Point next) {
                return map::intersection(one, next, sheet.project(reach.from), sheet.project(reach.to)).has_value();
            };
            return reach.in_play && std::ranges::adjacent_find(line, cuts) != line.end();
        });
    };
    if (map::Line line = arched(from, to, arch); layout.crossings.empty() || !is_wet(line)) {
        return line;
    }
    if (!is_wet({from, to})) {
        return arched(from, to, 0);
    }
    const Point via = std::ranges::min_element(layout.crossings, {}, [&](const map::PlacedCrossing& each) {
                          return distance(from, each.at) + distance(each.at, to);
                      })->at;
    return map::smoothed(map::resampled({from, via, to}, 0.8 * sheet.scale), 3);
}

Footprint head_of(const map::Line& line, double unit) {
    const Point way = map::heading(line, line.size() - 1);
    return {line.back() - way * (12 * unit), 24 * unit, 26 * unit, way};
}

/// How much of it would be lost under blocks and other arrows' heads. Its head matters most.
double hidden_share(const map::Line& line, double unit, const Room& room) {
    double hidden = room.is_free(head_of(line, unit)) ? 0 : 14;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const double weight = index + 4 > line.size() ? 2 : 0.7;
        hidden += room.is_free({line[index], 6 * unit, 6 * unit}) ? 0 : weight;
    }
    return hidden;
}

/// It may stop short, or lie a little to one side, so as to be seen among the troops who made it.
map::Line course_for(const Arrow& arrow, const Plan& plan, const Layout& layout, const Room& room) {
    const map::Sheet& sheet = layout.ground.sheet;
    const double unit = unit_of(arrow.movement);
    const bool attack = arrow.movement == Movement::attack;
    const Point from = sheet.project(arrow.from);
    const Point to = sheet.project(arrow.to);
    const Point way = map::unit_vector(to - from);
    const double shortest = (attack ? 62 : 50) * unit;
    const double stride = std::min(sheet.scale, 17.0);
    const Rect inside = sheet.area.grown(-14 * unit);
    const auto kept_in = [&](Point at) {
        return Point{std::max(inside.x, std::min(at.x, inside.right())),
                     std::max(inside.y, std::min(at.y, inside.bottom()))};
    };
    map::Line best;
    double least = map::forbidden;
    for (const double short_by : {0.0, 1.5, 3.0, 4.5, 6.0, 8.0, 10.0}) {
        for (const double aside : {0.0, 1.5, -1.5, 3.0, -3.0, 4.5, -4.5}) {
            const double straying = 0.9 * short_by + 1.2 * std::abs(aside);
            if (straying >= least || (!attack && short_by > 0)) {
                continue;
            }
            const Point shift = map::sideways(way) * (aside * stride);
            const Point tip = to - way * (short_by * stride);
            const Point tail = tip - way * std::max(dot(tip - from, way), shortest);
            const double arch = attack ? std::copysign(0.08, aside) : 0;
            const map::Line line = way_for_arrow(kept_in(tail + shift), kept_in(tip + shift), arch, plan, layout);
            const double cost = straying + hidden_share(line, unit, room) +
                                30 * std::max(0.0, 1 - distance(line.front(), line.back()) / shortest);
            if (cost < least) {
                least = cost;
                best = line;
            }
        }
    }
    return best;
}

} // namespace

double unit_of(Movement movement) {
    switch (movement) {
    case Movement::attack: return 2.1;
    case Movement::arrival: return 1.6;
    case Movement::flight: break;
    }
    return 0.85;
}

void lay_out_arrows(Layout& layout, const Plan& plan, Room& room) {
    const map::Sheet& sheet = layout.ground.sheet;
    for (const Arrow& arrow : plan.arrows) {
        const double unit = unit_of(arrow.movement);
        map::Line line = way_for_arrow(sheet.project(arrow.from), sheet.project(arrow.to), 0.04, plan, layout);
        if (arrow.movement != Movement::flight) {
            line = course_for(arrow, plan, layout, room);
        } else if (!room.is_free(head_of(line, unit))) {
            continue;
        }
        room.take(head_of(line, unit));
        room.prefer_clear(line, 10 * unit, 2);
        layout.arrows.push_back({arrow.movement, {line, arrow.livery}, arrow.label});
    }
}

} // namespace vedette::plan
