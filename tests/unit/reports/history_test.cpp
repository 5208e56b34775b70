#include "pipeline/reports/site/listing.hpp"
#include "tests/unit/reports/scene.hpp"

#include <gmock/gmock.h>

namespace vedette::testing_reports {
namespace {

using testing::ElementsAre;

TEST(History, OlderDaysHavePagesOfTheirOwnAndLikeDaysShareAnEntry) {
    const Chronicle chronicle{std::make_shared<View>(Scene().view)};
    const std::vector<HistoryEntry> entries{{1, "a"}, {2, "a"}, {59, "b"}, {60, "c"}, {120, "d"}};
    std::vector<Report> pages;
    add_history(pages, {"towns/calbe", "town.md", "Calbe", "", document::Data::record({})}, chronicle, entries);
    ASSERT_EQ(pages.size(), 2U);
    EXPECT_EQ(pages[0].folder, "towns/calbe/from-day-000");
    EXPECT_THAT(texts_of(pages[0].data.at("entries"), "link"),
                ElementsAre("[1–2 May](../../../day-001/index.html)", "[28 June](../../../day-059/index.html)"));
    EXPECT_THAT(texts_of(pages[1].data.at("entries"), "text"), ElementsAre("c", "d"));
    EXPECT_THAT(texts_of(pages[1].data.at("earlier"), "link"),
                ElementsAre("[1 May to 28 June](../../towns/calbe/from-day-000/index.html)"));
}

} // namespace
} // namespace vedette::testing_reports
