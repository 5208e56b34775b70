#include "pipeline/import/readers/road_net.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/termini_reader.hpp"
#include "pipeline/import/readers/polylines.hpp"
#include "pipeline/support/cures.hpp"

#include <algorithm>
#include <set>

namespace vedette::intake {
namespace {

void add_junctions(RoadNet& net, const Atlas& atlas, const Tape& tape, double snap) {
    std::map<Coordinates, int> uses;
    for (const AtlasLine& line : atlas.lines) {
        if (line.is_road()) {
            for (const Coordinates point : std::set(line.points.begin(), line.points.end())) {
                uses[point] += point == line.points.front() || point == line.points.back() ? 2 : 1;
            }
        }
    }
    for (const auto& [point, count] : uses) {
        const auto is_near = [&, at = point](Coordinates node) { return tape.between(node, at) <= snap; };
        if (count > 1 && std::none_of(net.nodes.rbegin(), net.nodes.rend(), is_near)) {
            net.nodes.push_back(point);
        }
        if (net.nodes.size() > limit::towns) {
            throw BadInput(atlas.source, "the roads have too many junctions.", {Cure::simplify_roads});
        }
    }
}

/// Of two ways between the same ends, the shorter is kept.
void add_stretch(RoadNet& net, std::size_t a, std::size_t b, RoadNet::Stretch stretch) {
    RoadNet::Stretch& kept = net.stretches.emplace(std::minmax(a, b), stretch).first->second;
    kept = {std::min(kept.miles, stretch.miles), kept.main || stretch.main};
}

void lay_road(RoadNet& net, const AtlasLine& line, const Tape& tape, double snap) {
    const Box near = tape.grown(box_round(line.points), snap * 1.01);
    std::vector<std::pair<double, std::size_t>> stops;
    for (std::size_t node = 0; node < net.nodes.size(); ++node) {
        if (near.holds(net.nodes[node])) {
            if (const auto [off, along] = tape.approach(line.points, net.nodes[node]); off <= snap) {
                stops.emplace_back(along, node);
            }
        }
    }
    std::ranges::sort(stops);
    for (std::size_t next = 1; next < stops.size(); ++next) {
        const auto [start, from] = stops[next - 1];
        const auto [end, to] = stops[next];
        add_stretch(
            net, from, to,
            {std::max(end - start, tape.between(net.nodes[from], net.nodes[to])), line.kind == Drawn::main_road});
    }
}

void smooth_junctions(RoadNet& net, std::size_t first_junction) {
    std::vector<std::set<std::size_t>> onward(net.nodes.size());
    for (const auto& [ends, stretch] : net.stretches) {
        onward[ends.first].insert(ends.second);
        onward[ends.second].insert(ends.first);
    }
    for (std::size_t junction = first_junction; junction < net.nodes.size(); ++junction) {
        if (onward[junction].size() != 2) {
            continue;
        }
        const std::size_t a = *onward[junction].begin();
        const std::size_t b = *onward[junction].rbegin();
        if (onward[a].contains(b)) {
            continue;
        }
        const RoadNet::Stretch one = net.stretches.extract(std::minmax(a, junction)).mapped();
        const RoadNet::Stretch other = net.stretches.extract(std::minmax(b, junction)).mapped();
        add_stretch(net, a, b, {one.miles + other.miles, one.main && other.main});
        for (const auto& [end, far] : {std::pair(a, b), {b, a}}) {
            onward[end].erase(junction);
            onward[end].insert(far);
        }
    }
}

} // namespace

RoadNet snap_roads(const Atlas& atlas, double snap) {
    const Tape tape{atlas.miles_in_a_unit()};
    RoadNet net;
    std::ranges::transform(atlas.towns, std::back_inserter(net.nodes), &AtlasTown::at);
    add_junctions(net, atlas, tape, snap);
    for (const AtlasLine& line : atlas.lines) {
        if (line.is_road()) {
            lay_road(net, line, tape, snap);
        }
    }
    smooth_junctions(net, atlas.towns.size());
    return net;
}

} // namespace vedette::intake
