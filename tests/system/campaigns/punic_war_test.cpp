#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

/// The terminal's news from one month to the next.
std::string news_between(const std::string& told, const std::string& month, const std::string& next) {
    const std::size_t start = told.find(month);
    return start == std::string::npos ? "" : told.substr(start, told.find(next, start) - start);
}

/// Addresses count days, whatever the period.
std::string without_addresses(const std::string& page) {
    std::string words;
    std::size_t from = 0;
    for (std::size_t at = page.find("]("); at != std::string::npos; at = page.find("](", from)) {
        words += page.substr(from, at - from);
        from = std::min(page.find(')', at), page.size());
    }
    return words + page.substr(from);
}

TEST(PunicWar, PassesItsCheckWithoutAWarning) {
    EXPECT_EQ(Umpire("campaigns/punic-war").succeed({"check"}).err, "");
}

TEST(PunicWar, PlaysToAVerdictByWayOfThreeGreatBattlesAndTheLossOfCapua) {
    const kit::Folder home;
    const kit::Ran played = kit::run_vedette({"demo", "punic-war", "--no-render"}, {.working_folder = home.path()});
    ASSERT_EQ(played.status, 0) << played.err;
    EXPECT_EQ(played.err, "");
    const std::vector<std::array<std::string, 3>> story{
        {"October 218 BC", "November 218 BC", "The Alps"},
        {"December 218 BC", "January 217 BC", "The battle of Clastidium is won by the Carthaginian side"},
        {"January 217 BC", "February 217 BC", "Army of the Insubres"},
        {"June 217 BC", "July 217 BC", "The battle of Trasimene is won by the Carthaginian side"},
        {"October 217 BC", "November 217 BC", "Dictator's Army declines battle with Army of Spain"},
        {"June 216 BC", "July 216 BC", "New Army"},
        {"July 216 BC", "August 216 BC", "The battle of Cannae is won by the Carthaginian side"},
        {"July 216 BC", "August 216 BC", "Capua has renounced its alliance with Rome."},
    };
    for (const auto& [month, next, event] : story) {
        EXPECT_THAT(news_between(played.out, month, next), HasSubstr(event)) << month;
    }
    EXPECT_THAT(played.out, HasSubstr("Verdict: the Carthaginian side wins."));
    EXPECT_THAT(played.out, HasSubstr("\nMonth 3, December 218 BC\n"));
    EXPECT_THAT(played.out, HasSubstr("The Army of Spain lost 15,975 men, by the rule \"The Alps\""));
}

TEST(PunicWar, CanBePlayedByStandIns) {
    const kit::Ran ran = Umpire("campaigns/punic-war").succeed({"simulate", "--games", "1"});
    EXPECT_THAT(ran.out, HasSubstr("Battles, on average"));
    EXPECT_EQ(ran.err, "");
}

void expect_no_other_age(const std::string& name, const std::string& page) {
    const std::string words = fold(page);
    for (const std::string_view stranger : {"corps", "brigade", "1813", "today", "tonight", "tomorrow", "yesterday",
                                            "nightfall", "day's", "days", "carry the month", "no food"}) {
        const std::size_t at = words.find(stranger);
        EXPECT_EQ(at, std::string::npos) << name << ": " << words.substr(at - std::min<std::size_t>(at, 60), 120);
    }
}

TEST(PunicWar, ItsRulebookIsOfItsOwnAge) {
    const std::string book = Umpire("campaigns/punic-war").succeed({"rules", "--book"}).out;
    // The table of settings has their names as they are typed, and all the units that calendar.step takes.
    expect_no_other_age("the rulebook",
                        replace_all(replace_all(book, "| movement.corps |", ""), "so many days, weeks", ""));
    EXPECT_THAT(book, HasSubstr("The Punic War by months, as they stand in October 218 BC. The marches are after"));
    EXPECT_THAT(book, HasSubstr("Its talents fall by 60."));
}

TEST(PunicWar, NoReportSpeaksOfAnotherAge) {
    Umpire umpire("campaigns/punic-war");
    umpire.hide_programs();
    const std::string told = umpire.succeed({"day", "--days", "23"}).out;
    ASSERT_THAT(told, HasSubstr("Verdict: "));
    kit::Files reports = umpire.out.files();
    std::erase_if(reports, [](const auto& file) { return !file.first.ends_with(".md"); });
    ASSERT_GT(reports.size(), 200U);
    for (const auto& [name, page] : reports) {
        expect_no_other_age(name, without_addresses(page));
    }
    // Clastidium is one stage from Placentia, and a stage may be 40 miles.
    EXPECT_THAT(reports.at("sides/roman/day-003/index.md"), HasSubstr("27 miles to the west"));
    EXPECT_THAT(reports.at("sides/roman/day-003/index.md"), HasSubstr("that a formation can make will be 33"));
    // Nobody was near enough to see it go over.
    EXPECT_THAT(reports.at("sides/roman/day-009/index.md"), HasSubstr("the Carthaginians hold Arpi"));
    EXPECT_THAT(reports.at("umpire/day-009/index.md"), HasSubstr("*Unchanged.* Ariminum"));
}

} // namespace
} // namespace vedette
