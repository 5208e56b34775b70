#include "renderers/map/layout/troops.hpp"
#include "renderers/map/noise.hpp"
#include "tests/unit/renderers/map/samples.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string>
#include <vector>

namespace vedette::map {
namespace {

/// Two armies heaped on either side of a town, with the marches that brought them there.
class CrowdedFront {
public:
    CrowdedFront(const Land& land, int seed) : land_(land), seed_(seed) {
        const Point middle = land.cells[land.towns[below(land.towns.size())].cell].centre;
        const std::array names{"4", "IV", "101", "2 Cav", "Guard", "Estremadura"};
        const std::array strengths{"3", "16,900", "about 15,000"};
        const std::size_t manner = below(strengths.size());
        for (std::size_t left = 6 + below(30); left > 0; --left) {
            const std::vector<CellIndex> near = cells_within(middle, 2.6);
            const CellIndex cell = near[below(near.size())];
            const Livery livery = land.cells[cell].centre.y < middle.y ? samples::blue : samples::red;
            scene.counters.push_back({cell, livery, names[below(2 + 2 * manner)], "xx", static_cast<Arm>(1 + below(5)),
                                      strengths[manner], 0.8, below(9) == 0, below(3) == 0,
                                      below(12) == 0 ? "seen 3 May" : ""});
            scene.marches.push_back({way_to(cell), livery, below(8) == 0});
            if (below(6) == 0) {
                scene.headquarters.push_back({cell, livery, "Rawlinson"});
            }
            if (below(12) == 0) {
                scene.depots.push_back({near[below(near.size())], livery, "7"});
                scene.battles.push_back({cell, way_to(cell).rbegin()[1]});
            }
        }
    }

    Scene scene;

private:
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>((scatter(++throws_, 1, seed_) + 1) * 1e6) % count;
    }

