#include "pipeline/formats/campaign/coordinates.hpp"
#include "tests/kit/sandbox/town_kit.hpp"

namespace vedette {
namespace {

using kit::Sandbox;
using testing::ElementsAre;
using testing::HasSubstr;

std::string mistakes_in_map(const std::string& map) {
    try {
        campaign_from_text(kit::campaign_on(map));
    } catch (const BadInput& mistakes) {
        return mistakes.what();
    }
    return "";
}

int miles_by_road(const Sandbox& game, std::string_view from, std::string_view to) {
    const std::vector<Place> way = game.map().geometry->run(game.place(from), game.place(to));
    int miles = 0;
    for (std::size_t step = 1; step < way.size(); ++step) {
        miles += game.map().miles_of_step(way[step - 1], way[step]);
    }
    return miles;
}

TEST(TownMap, CutsRoadsIntoStagesOfFiveMilesRoundedUp) {
    const Sandbox game(kit::case_text("towns"));
    EXPECT_THAT(
        kit::references_of(game.map(), game.map().geometry->run(game.place("Leipzig"), game.place("Wurzen"))),
        ElementsAre("Leipzig", "Leipzig-Wurzen mile 4", "Leipzig-Wurzen mile 9", "Leipzig-Wurzen mile 13", "Wurzen"));
    EXPECT_EQ(game.map().geometry->distance(game.place("Leipzig"), game.place("Dresden")), 15);
}

TEST(TownMap, MeasuresOverTheGroundWhereNoMilesAreGiven) {
    // By the haversine formula these are 19.6 and 17.8 miles.
    const Sandbox game(kit::case_text("towns"));
    EXPECT_EQ(miles_by_road(game, "Leipzig", "Bad Düben"), 20);
    EXPECT_EQ(miles_by_road(game, "Bad Düben", "Torgau"), 18);
    // A degree of longitude at 60 degrees is half one of latitude.
    EXPECT_EQ(Surveyor::of_globe().thousandths_between({0, 60 * millionths}, {millionths, 60 * millionths}), 34'547);
}

TEST(TownMap, SharesAWholeRoadsMilesAndTakesItsScaleFromThem) {
    const Sandbox game(kit::campaign_on(R"(<map grid="none"><town name="P" x="0" y="0"/><town name="Q" x="100" y="0"/>
        <town name="R" x="300" y="0"/><town name="S" x="0" y="50"/><town name="T" x="0" y="250"/>
        <road path="P, Q, R" miles="31"/><road path="P, S" miles="5"/><road path="S, T"/></map>)"));
    EXPECT_EQ(miles_by_road(game, "P", "Q"), 10);
    EXPECT_EQ(miles_by_road(game, "P", "R"), 31);
    EXPECT_EQ(miles_by_road(game, "S", "T"), 20);
}

TEST(TownMap, FindsEveryPlaceByItsReferenceAndItsKey) {
    for (const char* name : {"towns", "coast"}) {
        const Sandbox game(kit::case_text(name));
        for (Place place; place.number < game.map().geometry->size(); ++place.number) {
            EXPECT_EQ(game.map().find(game.map().reference(place)), place) << game.map().reference(place);
            EXPECT_EQ(game.map().find(game.map().geometry->key(place)), place);
        }
    }
}

TEST(TownMap, ReadsPlacesAsPeopleDescribeThem) {
    const Sandbox game(kit::case_text("towns"));
    for (const char* typed :
         {"Wurzen-Meissen mile 10", "wurzen – meißen, mile 11", "10 miles from Wurzen towards Meißen",
          "Meißen-Wurzen mile 29", "27 miles from Leipzig on the road to Meissen"}) {
        EXPECT_EQ(game.map().reference(game.place(typed)), "Meißen-Wurzen mile 29") << typed;
    }
    EXPECT_EQ(game.map().whereabouts(game.place("between Bad Dueben and Torgau")), "between Bad Düben and Torgau");
    EXPECT_EQ(game.map().why_not("Leipzig-Wurzen mile 30"),
              "Leipzig-Wurzen mile 30 is off the map: it is only 17 miles from Leipzig to Wurzen.");
    EXPECT_THAT(game.map().why_not("Torgau-Dresden mile 5"), HasSubstr("no road runs straight from Torgau to Dresden"));
}

TEST(TownMap, BridgesOnlyTheRoadsThatCutARiverAwayFromItsTowns) {
    const Sandbox game(kit::case_text("coast"));
    ASSERT_EQ(game.map().rivers.at(0).borders.size(), 1U);
    const Border crossing = game.map().rivers[0].borders[0];
    EXPECT_EQ(game.map().whereabouts(crossing.low), "between Fenny Cross and Highfold");
    EXPECT_THAT(game.map().fords, ElementsAre(crossing));
}

TEST(TownMap, NamesEveryMistakeAtOnce) {
    EXPECT_EQ(mistakes_in_map(R"(<map grid="none">
<town name="Leipzig" lat="51.34" lon="12.375"/>
<town name="Wurzen" lat="91" lon="12.7"/>
<town name="leipzig" lat="51" lon="12"/>
<town name="Torgau" x="4" y="5"/>
<road path="Leipzig, Wurtzen"/>
<road path="Leipzig, Wurzen" miles="17,5"/>
<road path="Leipzig"/>
<ford at="Leipzig|Torgau"/></map>)"),
              R"(campaign.xml:3: lat cannot be "91". Use a number from -90 to 90, such as 51.340.
campaign.xml:4: there is already a town called leipzig, on line 2. Give one another name.
campaign.xml:5: this map's towns have lat and lon, and the two kinds cannot be mixed. Give lat and lon alone here.
campaign.xml:6: there is no town called "Wurtzen". Did you mean "Wurzen"?
campaign.xml:7: miles cannot be "17,5". Give the length of the whole road, as in 17 or 17.5, or a number for each stretch between its towns.
campaign.xml:8: a road goes from one town to another. Give both, as in path="Leipzig, Wurzen".
campaign.xml:9: "Leipzig|Torgau" is not a road that cuts a river. Give the towns at the two ends of one, as in at="Wurzen|Meißen".
)");
}

TEST(TownMap, RefusesOneThatIsEmptyOrVast) {
    EXPECT_THAT(mistakes_in_map(R"(<map grid="none"/>)"), HasSubstr("needs towns"));
    EXPECT_THAT(mistakes_in_map(R"(<map grid="none"><town name="P" x="0" y="0"/><town name="Q" x="9000000" y="0"/>
                                   <road path="P, Q"/></map>)"),
                HasSubstr("wider than the world"));
}

} // namespace
} // namespace vedette
