#include "pipeline/reports/battle/plan_frame.hpp"

#include "renderers/map/lines.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::story {
namespace {

/// From west to east, or from north to south.
struct FrameSide {
    double low = 0;
    double high = 0;

    double length() const { return high - low; }
};

/// As far as the window may go along one axis.
FrameSide limits_along(double plan::Point::* axis, double table, FrameSide wanted, const plan::Plan& ground) {
    const auto river_at = [&](double edge) {
        return std::ranges::any_of(ground.rivers, [&](const plan::Reach& reach) {
            const plan::Point middle = map::between(reach.from, reach.to);
            return std::abs(middle.*axis - edge) < plan::surround / 2 &&
                   ground.table.grown(plan::surround / 2).contains(middle);
        });
    };
    return {wanted.low < -1 || river_at(0) ? -plan::surround : 0,
            wanted.high > table + 1 || river_at(table) ? table + plan::surround : table};
}

/// At least so long, if the limits allow; and right up to a limit that it comes near.
FrameSide widened_to(double least, FrameSide wanted, FrameSide limits) {
    constexpr double near = plan::surround + 2;
    const double length = std::min(std::max(least, wanted.length()), limits.length());
    const double low = std::max(limits.low, std::min((wanted.low + wanted.high - length) / 2, limits.high - length));
    return {low < limits.low + near ? limits.low : low, low + length > limits.high - near ? limits.high : low + length};
}

plan::Rect window_round(const plan::Rect& tight, const plan::Plan& ground) {
    constexpr double narrowest = 44;
    const FrameSide across{tight.x, tight.right()};
    const FrameSide down{tight.y, tight.bottom()};
    const FrameSide y = widened_to(std::max(0.55 * tight.width, 0.65 * narrowest), down,
                                   limits_along(&plan::Point::y, ground.table.height, down, ground));
    const FrameSide x = widened_to(std::max(0.9 * y.length(), narrowest), across,
                                   limits_along(&plan::Point::x, ground.table.width, across, ground));
    return {x.low, y.low, x.length(), y.length()};
}

} // namespace

void PlanFrame::take_in(plan::Point at, double margin) {
    corners_.push_back(at - plan::Point{margin, margin});
    corners_.push_back(at + plan::Point{margin, margin});
}

plan::Rect PlanFrame::window() const {
    if (corners_.empty()) {
        return ground_->table;
    }
    const plan::Rect first = window_round(map::bounds(corners_), *ground_);
    PlanFrame with_towns = *this;
    for (const plan::Scenery& town : ground_->scenery) {
        if (!town.name.empty() && first.grown(town.radius).contains(town.at)) {
            with_towns.take_in(town.at, 1.25 * town.radius + 1);
        }
    }
    return window_round(map::bounds(with_towns.corners_), *ground_);
}

} // namespace vedette::story
