#include "renderers/canvas/text.hpp"

#include <gmock/gmock.h>

namespace vedette::canvas {
namespace {

// The tests' computer has a colour font, whose pictures trace as thousands of little squares.
TEST(AnEmoji, IsDrawnInOutline) {
    const Path castle = outline("🏰", Font{});
    EXPECT_THAT(castle.steps().size(), testing::AllOf(testing::Gt(10), testing::Lt(2000)));
    EXPECT_GT(measure("Dessau 🏰", Font{}).width, measure("Dessau ", Font{}).width);
}

TEST(AnEmoji, IsLeftOutIfItIsTooNewToHaveAnOutline) {
    EXPECT_EQ(outline("Dessau 🪖", Font{}).steps().size(), outline("Dessau ", Font{}).steps().size());
}

} // namespace
} // namespace vedette::canvas
