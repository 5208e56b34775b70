#include "renderers/map/layout/river_chains.hpp"

#include <algorithm>

namespace vedette::map {
namespace {

constexpr double meeting_tolerance = 0.02;

/// Lengthens the line at its end for as long as a reach meets it, using up those reaches.
void follow_reaches(Line& line, std::vector<Reach>& reaches, double tolerance) {
    const auto meets = [&](Point point) { return distance(point, line.back()) < tolerance; };
    for (;;) {
        const auto next =
            std::ranges::find_if(reaches, [&](const Reach& reach) { return meets(reach.from) || meets(reach.to); });
        if (next == reaches.end()) {
            return;
        }
        const Point onward = meets(next->from) ? next->to : next->from;
        const bool repeated = line.size() > 1 && distance(onward, line[line.size() - 2]) < tolerance;
        if (!repeated && !meets(onward)) {
            line.push_back(onward);
        }
        reaches.erase(next);
    }
}

std::vector<Line> joined_reaches(std::vector<Reach> reaches, double tolerance) {
    std::vector<Line> lines;
    while (!reaches.empty()) {
        Line line{reaches.front().from};
        follow_reaches(line, reaches, tolerance);
        // Keep the direction in which the reaches were listed, whichever way round the first one was.
        const bool began_backwards = line.size() == 2;
        std::ranges::reverse(line);
        follow_reaches(line, reaches, tolerance);
        if (!began_backwards || line.size() == 2) {
            std::ranges::reverse(line);
        }
        if (line.size() > 1) {
            lines.push_back(line);
        }
    }
    return lines;
}

bool flows_into(const RiverChain& chain, const RiverChain& other, const Land& land) {
    const auto joins = [&](Point end) {
        const double from_its_ends =
            std::min(distance(end, other.corners.front()), distance(end, other.corners.back()));
        return lies_on(end, other, land) && from_its_ends > meeting_tolerance * land.pitch;
    };
    return &chain != &other && (joins(chain.corners.front()) || joins(chain.corners.back()));
}

} // namespace

bool lies_on(Point point, const RiverChain& chain, const Land& land) {
    return distance_to_line(point, chain.corners) < meeting_tolerance * land.pitch;
}

std::vector<RiverChain> river_chains(const Land& land) {
    std::vector<RiverChain> waiting;
    for (std::size_t river = 0; river < land.rivers.size(); ++river) {
        for (Line& line : joined_reaches(land.rivers[river].reaches, meeting_tolerance * land.pitch)) {
            waiting.push_back({river, std::move(line)});
        }
    }
    std::vector<RiverChain> ordered;
    while (!waiting.empty()) {
        auto next = std::ranges::find_if(waiting, [&](const RiverChain& chain) {
            return std::ranges::none_of(waiting,
                                        [&](const RiverChain& other) { return flows_into(chain, other, land); });
        });
        next = next == waiting.end() ? waiting.begin() : next;
        ordered.push_back(std::move(*next));
        waiting.erase(next);
    }
    return ordered;
}

} // namespace vedette::map
