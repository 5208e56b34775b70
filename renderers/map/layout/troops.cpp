#include "renderers/map/layout/troops.hpp"

#include "renderers/map/layout/arrows.hpp"
#include "renderers/map/layout/placer.hpp"
#include "renderers/map/layout/stacks.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <tuple>

namespace vedette::map {
namespace {

std::set<CellIndex> occupied_cells(const Scene& scene) {
    std::set<CellIndex> cells;
    const auto note = [&](const auto& things) {
        for (const auto& thing : things) {
            cells.insert(thing.cell);
        }
    };
    note(scene.counters);
    note(scene.headquarters);
    note(scene.depots);
    return cells;
}

class Deployment {
public:
    Deployment(const Scene& scene, const Ground& ground)
        : scene_(scene), ground_(ground), placer_(ground, occupied_cells(scene)), unit_(troop_unit(ground.sheet)) {}

    Troops deploy() {
        ring_objectives();
        place_counters();
        join_columns();
        outline_hexes();
        place_battles();
        trace_marches();
        place_markers();
        std::ranges::copy_if(ground_.references, std::back_inserter(troops_.references),
                             [this](const Name& reference) { return !placer_.is_taken(reference.box.grown(-1.5)); });
        return std::move(troops_);
    }

private:
    void ring_objectives() {
        for (const Objective& objective : scene_.objectives) {
            const double unit = ground_.sheet.unit;
            const double across =
                2 * (std::max(ground_.town_radius_at(objective.cell), 6 * unit) + objective_margin * unit);
            const Rect box = Rect::around(ground_.centre(objective.cell), across, across);
            if (ground_.shows(objective.cell)) {
                troops_.objectives.push_back({objective, box.centre(), unit, box});
                placer_.take(box.grown(-unit));
            }
        }
    }

    /// The largest stacks go first, since they are the hardest to fit.
    void place_counters() {
        std::map<std::pair<CellIndex, std::size_t>, std::vector<std::size_t>> by_cell;
        for (std::size_t i = 0; i < scene_.counters.size(); ++i) {
            if (const Counter& counter = scene_.counters[i]; ground_.shows(counter.cell)) {
                by_cell[{counter.cell, counter.stands_with.value_or(counter.livery.side)}].push_back(i);
            }
        }
        std::vector<std::vector<std::size_t>> groups;
        groups.reserve(by_cell.size());
        for (auto& [key, indices] : by_cell) {
            groups.push_back(std::move(indices));
        }
        std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.size(); });
        for (std::vector<std::size_t>& indices : groups) {
            const std::size_t tallest_stack = scene_.counters[indices.front()].stands_with ? 8 : 5;
            // The entrenched are lowest, under their battlements, and guns and wagons are under the troops.
            std::ranges::stable_sort(indices, {}, [this](std::size_t index) {
                const Counter& counter = scene_.counters[index];
                return std::tuple(counter.entrenched, counter.livery.side, counter.arm);
            });
            for (std::size_t first = 0; first < indices.size(); first += tallest_stack) {
                place_together(std::span(indices).subspan(first, std::min(tallest_stack, indices.size() - first)));
            }
        }
    }

    void place_together(std::span<const std::size_t> indices) {
        const std::vector<Stack> stacks = arrange(scene_, indices, placer_, ground_);
        for (const Stack& stack : stacks) {
            settle_stack(stack);
        }
        if (stacks.empty() && indices.size() > 1) {
            place_together(indices.first(indices.size() / 2));
            place_together(indices.subspan(indices.size() / 2));
        } else if (stacks.empty()) {
            ++troops_.left_out;
        }
    }

    void settle_stack(const Stack& stack) {
        const Point at = stack.spot.at;
        for (std::size_t i = 0; i < stack.counters.size(); ++i) {
            PlacedCounter& counter = troops_.counters.emplace_back(stack.counters[i]);
            counter.at = counter.at + at;
            counter.box = counter.box.moved(at);
            positions_[stack.indices[i]] = counter.at;
        }
        const Counter& top = stack.counters.front().thing;
        const Rect box = stack.footprint.box.moved(at);
        const bool is_present = std::ranges::any_of(
            stack.counters, [](const PlacedCounter& counter) { return counter.thing.last_seen.empty(); });
        // Even from right beside it, so that troops in a town are not taken for troops outside it.
        if (!stack.spot.at_home || (ground_.town_radius_at(top.cell) > 0 && is_present)) {
            tie_back(box, stack.spot, top.cell, top.livery);
        }
        placer_.settle_counters(box, top.cell);
    }

