#include "pipeline/import/readers/polylines.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::intake {
namespace {

Coordinates part_way(Coordinates from, Coordinates to, double share) {
    return share == 1 ? to : Coordinates{from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

Coordinates foot_on(const Tape& tape, Coordinates from, Coordinates to, Coordinates point) {
    const double across = (to.x - from.x) * tape.scale.x;
    const double down = (to.y - from.y) * tape.scale.y;
    const double square = across * across + down * down;
    const double along = (point.x - from.x) * tape.scale.x * across + (point.y - from.y) * tape.scale.y * down;
    return part_way(from, to, square > 0 ? std::clamp(along / square, 0.0, 1.0) : 0);
}

} // namespace

double Tape::between(Coordinates a, Coordinates b) const {
    const double across = (a.x - b.x) * scale.x;
    const double down = (a.y - b.y) * scale.y;
    return std::sqrt(across * across + down * down);
}

double Tape::length(const Polyline& line) const {
    double miles = 0;
    for (std::size_t next = 1; next < line.size(); ++next) {
        miles += between(line[next - 1], line[next]);
    }
    return miles;
}

Tape::Approach Tape::approach(const Polyline& line, Coordinates point) const {
    Approach best{between(line.front(), point), 0};
    double gone = 0;
    for (std::size_t next = 1; next < line.size(); ++next) {
        const Coordinates foot = foot_on(*this, line[next - 1], line[next], point);
        if (between(foot, point) < best.off) {
            best = {between(foot, point), gone + between(line[next - 1], foot)};
        }
        gone += between(line[next - 1], line[next]);
    }
    return best;
}

/// Douglas and Peucker's method, on stretches short enough that its worst case is quick.
Polyline Tape::straightened(const Polyline& line, double tolerance) const {
    constexpr std::size_t longest_stretch = 500;
    Polyline kept{line.front()};
    std::vector<std::size_t> ends;
    for (std::size_t from = 0; from + 1 < line.size();) {
        if (ends.empty()) {
            ends.push_back(std::min(from + longest_stretch, line.size() - 1));
        }
        std::pair furthest(tolerance, from);
        for (std::size_t at = from + 1; at < ends.back(); ++at) {
            furthest =
                std::max(furthest, {between(foot_on(*this, line[from], line[ends.back()], line[at]), line[at]), at});
        }
        if (furthest.second != from) {
            ends.push_back(furthest.second);
        } else {
            from = ends.back();
            ends.pop_back();
            kept.push_back(line[from]);
        }
    }
    return kept;
}

Box Tape::grown(const Box& box, double miles) const {
    return {{box.least.x - miles / scale.x, box.least.y - miles / scale.y},
            {box.most.x + miles / scale.x, box.most.y + miles / scale.y}};
}

Box box_round(const Polyline& points) {
    const auto [west, east] = std::ranges::minmax(points, {}, &Coordinates::x);
    const auto [south, north] = std::ranges::minmax(points, {}, &Coordinates::y);
    return {{west.x, south.y}, {east.x, north.y}};
}

std::vector<Polyline> clipped(const Polyline& line, const Box& box) {
    std::vector<Polyline> stretches;
    for (std::size_t next = 1; next < line.size(); ++next) {
        const Coordinates from = line[next - 1];
        const Coordinates to = line[next];
        double enters = 0;
        double leaves = 1;
        for (const auto axis : {&Coordinates::x, &Coordinates::y}) {
            const double run = to.*axis - from.*axis;
            const double low = box.least.*axis - from.*axis;
            const double high = box.most.*axis - from.*axis;
            if (run != 0) {
                enters = std::max(enters, std::min(low / run, high / run));
                leaves = std::min(leaves, std::max(low / run, high / run));
            } else if (low > 0 || high < 0) {
                leaves = 0;
            }
        }
        if (enters < leaves) {
            if (stretches.empty() || stretches.back().back() != part_way(from, to, enters)) {
                stretches.push_back({part_way(from, to, enters)});
            }
            stretches.back().push_back(part_way(from, to, leaves));
        }
    }
    return stretches;
}

} // namespace vedette::intake
