#include "tests/unit/import/imported.hpp"

#include <fmt/core.h>

namespace vedette::intake {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string collection_of(const std::vector<std::string>& features) {
    return R"({"type":"FeatureCollection","features":[)" + join(features, ",") + "]}";
}

/// On the equator, where a tenth of a degree is 6.9 miles either way.
std::map<std::string, std::string> small_country() {
    return {
        {"places.geojson",
         collection_of({feature_of(R"("name":"West","place":"city")", "Point", "[0,0]"),
                        feature_of(R"("NAME":"East")", "Point", "[0.6,0.01]"),
                        feature_of(R"("name":"North")", "Point", "[0.2,0.3]"),
                        feature_of(R"("name":"Lonely")", "Point", "[0.6,0.3]"), feature_of("", "Point", "[0.5,0.2]")})},
        {"roads.geojson",
         collection_of({feature_of(R"("highway":"primary")", "MultiLineString", "[[[0,0],[0.4,0]],[[0.4,0],[0.6,0]]]"),
                        feature_of("", "LineString", "[[0.2,0.3],[0.2,0.001]]")})},
        {"other.geojson",
         collection_of({feature_of(R"("waterway":"river","name":"Long")", "LineString", "[[0.47,-3],[0.47,0.1]]"),
                        feature_of(R"("waterway":"river","name":"Long")", "LineString", "[[0.47,0.2],[0.47,0.1]]"),
                        feature_of(R"("kind":"river","name":"Nile")", "LineString", "[[31,30],[32,25]]"),
                        feature_of(R"("railway":"rail")", "LineString", "[[0,0],[1,1]]")})}};
}

TEST(GeoJson, IsSnappedIntoAGraphAndSaysWhatWasLeftOut) {
    const ImportOutcome trial = import_of(small_country());
    EXPECT_THAT(trial.made("map.xml"), HasSubstr(R"(<map grid="none">
  <town name="East" lat="0.01" lon="0.6"/>
  <town name="Lonely" lat="0.3" lon="0.6"/>
  <town name="North" lat="0.3" lon="0.2"/>
  <town name="West" lat="0" lon="0" size="city"/>
  <junction name="West fork" lat="0.001" lon="0.2"/>
  <road class="main" path="West, West fork" miles="14"/>
  <road class="main" path="East, West fork" miles="28"/>
  <road path="North, West fork" miles="21"/>
  <river name="Long" path="0.2 0.47, 0.1 0.47, -0.169 0.47"/>
</map>)"));
    EXPECT_THAT(trial.said,
                AllOf(HasSubstr("no road reaches Lonely."), HasSubstr("1 feature with no name"),
                      HasSubstr("1 feature of no known kind"), HasSubstr("off the map: 1 line, with parts of Nile")));
}

TEST(GeoJson, IsClippedToABoxAndMayHaveItsRoadsGuessed) {
    const ImportOutcome trial = import_of(small_country(), {{.box = Box{{0.1, 0.2}, {0.7, 0.4}}, .guess_roads = true}});
    EXPECT_THAT(trial.said, AllOf(HasSubstr("outside the box: West and East."), Not(HasSubstr("no road reaches"))));
    EXPECT_THAT(trial.made("map.xml"), AllOf(HasSubstr(R"(<road path="North, Lonely"/>)"), Not(HasSubstr("Long"))));
}

TEST(GeoJson, IsLaidOnAGrid) {
    EXPECT_THAT(import_of(small_country(), {{.grid = GridKind::square, .miles = 10}}).made("map.xml"),
                HasSubstr(R"(<map grid="square" columns="6" rows="4" miles="10">
  <town name="West" at="A3" size="city"/>
  <town name="North" at="B1"/>
  <town name="Lonely" at="E1"/>
  <town name="East" at="E3"/>
  <road class="main" path="A3 E3"/>
  <road path="B1 B3"/>
  <river name="Long" borders="D2|E2 D3|E3 D4|E4"/>
</map>)"));
}

TEST(GeoJson, KeepsARiverToTheEdgeOfAGridThatOverhangsTheBox) {
    const ImportOutcome trial =
        import_of(small_country(), {{.grid = GridKind::square, .miles = 10, .box = Box{{0, -0.2}, {0.7, 0.1}}}});
    EXPECT_THAT(trial.made("map.xml"), AllOf(HasSubstr(R"(rows="3")"), HasSubstr(R"(borders="C1|D1 C2|D2 C3|D3")")));
}

TEST(GeoJson, ThatIsDamagedProjectedOrEndlesslyNestedIsRefused) {
    const auto said = [](const std::string& text) { return import_of({{"a.geojson", text}}).said; };
    EXPECT_THAT(said("{\"features\":\n[}"), HasSubstr("a.geojson:2: this GeoJSON is damaged"));
    EXPECT_THAT(said(feature_of(R"("name":"A")", "Point", "[1377000,6680000]")), HasSubstr("WGS 84"));
    EXPECT_THAT(said(R"({"features":)" + std::string(200'000, '[')), HasSubstr("nested too deeply"));
    EXPECT_THAT(said(R"({"layers":[]})"), HasSubstr("not GeoJSON"));
    EXPECT_THAT(said(feature_of("", "Polygon", R"([{"a":1,"b":2,"c":3,"d":4}])")), HasSubstr("no town, road or river"));
}

TEST(TownsAndRoads, MayBeSpreadsheetsWithDecimalCommas) {
    const ImportOutcome trial = import_of(
        {{"towns.csv",
          "Town;Lat;Lon\nLeipzig;51,34;12,375\nHalle;51,48 N;11,98 E\nLeipzig;51,34;12,37\nHalle;50,73;4,23\n"},
         {"roads.csv", "From;To;Miles;Class\nLeipzig;Halle;21,5;main\n"}});
    EXPECT_THAT(trial.made("map.xml"), HasSubstr(R"(
  <town name="Halle" lat="51.48" lon="11.98"/>
  <town name="Halle 2" lat="50.73" lon="4.23"/>
  <town name="Leipzig" lat="51.34" lon="12.375"/>
  <road class="main" path="Leipzig, Halle" miles="21.5"/>
)"));
    EXPECT_THAT(trial.said, HasSubstr("towns.csv:4: warning: Leipzig is given twice, and taken once."));
}

} // namespace
} // namespace vedette::intake
