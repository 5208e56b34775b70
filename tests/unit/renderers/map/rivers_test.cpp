#include "renderers/map/layout/ground.hpp"
#include "renderers/map/layout/river_chains.hpp"
#include "renderers/map/noise.hpp"
#include "tests/unit/renderers/map/samples.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace vedette::map {
namespace {

/// From the north edge of twelve squares by nine to the south, along their borders.
Line wandering_border(int seed) {
    Line corners{{30, 0}};
    for (int row = 1; row <= 9; ++row) {
        corners.push_back({corners.back().x, 5.0 * row});
        const double target = std::clamp(corners.back().x + 5 * std::round(2.4 * scatter(row, 0, seed)), 5.0, 55.0);
        while (row < 9 && corners.back().x != target) {
            corners.push_back(corners.back() + Point{target > corners.back().x ? 5.0 : -5.0, 0});
        }
    }
    return corners;
}

bool east_of(const Line& river, Point place) {
    bool east = false;
    for (std::size_t i = 1; i < river.size(); ++i) {
        east = east != intersection({-10, place.y + 0.001}, place, river[i - 1], river[i]).has_value();
    }
    return east;
}

TEST(Rivers, MeanderButLeaveEveryPlaceOnItsOwnBank) {
    for (int seed = 0; seed < 25; ++seed) {
        const Line border = wandering_border(seed);
        Land land = samples::squares(12, 9);
        land.rivers.emplace_back();
        for (std::size_t i = 1; i < border.size(); ++i) {
            land.rivers[0].reaches.push_back({border[i - 1], border[i]});
        }
        const Line drawn = river_courses(land).at(0).line;
        for (const Cell& cell : land.cells) {
            ASSERT_EQ(east_of(drawn, cell.centre), east_of(border, cell.centre)) << "seed " << seed;
            ASSERT_GT(distance_to_line(cell.centre, drawn), 0.17 * land.pitch) << "seed " << seed;
        }
        const auto off_the_grid = [&](Point point) { return distance_to_line(point, border) > 0.2; };
        EXPECT_GT(std::ranges::count_if(drawn, off_the_grid), std::ssize(drawn) / 4);
    }
}

TEST(Rivers, ReachesJoinInTheOrderListedWhicheverWayRoundEachIs) {
    const Line expected{{5, 0}, {5, 5}, {10, 5}, {10, 10}};
    for (unsigned turned = 0; turned < 8; ++turned) {
        Land land{.rivers = {{}}};
        for (unsigned i = 0; i < 3; ++i) {
            const unsigned flip = turned >> i & 1U;
            land.rivers[0].reaches.push_back({expected[i + flip], expected[i + 1 - flip]});
        }
        ASSERT_EQ(river_chains(land).size(), 1U);
        EXPECT_EQ(river_chains(land)[0].corners, expected);
    }
}

TEST(Rivers, ATributaryEndsInItsRiverAndWidensTowardsIt) {
    const std::vector<RiverCourse> courses = river_courses(samples::elbe());
    ASSERT_EQ(courses.size(), 2U);
    const RiverCourse& saale = courses[1];
    EXPECT_EQ(saale.name, "Saale");
    EXPECT_LT(distance_to_line(saale.line.back(), courses[0].line), 0.01);
    EXPECT_GT(saale.widths.back(), saale.widths.front());
}

TEST(Rivers, ABridgeStandsOnTheWaterInLineWithItsRoad) {
    const Ground ground = lay_out_ground(samples::elbe(), whole_sheet(samples::elbe()));
    const auto bridge = place_crossing({samples::square("H5"), samples::square("I5")}, ground);
    ASSERT_TRUE(bridge);
    EXPECT_LT(distance_to_line(bridge->at, ground.rivers[0].line), 0.01);
    EXPECT_GT(std::abs(bridge->along.x), 0.98);
    EXPECT_FALSE(place_crossing({samples::square("A5"), samples::square("B5")}, ground));
}

} // namespace
} // namespace vedette::map
