#include "pipeline/dice/dice.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

std::vector<int> twelve_rolls(Dice dice) {
    std::vector<int> rolls(12);
    std::ranges::generate(rolls, [&] { return dice.roll(); });
    return rolls;
}

// These were worked out by a separate program, from the description in docs/architecture.md. They must never change.
TEST(Dice, AreTheOnesThatTheDocsDescribe) {
    EXPECT_THAT(twelve_rolls({"squares", 4, "battle 4-colbitz"}),
                testing::ElementsAre(3, 1, 2, 3, 2, 5, 2, 1, 4, 4, 4, 1));
}

TEST(Dice, DifferBySeedDayAndPurpose) {
    const std::vector<int> rolls = twelve_rolls({"a", 1, "b"});
    EXPECT_NE(twelve_rolls({"b", 1, "b"}), rolls);
    EXPECT_NE(twelve_rolls({"a", 2, "b"}), rolls);
    EXPECT_NE(twelve_rolls({"a", 1, "a"}), rolls);
}

TEST(Dice, ShowEachFaceAboutAsOften) {
    Dice dice("fair", 1, "");
    std::array<int, 6> counts{};
    for (int thrown = 0; thrown < 60'000; ++thrown) {
        ++counts.at(static_cast<std::size_t>(dice.roll() - 1));
    }
    EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(9'700), testing::Lt(10'300))));
}

} // namespace
} // namespace vedette