    void tie_back(const Rect& box, const Spot& spot, CellIndex cell, const Livery& livery) {
        const Line line = placer_.tie(box, spot.at, cell);
        const bool beside = has_outlines(ground_.land) ? spot.at_home : length_of(line) < 30 * unit_;
        troops_.ties.push_back({line, livery, !beside});
        placer_.keep_tie_clear(line);
    }

    /// A counter hides most of a hex's edge, and hexes have no rows and columns to go by.
    void outline_hexes() {
        std::map<CellIndex, std::set<std::size_t>> sides;
        for (const PlacedCounter& counter : troops_.counters) {
            const CellIndex cell = counter.thing.cell;
            Line line = ground_.sheet.project(ground_.land.cells[cell].outline);
            if (line.size() == 6 && counter.thing.last_seen.empty() &&
                sides[cell].insert(counter.thing.livery.side).second) {
                for (Point& corner : line) {
                    corner = between(corner, ground_.centre(cell), 0.06 * static_cast<double>(sides[cell].size()));
                }
                troops_.held_hexes.push_back({line, counter.thing.livery});
            }
        }
    }

    void join_columns() {
        for (std::size_t i = 0; i < scene_.counters.size(); ++i) {
            const Counter& tail = scene_.counters[i];
            if (tail.head && (ground_.shows(tail.cell) || ground_.shows(scene_.counters.at(*tail.head).cell))) {
                troops_.columns.push_back({{position_of(i), position_of(*tail.head)}, tail.livery});
            }
        }
    }

    Point position_of(std::size_t counter) const {
        const auto found = positions_.find(counter);
        return found != positions_.end() ? found->second : ground_.centre(scene_.counters.at(counter).cell);
    }

    void trace_marches() {
        lay_out_arrows(scene_.marches, ground_, troops_);
        for (const auto* trails : {&troops_.marches, &troops_.retreats}) {
            for (const Trail& trail : *trails) {
                placer_.prefer_clear(trail.line, 12 * unit_, 0.6);
                if (!trail.headless) {
                    placer_.prefer_clear({point_before_end(trail.line, 16 * unit_), trail.line.back()}, 20 * unit_, 4);
                }
            }
        }
    }

    template <typename Thing>
    void place_marker(const Thing& thing, const Rect& figure, std::vector<Placed<Thing>>& placed) {
        if (!ground_.shows(thing.cell)) {
            return;
        }
        const Rect box = scaled_box(figure, unit_);
        const Footprint footprint{box.grown(1), {Point{}}, 0.12, has_outlines(ground_.land) ? 110.0 : 0.0};
        if (const Spot spot = placer_.find(footprint, thing.cell); spot.cost != forbidden) {
            placed.push_back({thing, spot.at, unit_, box.moved(spot.at)});
            if (!spot.at_home) {
                // The tie starts at the symbol itself, unless its caption is in the way.
                const bool downward = ground_.centre(thing.cell).y > spot.at.y + 10 * unit_;
                tie_back(downward ? footprint.box.moved(spot.at) : Rect::around(spot.at, 34 * unit_, 34 * unit_), spot,
                         thing.cell, thing.livery);
            }
            placer_.settle(footprint.box.moved(spot.at));
        } else {
            ++troops_.left_out;
        }
    }

    void place_battles() {
        const auto field_of = [](const Battle& battle) {
            const CellIndex other = battle.against.value_or(battle.cell);
            return std::tuple(std::min(battle.cell, other), std::max(battle.cell, other), battle.fought);
        };
        const Rect box = Rect::around({}, 2 * battle_radius * unit_, 2 * battle_radius * unit_);
        for (const Battle& battle : scene_.battles) {
            const Point wanted =
                between(ground_.centre(battle.cell), ground_.centre(battle.against.value_or(battle.cell)));
            const auto same = std::ranges::find_if(
                troops_.battles, [&](const PlacedBattle& other) { return field_of(other.thing) == field_of(battle); });
            if (same != troops_.battles.end()) {
                ++same->count;
            } else if (ground_.sheet.area.contains(wanted)) {
                if (const Spot spot = placer_.find_near({.box = box, .shyness = 0.02}, wanted);
                    spot.cost != forbidden) {
                    troops_.battles.push_back({{battle, spot.at, unit_, box.moved(spot.at)}});
                    placer_.settle(troops_.battles.back().box.grown(1));
                } else {
                    ++troops_.left_out;
                }
            }
        }
    }

