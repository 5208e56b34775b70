#include "renderers/chart/line_chart.hpp"

#include <gmock/gmock.h>

namespace vedette::chart {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string drawn(std::vector<Line> lines) {
    const auto figures = [](long number) { return std::to_string(number); };
    return draw({"Strength", std::move(lines), figures, figures});
}

TEST(LineChart, StepsAreRound) {
    EXPECT_EQ(round_step(0, 5), 1);
    EXPECT_EQ(round_step(6, 5), 2);
    EXPECT_EQ(round_step(72'000, 5), 20'000);
}

TEST(LineChart, ALineFillsThePlotAndBreaksWhereADayIsMissing) {
    EXPECT_THAT(drawn({{"a", "#000000", {{0, 0}, {1, 50}, {3, 100}}}}),
                HasSubstr("M72.0 260.0L250.0 154.0M606.0 48.0"));
}

TEST(LineChart, LongDatesStandFurtherApart) {
    const auto figures = [](long number) { return std::to_string(number); };
    const auto dates = [](long day) { return "September " + std::to_string(day) + " BC, late"; };
    const std::string svg = draw({"Strength", {{"a", "#000000", {{0, 1}, {23, 1}}}}, dates, figures});
    EXPECT_THAT(svg, testing::AllOf(HasSubstr("September 8 BC"), Not(HasSubstr("September 5 BC"))));
    EXPECT_THAT(drawn({{"a", "#000000", {{0, 1}, {23, 1}}}}), HasSubstr(">15<"));
}

TEST(LineChart, NamesStayText) {
    EXPECT_THAT(drawn({{"<script>", "#000000", {{0, 1}}}}), HasSubstr(">&lt;script&gt;<"));
}

TEST(LineChart, NothingToDrawIsNoError) {
    EXPECT_THAT(drawn({}), Not(HasSubstr("nan")));
    EXPECT_THAT(drawn({{"a", "#000000", {{4, 0}}}}), HasSubstr("M72.0 260.0"));
}

} // namespace
} // namespace vedette::chart
