#include "pipeline/model/grid.hpp"
#include "pipeline/reports/map/day_map.hpp"
#include "pipeline/reports/map/designation.hpp"
#include "pipeline/reports/map/fronts.hpp"
#include "pipeline/reports/map/further_maps.hpp"
#include "pipeline/reports/map/land_of.hpp"
#include "pipeline/reports/map/scene_of.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

Map open_country(std::shared_ptr<const Geometry> geometry) {
    Map country{.geometry = std::move(geometry)};
    country.terrain.resize(static_cast<std::size_t>(country.geometry->size()));
    return country;
}

/// The French view of day 4, on a map with one town.
class FrenchView {
public:
    explicit FrenchView(GridSize size = {12, 9}) {
        Map country = open_country(make_squares(size));
        country.towns = {{"Seehausen", country.geometry->find("E5").value_or(Place{})}};
        const Place entry = country.geometry->find("A5").value_or(Place{});
        country.roads = {{RoadClass::main, country.geometry->run(entry, country.towns[0].at)}};
        view.theatre = std::make_shared<Theatre>(
            Theatre{.name = "Magdeburg",
                    .start = {1813, 5, 1},
                    .map = std::make_shared<Map>(country),
                    .sides = {{{"French"}, "French", "#1f4e9c", {entry}},
                              {{"Allied"}, "Allied", "#b3261e", {}, {{"Prussians", "#2e6b3a"}}}}});
        view.audience = Audience::of(SideKey{"French"});
        view.clock.day = 4;
    }

    Place at(std::string_view reference) const { return view.map().geometry->find(reference).value(); }

    Piece& add_corps(const std::string& name, std::string_view reference) {
        Piece& piece = view.pieces.emplace_back(Piece{{.key = {name}, .name = name, .side = {"French"}}});
        piece.units = {{.full = 4000, .casualties = 1}};
        piece.at = at(reference);
        return piece;
    }

    void add_sighting(const std::string& name, std::string_view reference, int day) {
        view.sightings.push_back({{.key = {name}, .name = name, .side = {"Allied"}, .army = "Prussians"},
                                  Arm::infantry,
                                  at(reference),
                                  day,
                                  day == view.clock.day,
                                  15000});
    }

    View view;
};

TEST(Designation, IsTheNumberOrTheTellingWord) {
    for (const auto& [name, expected] : {std::pair("4 French Corps", "4"),
                                         {"Prussian III Corps", "III"},
                                         {"21st Brigade", "21"},
                                         {"Imperial Guard", "Guard"},
                                         {"French Reserve", "Reserve"},
                                         {"Württemberg Corps", "Württemberg"}}) {
        EXPECT_EQ(designation_of({.name = name, .side = {"French"}}, {}), expected);
    }
    EXPECT_EQ(designation_of({.name = "Imperial Guard", .label = "Gd"}, {}), "Gd");
}

TEST(Designation, TellsApartTwoThatWouldReadAlike) {
    const Identity prussian{{"p"}, "1 Prussian Corps"};
    const Identity russian{{"r"}, "1 Russian Corps"};
    EXPECT_EQ(designation_of(prussian, {&prussian}), "1");
    EXPECT_EQ(designation_of(prussian, {&prussian, &russian}), "1 P");
}

TEST(SceneOfView, ShowsOwnStrengthExactlyAndTheEnemyRoughlyOrAsAGhost) {
    FrenchView french;
    french.add_corps("4 Corps", "E5");
    french.add_sighting("1 Corps", "F5", 4);
    french.add_sighting("2 Corps", "J6", 3);
    const map::Scene scene = scene_of(french.view);
    ASSERT_EQ(scene.counters.size(), 3U);
    EXPECT_EQ(scene.subtitle, "The French view, at nightfall");
    EXPECT_EQ(scene.counters[0].strength, "3,600");
    EXPECT_EQ(scene.counters[0].share_of_full, 0.9);
    EXPECT_EQ(scene.counters[1].strength, "about 15,000");
    EXPECT_EQ(scene.counters[1].share_of_full, std::nullopt);
    EXPECT_EQ(scene.counters[1].livery, (map::Livery{1, canvas::rgb(0x2e6b3a)}));
    EXPECT_EQ(scene.counters[2].last_seen, "seen 3 May");
    EXPECT_EQ(map_alt_text(french.view),
              "Map of Magdeburg, 4 May 1813. The French view, at nightfall. French: 4 Corps at Seehausen. Allied: "
              "1 Corps at F5, east of Seehausen; 2 Corps last known at J6, east of Seehausen.");
}

