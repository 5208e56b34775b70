#include "renderers/map/layout/river_chains.hpp"
#include "renderers/map/noise.hpp"
#include "renderers/plan/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace vedette::plan {
namespace {

/// In inches.
constexpr double course_step = 0.8;
constexpr double river_width = 1.4;

/// Roads and rivers are bent alike, by less than a brigade's depth, so that they do not look ruled.
Point wandered(Point at) {
    return at + map::drift(at * (1.0 / 9), 5) * 0.8;
}

const Reach& reach_nearest(const Plan& plan, Point at) {
    return *std::ranges::min_element(
        plan.rivers, {}, [&](const Reach& each) { return map::distance_to_segment(at, each.from, each.to); });
}

/// A river that runs along the table's edge is not in play, so it is drawn beyond it, where it may meander.
Point beyond_the_edge(Point at, const Rect& table) {
    const double clear = 2 + 1.3 * map::noise(at * (1.0 / 8), 9);
    const auto pushed = [&](double here, double low, double high) {
        constexpr double near = 0.5;
        if (here < low + near) {
            return std::min(here, low - clear);
        }
        return here > high - near ? std::max(here, high + clear) : here;
    };
    return {pushed(at.x, table.x, table.right()), pushed(at.y, table.y, table.bottom())};
}

std::vector<map::RiverChain> chains_of(const Plan& plan, map::Land& land) {
    for (const Reach& reach : plan.rivers) {
        auto river = std::ranges::find(land.rivers, reach.river, &map::River::name);
        if (river == land.rivers.end()) {
            river = land.rivers.insert(river, {reach.river});
        }
        river->reaches.push_back({reach.from, reach.to});
    }
    return map::river_chains(land);
}

/// Parts the river wherever it comes into play or goes out of it.
void trace_river(Layout& layout, const Plan& plan, const std::string& name, const map::Line& corners) {
    const map::Sheet& sheet = layout.ground.sheet;
    map::Line line = map::resampled(corners, course_step);
    std::vector<bool> in_play;
    for (Point& point : line) {
        in_play.push_back(reach_nearest(plan, point).in_play);
        point = in_play.back() ? point : beyond_the_edge(point, plan.table);
    }
    line = map::smoothed(line, 9);
    map::RiverCourse* run = nullptr;
    bool was_idle = false;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const bool idle = !in_play[index] && plan.table.grown(-0.5).contains(line[index]);
        const auto extend = [&] {
            run->line.push_back(sheet.project(wandered(line[index])));
            run->widths.push_back(river_width * sheet.scale * (1 + 0.2 * map::noise(line[index] * 0.12, 25)));
        };
        if (run != nullptr) {
            extend();
        }
        if ((run == nullptr || idle != was_idle) && index + 1 < line.size()) {
            run = &(idle ? layout.idle_rivers : layout.ground.rivers).emplace_back(map::RiverCourse{name});
            extend();
        }
        was_idle = idle;
    }
}

/// A bridge lies along its road, and a ford straight across.
void place_crossing(Layout& layout, const Plan& plan, const Crossing& crossing) {
    const Point at = layout.ground.sheet.project(wandered(crossing.at));
    const auto& rivers = layout.ground.rivers;
    const auto river =
        std::ranges::min_element(rivers, {}, [&](const auto& each) { return map::distance_to_line(at, each.line); });
    if (river == rivers.end() || !plan.window.contains(crossing.at)) {
        return;
    }
    const std::size_t index = map::nearest_index(river->line, at);
    const Point across = map::sideways(map::heading(river->line, index));
    map::PlacedCrossing placed{at + across * dot(river->line[index] - at, across), across, river->widths[index],
                               crossing.ford ? map::CrossingKind::ford : map::CrossingKind::bridge};
    for (const Road& road : plan.roads) {
        const Point along = map::unit_vector(road.to - road.from);
        if (map::distance_to_segment(crossing.at, road.from, road.to) < 0.5 && std::abs(dot(along, across)) > 0.5) {
            placed.along = along;
        }
    }
    placed.span /= std::abs(dot(placed.along, across));
    layout.crossings.push_back(placed);
}

/// The ways that other roads go from an end of this one.
std::vector<Point> ways_on(const Plan& plan, const Road& road, Point end) {
    std::vector<Point> ways;
    for (const Road& other : plan.roads) {
        if (&other != &road && (other.from == end || other.to == end)) {
            ways.push_back(map::unit_vector((other.from == end ? other.to : other.from) - end));
        }
    }
    return ways;
}

/// With its half of the curve at each bend, unless a bridge is there. One that leaves the table leaves the plan.
map::Line road_course(const Plan& plan, const Road& road) {
    constexpr double bend = 5;
    const auto run_on = [&](Point end, Point other) {
        const bool leaves = !plan.table.contains(end) && ways_on(plan, road, end).empty();
        return leaves ? end + map::unit_vector(end - other) * (3 * surround) : end;
    };
    map::Line line = map::resampled({run_on(road.from, road.to), run_on(road.to, road.from)}, 1.5 * course_step);
    const map::Line straight = line;
    for (const Point end : {road.from, road.to}) {
        const auto is_near = [&](const Crossing& each) { return distance(each.at, end) < bend; };
        const std::vector<Point> onward = ways_on(plan, road, end);
        if (onward.size() != 1 || std::ranges::any_of(plan.crossings, is_near)) {
            continue;
        }
        const Point inward = onward.front() + map::unit_vector(map::between(road.from, road.to) - end);
        for (std::size_t index = 0; index < line.size(); ++index) {
            const double nearness = std::max(0.0, 1 - distance(straight[index], end) / bend);
            line[index] = line[index] + inward * (bend * nearness * nearness / 4);
        }
    }
    std::ranges::transform(line, line.begin(), wandered);
    return line;
}

std::vector<map::RulerMark> inch_marks(double length) {
    const int step = length > 150 ? 24 : 12;
    std::vector<map::RulerMark> marks;
    for (int inches = 0; inches <= length; inches += step) {
        marks.push_back({1.0 * inches, fmt::format("{}″", inches)});
    }
    return marks;
}

} // namespace

void lay_out_ground(Layout& layout, const Plan& plan) {
    map::Ground& ground = layout.ground;
    ground.land.pitch = ground.sheet.pitch / ground.sheet.scale;
    ground.land.columns = inch_marks(plan.table.width);
    ground.land.rows = inch_marks(plan.table.height);
    for (const Board& board : plan.boards) {
        ground.land.cells.push_back({board.centre, board.outline});
    }
    for (const Road& road : plan.roads) {
        ground.roads.push_back({{.main = road.main}, ground.sheet.project(road_course(plan, road))});
    }
    for (const map::RiverChain& chain : chains_of(plan, ground.land)) {
        trace_river(layout, plan, ground.land.rivers.at(chain.river).name, chain.corners);
    }
    for (const Crossing& crossing : plan.crossings) {
        place_crossing(layout, plan, crossing);
    }
}

} // namespace vedette::plan
