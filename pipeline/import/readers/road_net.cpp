#include "pipeline/import/readers/road_net.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/termini_reader.hpp"
#include "pipeline/import/readers/grid_draft.hpp"
#include "pipeline/support/cures.hpp"

#include <boost/pending/disjoint_sets.hpp>
#include <fmt/core.h>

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
    Polyline meetings;
    for (const auto& [point, count] : uses) {
        if (count > 1) {
            meetings.push_back(point);
        }
    }
    const ShapeIndex index = ShapeIndex::of_points(meetings, tape);
    std::vector<bool> served(meetings.size());
    const auto serve_from = [&](Coordinates node) {
        for (const ShapeIndex::Found& meeting : index.near({node}, snap)) {
            served[meeting.index] = true;
        }
    };
    std::ranges::for_each(net.nodes, serve_from);
    for (std::size_t next = 0; next < meetings.size(); ++next) {
        if (!served[next]) {
            net.nodes.push_back(meetings[next]);
            serve_from(meetings[next]);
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

void lay_road(RoadNet& net, const AtlasLine& line, const std::vector<ShapeIndex::Passed>& stops, const Tape& tape) {
    if (stops.size() < 2) {
        net.unused.push_back(&line);
    }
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
    net.nodes = atlas.town_points();
    add_junctions(net, atlas, tape, snap);
    const ShapeIndex nodes = ShapeIndex::of_points(net.nodes, tape);
    for (const AtlasLine& line : atlas.lines) {
        if (line.is_road()) {
            lay_road(net, line, nodes.passed_by(line.points, snap), tape);
        }
    }
    smooth_junctions(net, atlas.towns.size());
    return net;
}

void tell_of_networks(const std::vector<Link>& links, const std::vector<std::string>& names, Diagnostics& diagnostics) {
    boost::disjoint_sets_with_storage<> sets(names.size());
    std::vector<bool> linked(names.size());
    for (const auto& [a, b] : links) {
        sets.union_set(a, b);
        linked[a] = true;
        linked[b] = true;
    }
    std::set<std::size_t> seen;
    std::vector<std::string> greatest;
    for (std::size_t point = 0; point < names.size(); ++point) {
        if (linked[point] && !names[point].empty() && seen.insert(sets.find_set(point)).second) {
            greatest.push_back(names[point]);
        }
    }
    if (greatest.size() > 1) {
        diagnostics.warn({},
                         fmt::format("the roads make {} networks that do not join: those of {}. If they should, add "
                                     "a road between them.",
                                     greatest.size(), some_of(greatest)));
    }
}

} // namespace vedette::intake
