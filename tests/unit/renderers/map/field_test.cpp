#include "renderers/canvas/canvas.hpp"
#include "renderers/map/field.hpp"
#include "renderers/map/noise.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

namespace vedette::map::field_tests {
namespace {

TEST(Field, AContourIsOneClosedLineAtItsLevel) {
    Field field({0, 0, 200, 200}, 4);
    field.add_swell({100, 100}, 80);
    const auto contours = field.contours({0.25, 0.5625, 2});
    for (const auto& [level, radius] : {std::pair(0U, 80 * std::sqrt(0.5)), {1U, 40.0}}) {
        ASSERT_EQ(contours.at(level).size(), 1U);
        const Line& line = contours[level][0];
        EXPECT_EQ(line.front(), line.back());
        for (const Point point : line) {
            EXPECT_NEAR(distance(point, {100, 100}), radius, 0.2);
        }
    }
    EXPECT_TRUE(contours.at(2).empty());
}

/// A rough field has hollows, islands in them, saddles, and ground that runs off its edge.
TEST(Field, TheRegionAboveALevelHasJustThePointsThatAre) {
    const Field field = Field({4.5, 4.5, 240, 240}, 8).mapped([](Point at, double /*here*/) {
        return static_cast<double>(std::lround(1 + scatter(static_cast<int>(at.x), static_cast<int>(at.y), 1)));
    });
    const std::vector levels{0.5, 1.5};
    const std::vector<canvas::Path> regions = field.above(levels);
    for (std::size_t level = 0; level < levels.size(); ++level) {
        canvas::Canvas picture(250, 250, canvas::rgb(0xffffff));
        picture.fill(regions.at(level), canvas::rgb(0));
        for (int y = 4; y < 250; y += 8) {
            for (int x = 4; x < 250; x += 8) {
                ASSERT_EQ(picture.pixel(x, y).red<0.5, field.at({x + 0.5, y + 0.5})> levels[level]) << x << ", " << y;
            }
        }
    }
}

} // namespace
} // namespace vedette::map::field_tests
