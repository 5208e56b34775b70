#include "renderers/map/layers/legend_entries.hpp"

#include "renderers/map/layers/counters.hpp"
#include "renderers/map/layers/frontiers.hpp"
#include "renderers/map/layers/ground_key.hpp"
#include "renderers/map/layers/markers.hpp"
#include "renderers/map/layers/rivers.hpp"
#include "renderers/map/layers/roads.hpp"
#include "renderers/map/layers/towns.hpp"
#include "renderers/map/layers/trails.hpp"
#include "renderers/map/layers/underlay.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::map {
namespace {

using Entries = std::vector<LegendEntry>;

/// Adds an entry, drawn after the first of `things` that `wanted` picks, if there is one.
template <typename Things, typename Wanted, typename Paint>
void list_first(Entries& entries, const Things& things, Wanted wanted, std::string text, double width, Paint paint) {
    if (const auto found = std::ranges::find_if(things, wanted); found != things.end()) {
        entries.push_back(
            {std::move(text), width, [example = *found, paint](Canvas& canvas) { paint(canvas, example); }});
    }
}

constexpr auto any_of_them = [](const auto& /*thing*/) { return true; };

constexpr auto was_here_today = [](const auto& placed) { return placed.thing.may_have_moved; };
constexpr const char* here_today = "Here today, may have moved";

void paint_blank_counter(Canvas& canvas, const Counter& counter) {
    canvas.scale(0.8);
    paint_counter(canvas, counter, counter_figure(counter, CounterForm::full));
}

void paint_no_room(Canvas& canvas) {
    fill_and_edge(canvas, Path().circle({}, 12), inks::gold, inks::black, 1.4);
    canvas.stroke(Path().line({-6, 0}, {6, 0}).line({0, -6}, {0, 6}), {inks::black, 2.6});
}

void list_counters(Entries& entries, const std::vector<Force>& forces, const std::vector<PlacedCounter>& counters) {
    for (const Force& force : forces) {
        const auto found =
            std::ranges::find(counters, force.livery, [](const PlacedCounter& placed) { return placed.thing.livery; });
        if (found != counters.end()) {
            const Counter blank{.livery = force.livery, .arm = Arm::infantry, .standing = found->thing.standing};
            entries.push_back(
                {force.name, 40, [blank](Canvas& canvas) { paint_blank_counter(canvas, blank); }, force.remark});
        }
    }
    for (const auto& [each, name] : {std::pair(Arm::infantry, "Infantry"),
                                     {Arm::cavalry, "Cavalry"},
                                     {Arm::artillery, "Artillery"},
                                     {Arm::machine_guns, "Machine guns"},
                                     {Arm::transport, "Transport"}}) {
        const Arm arm = each;
        const auto is_arm = [arm](const auto& placed) { return placed.thing.arm == arm; };
        if (arm != Arm::infantry || !std::ranges::all_of(counters, is_arm)) {
            list_first(entries, counters, is_arm, name, 32, [arm](Canvas& canvas, const auto&) {
                paint_arm(canvas, arm, Rect::around({}, 31, 21), inks::black);
            });
        }
    }
    list_first(
        entries, counters, [](const auto& placed) { return !placed.thing.last_seen.empty(); }, "Last seen", 40,
        [](Canvas& canvas, const auto& placed) {
            paint_blank_counter(canvas, {.livery = placed.thing.livery, .arm = placed.thing.arm, .last_seen = " "});
        });
    list_first(entries, counters, was_here_today, here_today, 40, [](Canvas& canvas, const auto& placed) {
        paint_blank_counter(canvas, {.livery = placed.thing.livery, .arm = placed.thing.arm, .may_have_moved = true});
    });
    list_first(
        entries, counters, [](const auto& placed) { return placed.thing.short_of_supplies; }, "Short of supplies", 20,
        [](Canvas& canvas, const auto&) { paint_supply_warning(canvas, {}); });
    list_first(
        entries, counters, [](const auto& placed) { return placed.thing.entrenched; }, "Entrenched", 42,
        [](Canvas& canvas, const auto&) { paint_entrenchment(canvas, {-21, 5, 42, 0}); });
}

void list_markers(Entries& entries, const std::vector<Force>& forces, const Troops& troops) {
    list_first(entries, troops.headquarters, any_of_them, "Headquarters", 30,
               [](Canvas& canvas, const auto& placed) { paint_headquarters(canvas, {.livery = placed.thing.livery}); });
    if (std::ranges::none_of(troops.counters, was_here_today)) {
        list_first(entries, troops.headquarters, was_here_today, here_today, 30,
                   [](Canvas& canvas, const auto& placed) {
                       paint_headquarters(canvas, {.livery = placed.thing.livery, .may_have_moved = true});
                   });
    }
    const bool stocked =
        std::ranges::any_of(troops.depots, [](const auto& placed) { return !placed.thing.stock.empty(); });
    for (const bool main : {false, true}) {
        list_first(
            entries, troops.depots, [main](const auto& placed) { return placed.thing.main == main; },
            std::string(main ? "Main depot" : "Depot") + (stocked && !main ? ", stock" : ""), 30,
            [](Canvas& canvas, const auto& placed) {
                paint_depot(canvas, {.livery = placed.thing.livery, .main = placed.thing.main});
            });
    }
    list_first(
        entries, troops.depots, [](const auto& placed) { return placed.thing.cut_off; }, "Depot, cut off", 30,
        [](Canvas& canvas, const auto& placed) {
            paint_depot(canvas, {.livery = placed.thing.livery, .cut_off = true});
        });
    for (const bool fought : {true, false}) {
        list_first(
            entries, troops.battles, [fought](const auto& placed) { return placed.thing.fought == fought; },
            fought ? "Battle" : "Battle to be fought", 34,
            [](Canvas& canvas, const auto& placed) { paint_battle(canvas, placed.thing); });
    }
    const auto ring = [](Canvas& canvas, const auto& placed) { paint_objective(canvas, placed.thing, 13); };
    list_first(
        entries, troops.objectives, [](const auto& placed) { return !placed.thing.holder; }, "Objective", 26, ring);
    std::vector<std::size_t> sides_listed;
    for (const Force& force : forces) {
        if (std::ranges::count(sides_listed, force.livery.side) == 0) {
            sides_listed.push_back(force.livery.side);
            list_first(
                entries, troops.objectives, [&](const auto& placed) { return placed.thing.holder == force.livery; },
                force.name + "-held objective", 26, ring);
        }
    }
}

void list_trails(Entries& entries, const Troops& troops) {
    const auto sample = [](auto paint) {
        return [paint](Canvas& canvas, const Trail& trail) { paint(canvas, {{{-27, 0}, {27, 0}}, trail.livery}, 0.9); };
    };
    list_first(entries, troops.marches, any_of_them, "Day’s march", 54, sample(paint_march));
    list_first(entries, troops.retreats, any_of_them, "Retreat", 54, sample(paint_retreat));
    list_first(entries, troops.columns, any_of_them, "Column", 54, sample(paint_column));
    for (const auto& [each, name] :
         {std::pair(ErrandKind::scout, "Scouting towards"), {ErrandKind::detached, "Detached, and bound for"}}) {
        list_first(
            entries, troops.errands, [kind = each](const PlacedErrand& errand) { return errand.kind == kind; }, name,
            54,
            [](Canvas& canvas, const PlacedErrand& errand) {
                paint_errand(canvas, {{{{-25, 0}, {39, 0}}, errand.trail.livery}, errand.kind}, 0.9);
            });
    }
    list_first(
        entries, troops.errands, [](const PlacedErrand& errand) { return errand.kind == ErrandKind::screen; },
        "Cavalry screen", 54,
        [](Canvas& canvas, const PlacedErrand& errand) {
            paint_pickets(canvas, {{{-23, 4}, {-8, -3}, {8, -3}, {23, 4}}, errand.trail.livery}, 0.9);
        });
    list_first(
        entries, troops.ties, [](const Tie& tie) { return tie.astray; }, "Stands at the dot", 36,
        [](Canvas& canvas, const Tie& tie) { paint_ties(canvas, {{{{-17, 0}, {12, 0}}, tie.livery}}, 1); });
    list_first(entries, troops.held_hexes, any_of_them, "Hex with troops", 30, [](Canvas& canvas, const Trail& hex) {
        paint_held_hex(canvas, {{{-14, 0}, {-7, -12}, {7, -12}, {14, 0}, {7, 12}, {-7, 12}}, hex.livery}, 1);
    });
    list_first(entries, troops.open_routes, any_of_them, "Main supply route", 60, sample(paint_open_route));
    list_first(entries, troops.cut_routes, any_of_them, "Main supply route, cut", 60, sample(paint_cut_route));
    const auto swatch = [](Canvas& canvas, const Region& region) {
        const Line square{{-14, -12}, {14, -12}, {14, 12}, {-14, 12}};
        paint_region(canvas,
                     region.outlines.empty() ? Region{{}, {Point{}}, 25, region.colour}
                                             : Region{{square}, {}, 50, region.colour},
                     0.8);
    };
    for (const PlacedTerritory& territory : troops.territories) {
        entries.push_back({territory.meaning, 32, [livery = territory.livery](Canvas& canvas) {
                               paint_territory(canvas, {.outlines = {{{-14, -12}, {14, -12}, {14, 12}, {-14, 12}}}},
                                               livery, 0.8);
                           }});
    }
    list_first(entries, troops.tables, any_of_them, "Battlefield", 32, swatch);
    list_first(entries, troops.reaches, any_of_them, "Within reach of a depot", 32, swatch);
}

void list_land(Entries& entries, const Troops& troops, const Ground& ground) {
    const bool drawn = !ground.land.underlay;
    for (const bool main : {true, false}) {
        list_first(
            entries, ground.roads, [&](const RoadCourse& course) { return drawn && course.road.main == main; },
            main ? "Main road" : "Road", 42,
            [](Canvas& canvas, const RoadCourse& course) {
                paint_roads(canvas, {{course.road, {{-18, 0}, {18, 0}}}}, 1);
            });
    }
    for (const auto& [each, name] : {std::pair(CrossingKind::bridge, "Bridge"),
                                     {CrossingKind::broken_bridge, "Broken bridge"},
                                     {CrossingKind::ford, "Ford"}}) {
        const CrossingKind kind = each;
        const bool painted = drawn || ground.land.is_proof() || kind == CrossingKind::broken_bridge;
        list_first(
            entries, troops.crossings, [&](const PlacedCrossing& crossing) { return painted && crossing.kind == kind; },
            name, 32,
            [kind](Canvas& canvas, const auto&) {
                paint_rivers(canvas, {{"", {{0, -15}, {0, 15}}, {11, 11}}}, 1);
                paint_roads(canvas, {{{}, {{-14, 0}, {14, 0}}}}, 1);
                paint_crossing(canvas, {{}, {1, 0}, 11, kind}, 1);
            });
    }
    list_first(
        entries, ground.towns, [&](const PlacedTown& town) { return ground.land.shows_towns() && town.town.walled; },
        "Walled town", 30, [](Canvas& canvas, const PlacedTown& town) { paint_town(canvas, {town.town, {}, 16}); });
    const auto on_sheet = [&](const Frontier& frontier) {
        return drawn && std::ranges::any_of(course_of(frontier.line, ground),
                                            [&](Point at) { return ground.sheet.area.contains(at); });
    };
    list_first(entries, ground.land.frontiers, on_sheet, "Frontier", 48,
               [](Canvas& canvas, const Frontier&) { paint_frontier(canvas, {{-19, 0}, {19, 0}}, 0.9); });
    std::ranges::move(ground_key(ground), std::back_inserter(entries));
}

void list_proof_marks(Entries& entries) {
    for (const auto& [each, name] : {std::pair(ProofMark::main_road, "Main road"),
                                     {ProofMark::road, "Road"},
                                     {ProofMark::river, "River"},
                                     {ProofMark::pin, "Pin"}}) {
        entries.push_back({name, 42, [mark = each](Canvas& canvas) { paint_proof_mark(canvas, mark); }});
    }
}

} // namespace

std::vector<LegendEntry> legend_entries(const Scene& scene, const Troops& troops, const Ground& ground) {
    Entries entries;
    if (troops.left_out > 0) {
        entries.push_back({fmt::format("{} more, for which there is no room", troops.left_out), 24, paint_no_room});
    }
    for (const PlacedHeat& band : troops.heat) {
        entries.push_back(
            {band.meaning, 32, [colour = band.region.colour](Canvas& canvas) {
                 paint_heat(canvas, {.outlines = {{{-14, -12}, {14, -12}, {14, 12}, {-14, 12}}}, .colour = colour});
             }});
    }
    list_counters(entries, scene.forces, troops.counters);
    list_markers(entries, scene.forces, troops);
    list_trails(entries, troops);
    std::ranges::for_each(entries, [&](LegendEntry& entry) { entry.text = scene.terms(entry.text); });
    if (ground.land.is_proof()) {
        list_proof_marks(entries);
    }
    list_land(entries, troops, ground);
    return entries;
}

} // namespace vedette::map
