#include "renderers/map/layout/arrows.hpp"

#include <algorithm>

namespace vedette::map {
namespace {

/// Arches a line to one side, so that an arrow does not lie on the road that it follows. The south side is best,
/// since names prefer the north. A retreat stays flat, clear of the march that it often retraces.
Line arched(const Line& line, double height) {
    Line arch = line;
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(line.size() - 1);
        arch[i] = line[i] + sideways(heading(line, i)) * (height * 4 * share * (1 - share));
    }
    return arch;
}

} // namespace

Line route_line(const std::vector<CellIndex>& path, const Ground& ground) {
    Line line;
    if (std::ranges::any_of(path, [&](CellIndex cell) { return ground.shows(cell); })) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            std::ranges::copy(way_between(path[i - 1], path[i], ground), std::back_inserter(line));
        }
    }
    return line;
}

Line arrow_line(const March& march, const std::vector<PlacedCounter>& counters, const Ground& ground) {
    if (std::ranges::none_of(march.path, [&](CellIndex cell) { return ground.shows(cell); })) {
        return {};
    }
    const double unit = ground.sheet.unit;
    Line line;
    for (const CellIndex cell : march.path) {
        line.push_back(ground.centre(cell));
    }
    std::vector<Rect> goals;
    for (const PlacedCounter& counter : counters) {
        if (counter.thing.cell == march.path.back() && counter.thing.livery.side == march.livery.side) {
            goals.push_back(counter.box.grown(2 * unit));
            line.back() = counter.at;
        }
    }
    for (const PlacedTown& town : ground.towns) {
        if (town.town.cell == march.path.back()) {
            goals.push_back(Rect::around(town.at, 2 * town.radius, 2 * town.radius).grown(6 * unit));
        }
    }
    const double step = 4 * unit;
    const double rounding = 0.3 * ground.sheet.pitch / step;
    line = smoothed(resampled(line, step), static_cast<int>(1.5 * rounding * rounding));
    const double southward = line.back().x >= line.front().x ? 1 : -1;
    line = arched(line, march.retreat ? 0 : southward * std::min(0.09 * length_of(line), 22 * unit));
    const auto arrived = [&](Point point) {
        return std::ranges::any_of(goals, [point](const Rect& goal) { return goal.contains(point); });
    };
    while (!line.empty() && arrived(line.back())) {
        line.pop_back();
    }
    return length_of(line) > 16 * unit ? line : Line{};
}

} // namespace vedette::map
