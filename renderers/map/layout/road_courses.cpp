#include "renderers/map/layout/road_courses.hpp"

#include "renderers/map/layout/sheet.hpp"
#include "renderers/map/noise.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace vedette::map {
namespace {

struct Junction {
    Point at;
    bool town = false;
    std::map<CellIndex, bool> main_towards;
    /// For a road that comes from one neighbour, the neighbour that it goes on to.
    std::map<CellIndex, CellIndex> onward;
};
using Junctions = std::map<CellIndex, Junction>;

/// Pairs off the roads at a junction, the straightest first, and main roads with each other.
void pair_roads(Junction& junction, const Land& land) {
    std::set<std::tuple<double, CellIndex, CellIndex>> pairs;
    const auto towards = [&](CellIndex cell) { return unit_vector(land.cells.at(cell).centre - junction.at); };
    for (const auto& [one, one_main] : junction.main_towards) {
        for (const auto& [other, other_main] : junction.main_towards) {
            const double bend = dot(towards(one), towards(other));
            if (one < other && (bend < -0.3 || (junction.main_towards.size() == 2 && !junction.town))) {
                pairs.emplace(bend - (one_main && other_main ? 1 : 0), one, other);
            }
        }
    }
    for (const auto& [bend, one, other] : pairs) {
        if (!junction.onward.contains(one) && !junction.onward.contains(other)) {
            junction.onward[one] = other;
            junction.onward[other] = one;
        }
    }
}

/// Away from towns a road cuts its corners and wanders a little, so that it does not look ruled.
Point eased_position(const Junction& junction, const Land& land) {
    if (junction.town) {
        return junction.at;
    }
    Point cut;
    if (junction.main_towards.size() == 2) {
        const Point chord = between(land.cells[junction.main_towards.begin()->first].centre,
                                    land.cells[junction.main_towards.rbegin()->first].centre);
        cut = unit_vector(chord - junction.at) * std::min(0.4 * distance(chord, junction.at), 0.2 * land.pitch);
    }
    return junction.at + cut + drift(junction.at * (0.8 / land.pitch), 11) * (0.1 * land.pitch);
}

Junctions junctions_of(const Land& land) {
    Junctions junctions;
    for (const Road& road : land.roads) {
        junctions[road.from].main_towards[road.to] |= road.main;
        junctions[road.to].main_towards[road.from] |= road.main;
    }
    for (const Town& town : land.towns) {
        if (const auto found = junctions.find(town.cell); found != junctions.end()) {
            found->second.town = true;
        }
    }
    for (auto& [cell, junction] : junctions) {
        junction.at = land.cells.at(cell).centre;
        pair_roads(junction, land);
        junction.at = eased_position(junction, land);
    }
    return junctions;
}

Point leaving(const Junctions& junctions, CellIndex from, CellIndex to) {
    const Junction& here = junctions.at(from);
    const Point ahead = unit_vector(junctions.at(to).at - here.at);
    const auto behind = here.onward.find(to);
    return behind == here.onward.end() ? ahead
                                       : unit_vector(ahead + unit_vector(here.at - junctions.at(behind->second).at));
}

Line curve_between(const Junctions& junctions, CellIndex from, CellIndex to) {
    constexpr int pieces = 12;
    const Point start = junctions.at(from).at;
    const Point end = junctions.at(to).at;
    const double handle = distance(start, end) / 3;
    const Point first = start + leaving(junctions, from, to) * handle;
    const Point second = end + leaving(junctions, to, from) * handle;
    Line line;
    for (int i = 0; i <= pieces; ++i) {
        const double t = static_cast<double>(i) / pieces;
        const double s = 1 - t;
        line.push_back(start * (s * s * s) + first * (3 * s * s * t) + second * (3 * s * t * t) + end * (t * t * t));
    }
    return line;
}

} // namespace

std::vector<RoadCourse> road_courses(const Land& land) {
    const Junctions junctions = junctions_of(land);
    const Rect all = extent(land);
    std::vector<RoadCourse> courses;
    for (const auto& [from, junction] : junctions) {
        for (const auto& [to, main] : junction.main_towards) {
            if (from < to) {
                courses.push_back({{from, to, main}, curve_between(junctions, from, to)});
            }
            const Point out = unit_vector(land.cells[from].centre - land.cells[to].centre) * land.pitch;
            const bool dead_end = junction.main_towards.size() == 1 && !junction.town;
            if (dead_end && !all.contains(land.cells[from].centre + out * 1.05)) {
                const Point beyond = junction.at - leaving(junctions, from, to) * (1.5 * land.pitch);
                courses.push_back({{from, from, main}, {junction.at, beyond}});
            }
        }
    }
    return courses;
}

} // namespace vedette::map