TEST(SceneOfView, JoinsTheMarchesOfOneDayAndKeepsARetreatApart) {
    FrenchView french;
    const PieceKey key = french.add_corps("4 Corps", "B2").key;
    french.view.events = {{Marched{key, MarchKind::march, {french.at("A1"), french.at("B1")}}},
                          {Marched{key, MarchKind::march, {french.at("B1"), french.at("C1")}}},
                          {Marched{key, MarchKind::retreat, {french.at("C1"), french.at("B2")}}}};
    const map::Scene scene = scene_of(french.view);
    ASSERT_EQ(scene.marches.size(), 2U);
    EXPECT_EQ(scene.marches[0].path, cells_of({french.at("A1"), french.at("B1"), french.at("C1")}));
    EXPECT_TRUE(scene.marches[1].retreat);
}

TEST(SupplyScene, ADepotReachesThreeStepsButNotThroughAnEnemyInSight) {
    FrenchView french({12, 1});
    french.view.depots = {{french.at("E1"), {"French"}, 4}};
    french.add_sighting("1 Corps", "C1", 3);
    french.add_sighting("2 Corps", "G1", 4);
    EXPECT_EQ(supply_scene_of(french.view).supply_reaches.at(0).cells,
              cells_of(french.view.map().geometry->block(french.at("B1"), french.at("F1"))));
}

TEST(SupplyScene, TheMainRouteIsCutIfTheSideHasBeenToldSo) {
    FrenchView french;
    french.view.depots = {{french.at("C5"), {"French"}, 4, true}};
    EXPECT_EQ(supply_scene_of(french.view).supply_routes.at(0).path,
              cells_of({french.at("C5"), french.at("B5"), french.at("A5")}));
    EXPECT_FALSE(supply_scene_of(french.view).supply_routes.at(0).cut);
    french.view.events = {{SupplyCut{french.at("C5"), true}}};
    EXPECT_TRUE(supply_scene_of(french.view).supply_routes.at(0).cut);
    EXPECT_TRUE(scene_of(french.view).depots.at(0).cut_off);
}

TEST(LandOfMap, SquaresHaveRulersAndHexesHaveReferences) {
    const map::Land squares = land_of(open_country(make_squares({3, 2})));
    EXPECT_EQ(squares.columns.size(), 3U);
    EXPECT_EQ(squares.cells[0].reference, "");
    for (const bool pointy : {false, true}) {
        const map::Land hexes = land_of(open_country(make_hexes({3, 2}, {pointy})));
        EXPECT_THAT(hexes.columns, testing::IsEmpty());
        EXPECT_EQ(hexes.cells[0].reference, "A1");
    }
}

TEST(LandOfMap, ARoadHasABridgeOnlyWhereItCrossesARiver) {
    Map country = open_country(make_squares({3, 3}));
    const auto at = [&](const char* reference) { return *country.geometry->find(reference); };
    country.rivers = {{"Saale", {Border::between(at("A1"), at("B1")), Border::between(at("A1"), at("A2"))}}};
    country.roads = {{RoadClass::minor, {at("A2"), at("B1"), at("C1")}},
                     {RoadClass::minor, {at("A1"), at("B2"), at("C3")}}};
    const map::Land land = land_of(country);
    EXPECT_EQ(land.rivers.at(0).reaches.size(), 2U);
    ASSERT_EQ(land.crossings.size(), 1U);
    EXPECT_EQ(land.crossings[0].from, at("A1").index());
}

TEST(Fronts, OnlyALargeMapHasThemAndContactComesFirst) {
    const auto fronts_on = [](GridSize size) {
        FrenchView french(size);
        french.add_corps("4 Corps", "T20");
        french.add_corps("5 Corps", "T19");
        french.add_corps("6 Corps", "E5");
        french.add_sighting("1 Corps", "G5", 4);
        std::vector<std::string> names;
        std::ranges::transform(fronts_of(french.view), std::back_inserter(names), &Front::name);
        return names;
    };
    EXPECT_THAT(fronts_on({20, 20}), testing::IsEmpty());
    EXPECT_THAT(fronts_on({60, 60}), testing::ElementsAre("Around Seehausen", "Around T19"));
}

TEST(FurtherMaps, TheSupplyMapComesWhenACorpsRunsShort) {
    FrenchView french;
    french.view.depots = {{french.at("C5"), {"French"}, 4, true}};
    const auto further = [&] {
        return further_maps({std::make_shared<View>(french.view), std::make_shared<MapPainter>()});
    };
    french.add_corps("4 Corps", "E5").supplies = 2;
    EXPECT_TRUE(further().empty());
    french.view.pieces[0].supplies = 1;
    ASSERT_EQ(further().size(), 1U);
    EXPECT_EQ(further()[0].file, "supply.png");
    EXPECT_THAT(further()[0].bytes(), testing::StartsWith("\x89PNG"));
}

TEST(MapPainter, KeepsEachMapsTerrainApart) {
    const FrenchView small({6, 6});
    const FrenchView large({8, 6});
    const MapPainter painter;
    const std::string first = painter.png(small.view);
    EXPECT_TRUE(painter.png(large.view) == MapPainter().png(large.view));
    EXPECT_TRUE(painter.png(small.view) == first);
}

} // namespace
} // namespace vedette