    void place_markers() {
        for (const Depot& depot : scene_.depots) {
            place_marker(depot, depot_figure(depot).box, troops_.depots);
        }
        for (const Headquarters& headquarters : scene_.headquarters) {
            place_marker(headquarters, headquarters_figure(headquarters).box, troops_.headquarters);
        }
    }

    const Scene& scene_;
    const Ground& ground_;
    Placer placer_;
    double unit_;
    std::map<std::size_t, Point> positions_;
    Troops troops_;
};

std::vector<PlacedCrossing> crossings_today(const Scene& scene, const Ground& ground) {
    std::map<std::pair<CellIndex, CellIndex>, Crossing> latest;
    for (const auto* list : {&ground.land.crossings, &scene.changed_crossings}) {
        for (const Crossing& crossing : *list) {
            latest[std::minmax(crossing.from, crossing.to)] = crossing;
        }
    }
    std::vector<PlacedCrossing> placed;
    for (const auto& [cells, crossing] : latest) {
        if (const auto place = place_crossing(crossing, ground)) {
            placed.push_back(*place);
        }
    }
    return placed;
}

void add_region(std::vector<Region>& regions, const std::vector<CellIndex>& cells, Colour colour,
                const Ground& ground) {
    if (std::ranges::none_of(cells, [&](CellIndex cell) { return ground.shows(cell); })) {
        return;
    }
    Region& region = regions.emplace_back(Region{.pitch = ground.sheet.pitch, .colour = colour});
    for (const CellIndex cell : cells) {
        if (const Line& outline = ground.land.cells.at(cell).outline; outline.empty()) {
            region.points.push_back(ground.centre(cell));
        } else {
            region.outlines.push_back(ground.sheet.project(outline));
        }
    }
}

/// From yellow through orange to dark red, darker all the way so that it prints in grey.
Colour heat_colour(double heat) {
    const Colour middle = canvas::rgb(0xf0802a);
    const Colour colour =
        heat < 0.5 ? mix(canvas::rgb(0xfde45a), middle, 2 * heat) : mix(middle, canvas::rgb(0x9c0f1e), 2 * heat - 1);
    return colour.with_alpha(0.42 + 0.3 * heat);
}

/// A screen's is a bow of pickets, on the side away from the friend whom it hides.
Line errand_line(const Errand& errand, const Ground& ground) {
    const double unit = ground.sheet.unit;
    if (errand.kind != ErrandKind::screen) {
        const Line way = route_line(errand.path, ground);
        return way.size() > 1 ? smoothed(resampled(way, 6 * unit), 8) : way;
    }
    if (!ground.shows(errand.path.front())) {
        return {};
    }
    const Point post = ground.centre(errand.path.front());
    const Point outward = unit_vector(post - ground.centre(errand.path.back()));
    const double radius = std::max(0.95 * ground.sheet.pitch, 100 * unit);
    Line bow;
    for (int picket = -4; picket <= 4; ++picket) {
        const double angle = 0.22 * picket;
        bow.push_back(post + (outward * (std::cos(angle) - 0.3) + sideways(outward) * std::sin(angle)) * radius);
    }
    return bow;
}

} // namespace

Troops lay_out_troops(const Scene& scene, const Ground& ground) {
    Troops troops = Deployment(scene, ground).deploy();
    troops.crossings = crossings_today(scene, ground);
    for (const Battle& battle : scene.battles) {
        add_region(troops.tables, battle.table, canvas::rgb(0xf4c542), ground);
    }
    for (const SupplyReach& reach : scene.supply_reaches) {
        add_region(troops.reaches, reach.cells, reach.livery.colour, ground);
    }
    for (const HeatBand& band : scene.heat) {
        std::vector<Region> shown;
        add_region(shown, band.cells, heat_colour(band.heat), ground);
        troops.heat.push_back({band.meaning, shown.empty() ? Region{.colour = heat_colour(band.heat)} : shown.front()});
    }
    for (const Territory& territory : scene.territories) {
        std::vector<Region> shown;
        add_region(shown, territory.cells, territory.livery.colour, ground);
        if (!shown.empty()) {
            troops.territories.push_back({territory.meaning, territory.livery, std::move(shown.front())});
        }
    }
    for (const SupplyRoute& route : scene.supply_routes) {
        if (const Line line = route_line(route.path, ground); line.size() > 1) {
            (route.cut ? troops.cut_routes : troops.open_routes).push_back({line, route.livery});
        }
    }
    for (const Errand& errand : scene.errands) {
        if (const Line line = errand_line(errand, ground); line.size() > 1) {
            troops.errands.push_back({{line, errand.livery}, errand.kind});
        }
    }
    return troops;
}

} // namespace vedette::map
