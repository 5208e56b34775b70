#include "pipeline/reports/battle/plan_frame.hpp"

#include "renderers/map/lines.hpp"

#include <algorithm>
#include <utility>

namespace vedette::story {
namespace {

/// Where one side of the window starts, and its length. The table's side runs from 0 to `whole`.
std::pair<double, double> span_round(double middle, double length, double whole) {
    constexpr double near_the_edge = 3;
    length = std::min(length, whole + 2 * plan::surround);
    const double start = std::max(-plan::surround, std::min(middle - length / 2, whole + plan::surround - length));
    const double low = start < near_the_edge ? -plan::surround : start;
    const double high = start + length > whole - near_the_edge ? whole + plan::surround : start + length;
    return {low, high - low};
}

} // namespace

void PlanFrame::take_in(plan::Point at, double margin) {
    corners_.push_back(at - plan::Point{margin, margin});
    corners_.push_back(at + plan::Point{margin, margin});
}

plan::Rect PlanFrame::window() const {
    constexpr double narrowest = 44;
    const plan::Rect tight = empty() ? table_ : map::bounds(corners_);
    const auto [y, height] =
        span_round(tight.centre().y, std::max({tight.height, 0.55 * tight.width, 0.65 * narrowest}), table_.height);
    const auto [x, width] =
        span_round(tight.centre().x, std::max({tight.width, 0.86 * height, narrowest}), table_.width);
    return {x, y, width, height};
}

} // namespace vedette::story