    std::vector<CellIndex> cells_within(Point middle, double steps) const {
        std::vector<CellIndex> cells;
        for (CellIndex cell = 0; cell < land_.cells.size(); ++cell) {
            if (distance(land_.cells[cell].centre, middle) < steps * land_.pitch) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    /// It may wander, double back and cross itself.
    std::vector<CellIndex> way_to(CellIndex end) {
        std::vector<CellIndex> path{end};
        for (std::size_t steps = 1 + below(7); steps > 0; --steps) {
            const std::vector<CellIndex> next = cells_within(land_.cells[path.front()].centre, 1.5);
            path.insert(path.begin(), next[below(next.size())]);
        }
        return path;
    }

    const Land& land_;
    int seed_;
    int throws_ = 0;
};

/// Judges a layout as a reader would, by what is nearest to what.
class MapCritic {
public:
    MapCritic(const Ground& ground, const Troops& troops) : ground_(ground), troops_(troops) {
        note(troops.counters, "counter");
        note(troops.headquarters, "flag");
        note(troops.depots, "depot");
    }

    std::vector<std::string> faults() {
        for (const Symbol& symbol : symbols_) {
            check_room(symbol);
            if (!is_in_place(symbol.at, symbol.cell) && !is_tied(symbol)) {
                faults_.push_back(symbol.name + " seems to be somewhere else");
            }
        }
        for (const auto* trails : {&troops_.marches, &troops_.retreats}) {
            for (const Trail& trail : *trails) {
                check_arrow(trail.line);
            }
        }
        return faults_;
    }

    int counters_out_of_place() const {
        return static_cast<int>(std::ranges::count_if(
            troops_.counters, [&](const auto& counter) { return !is_in_place(counter.at, counter.thing.cell); }));
    }

private:
    struct Symbol {
        std::string name;
        CellIndex cell = 0;
        Point at;
        Rect box;
    };

    void note(const auto& list, const char* kind) {
        for (const auto& placed : list) {
            symbols_.push_back(
                {fmt::format("the {} of cell {}", kind, placed.thing.cell), placed.thing.cell, placed.at, placed.box});
        }
    }

    bool is_in_place(Point point, CellIndex cell) const {
        const Point miles = ground_.sheet.to_miles(point);
        const double own = distance(miles, ground_.land.cells[cell].centre);
        return own < 0.75 * ground_.land.pitch &&
               std::ranges::none_of(
                   ground_.land.cells, [&](const Cell& other) { return distance(miles, other.centre) < own; });
    }

    /// The box of a symbol with those that are stacked on it.
    Rect stack_round(const Symbol& symbol) const {
        std::vector<Point> corners{{symbol.box.x, symbol.box.y}, {symbol.box.right(), symbol.box.bottom()}};
        for (int pass = 0; pass < 4; ++pass) {
            for (const Symbol& other : symbols_) {
                if (other.cell == symbol.cell && other.at.x == symbol.at.x &&
                    other.box.grown(0.5).overlaps(bounds(corners))) {
                    corners.insert(corners.end(),
                                   {{other.box.x, other.box.y}, {other.box.right(), other.box.bottom()}});
                }
            }
        }
        return bounds(corners);
    }

    /// A line leads from it to a dot that is on its place, or against one of that place's counters, and on nobody else.
    bool is_tied(const Symbol& symbol) const {
        const Rect stack = stack_round(symbol);
        const Point centre = ground_.centre(symbol.cell);
        const auto ends_well = [&](Point dot) {
            bool marks_place = dot == centre && !stack.contains(dot);
            for (const Symbol& other : symbols_) {
                if (other.cell != symbol.cell && other.box.contains(dot)) {
                    return false;
                }
                marks_place = marks_place || (other.cell == symbol.cell && !stack.contains(other.at) &&
                                              other.box.grown(4).contains(dot));
            }
            return marks_place;
        };
        const bool stands_on_it = !has_outlines(ground_.land) &&
                                  distance(stack.centre(), centre) < 0.5 * ground_.sheet.pitch &&
                                  stack.contains(centre);
        return stands_on_it || std::ranges::any_of(troops_.ties, [&](const Tie& tie) {
                   return stack.grown(4).contains(tie.line.front()) && ends_well(tie.line.back());
               });
    }

    void check_room(const Symbol& symbol) {
        const auto check = [&](const Rect& box, const std::string& what) {
            if (&box != &symbol.box && box.overlaps(symbol.box)) {
                faults_.push_back(symbol.name + " overlaps " + what);
            }
        };
        if (!ground_.sheet.area.contains(symbol.box)) {
            faults_.push_back(symbol.name + " is cut by the frame");
        }
        for (const Symbol& other : symbols_) {
            check(other.box, other.name);
        }
        for (const Name& name : ground_.names) {
            check(name.box, name.text);
        }
        for (const PlacedBattle& battle : troops_.battles) {
            check(battle.box, "a battle");
        }
    }

    /// There is room to go round a name that has no other within two arrows' widths, and is no wider than a step.
    bool has_room_round(const Name& name) const {
        const double unit = ground_.sheet.unit;
        return name.box.width < 124 * unit &&
               std::ranges::none_of(
                   ground_.names,
                   [&](const Name& other) { return &other != &name && other.box.overlaps(name.box.grown(40 * unit)); });
    }

    void check_arrow(const Line& line) {
        for (const Name& name : ground_.names) {
            const auto is_under = [&](Point point) { return name.box.contains(point); };
            if (name.box.overlaps(bounds(line).grown(1)) && has_room_round(name) &&
                std::ranges::any_of(resampled(line, 2), is_under)) {
                faults_.push_back("an arrow runs under " + name.text);
            }
        }
        for (std::size_t i = 1; i < line.size(); ++i) {
            for (std::size_t j = i + 3; j < line.size(); ++j) {
                if (std::abs(line[i].x - line[j].x) < 20 && intersection(line[i - 1], line[i], line[j - 1], line[j])) {
                    faults_.emplace_back("an arrow crosses itself");
                }
            }
        }
    }

    const Ground& ground_;
    const Troops& troops_;
    std::vector<Symbol> symbols_;
    std::vector<std::string> faults_;
};

/// Gives the share of the counters that had to stand outside their places.
double judge_crowded_fronts(const Land& land) {
    const int fronts = std::getenv("VEDETTE_SOAK") != nullptr ? 1000 : 40;
    const Ground ground = lay_out_ground(land, whole_sheet(land));
    double counters = 0;
    double out_of_place = 0;
    std::size_t arrows = 0;
    for (int seed = 0; seed < fronts; ++seed) {
        const Scene scene = CrowdedFront(land, seed).scene;
        const Troops troops = lay_out_troops(scene, ground);
        MapCritic critic(ground, troops);
        EXPECT_THAT(critic.faults(), testing::IsEmpty()) << "seed " << seed;
        EXPECT_EQ(troops.counters.size() + troops.headquarters.size() + troops.depots.size(),
                  scene.counters.size() + scene.headquarters.size() + scene.depots.size())
            << "seed " << seed;
        counters += static_cast<double>(scene.counters.size());
        out_of_place += critic.counters_out_of_place();
        arrows += troops.marches.size();
    }
    EXPECT_GT(arrows, static_cast<std::size_t>(3 * fronts));
    return out_of_place / counters;
}

TEST(CrowdedFronts, CanBeReadOnSquares) {
    EXPECT_LT(judge_crowded_fronts(samples::elbe()), 0.2);
}

TEST(CrowdedFronts, CanBeReadOnHexes) {
    EXPECT_LT(judge_crowded_fronts(samples::downland()), 0.3);
}

TEST(CrowdedFronts, CanBeReadBetweenTowns) {
    judge_crowded_fronts(samples::townland(60));
}

TEST(CrowdedFronts, TheCriticSeesEachKindOfFault) {
    Land land = samples::squares(5, 5);
    land.towns = {{"Halle", 12}};
    const Ground ground = lay_out_ground(land, whole_sheet(land));
    const Troops sound = lay_out_troops({.counters = {{0, samples::blue, "1"}, {4, samples::red, "2"}}}, ground);
    const auto faults_after = [&](auto spoil) {
        Troops troops = sound;
        spoil(troops);
        return MapCritic(ground, troops).faults();
    };
    const auto moved_to = [&](Point at) {
        return faults_after([at](Troops& troops) {
            troops.counters[0].box = troops.counters[0].box.moved(at - troops.counters[0].at);
            troops.counters[0].at = at;
        });
    };
    const auto with_arrow = [&](const Line& line) {
        return faults_after([&](Troops& troops) { troops.marches.push_back({line}); });
    };
    using testing::Contains;
    EXPECT_THAT(moved_to(ground.centre(0)), testing::IsEmpty());
    EXPECT_THAT(moved_to(ground.centre(1)), Contains("the counter of cell 0 seems to be somewhere else"));
    EXPECT_THAT(moved_to(ground.centre(4)), Contains("the counter of cell 0 overlaps the counter of cell 4"));
    EXPECT_THAT(moved_to({ground.sheet.area.x, ground.centre(0).y}),
                Contains("the counter of cell 0 is cut by the frame"));
    EXPECT_THAT(with_arrow({ground.centre(2), ground.centre(22)}), Contains("an arrow runs under Halle"));
    EXPECT_THAT(with_arrow({{0, 5}, {10, 5}, {10, 10}, {5, 10}, {5, 0}}), Contains("an arrow crosses itself"));
}

} // namespace
} // namespace vedette::map
