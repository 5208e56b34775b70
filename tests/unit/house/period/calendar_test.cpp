#include "pipeline/support/calendar.hpp"
#include "tests/kit/sandbox/sandbox.hpp"
#include "tests/kit/umpire/umpire.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using testing::HasSubstr;

std::string campaign_starting(std::string_view start, std::string_view rules) {
    return fmt::format(R"(<campaign format="1" name="Old Wars" start="{}" seed="s"><rules>{}</rules>
        <map grid="square" columns="9" rows="5"><town name="Veii" at="E2"/></map>
        <side name="Roman"><formation name="1 Legion" at="A2"><infantry strength="4000"/></formation></side>
        <side name="Gallic"><formation name="2 Host" at="I5"><infantry strength="4000"/></formation></side></campaign>)",
                       start, rules);
}

std::string step_of(std::string_view length) {
    return fmt::format(R"(<set name="calendar.step" value="{}"/>)", length);
}

std::string first_dates(std::string_view start, std::string_view step) {
    const Version version = campaign_from_text(campaign_starting(start, step_of(step)));
    std::string dates;
    for (int day = 1; day <= 3; ++day) {
        dates += long_date(version.campaign->theatre->date_of(day)) + ';';
    }
    return dates;
}

std::string refusal_of_period(std::string_view rules) {
    try {
        campaign_from_text(campaign_starting("218 BC", rules));
    } catch (const BadInput& bad) {
        return bad.what();
    }
    return "accepted";
}

TEST(TheCalendar, ReadsADateOfAnyAge) {
    for (const auto& [typed, iso] : {std::pair("March 218 BC", "-0217-03-01"),
                                     {"218 B.C.", "-0217-01-01"},
                                     {"218BCE", "-0217-01-01"},
                                     {"15 March 44 BC", "-0043-03-15"},
                                     {"March 15th, 44 BC", "-0043-03-15"},
                                     {"29 February 1 BC", "0000-02-29"},
                                     {"AD 43", "0043-01-01"},
                                     {"May 43 AD", "0043-05-01"},
                                     {"9 September AD 9", "0009-09-09"},
                                     {"Spring 1642", "1642-03-01"},
                                     {"the winter of 1642", "1642-12-01"},
                                     {"1642", "1642-01-01"},
                                     {"-0217-03-01", "-0217-03-01"},
                                     {"0043-05-02", "0043-05-02"},
                                     {"1.5.1813", "1813-05-01"}}) {
        const std::optional<Date> date = parse_historical_date(typed);
        ASSERT_TRUE(date) << typed;
        EXPECT_EQ(iso_date(*date), iso);
        EXPECT_EQ(parse_historical_date(date_to_type(*date)), date) << typed;
    }
    for (const char* typed : {"", "BC", "0 BC", "May 13", "1 May", "30 February 44 BC", "1/5/1813", "44 BC AD",
                              "Lent 1642", "1813-13-05", "-0217-25-03"}) {
        EXPECT_FALSE(parse_historical_date(typed)) << typed;
    }
}

TEST(TheCalendar, TellsAsMuchOfADateAsItsStepNeeds) {
    EXPECT_EQ(first_dates("November 218 BC", "1 month"), "November 218 BC;December 218 BC;January 217 BC;");
    EXPECT_EQ(first_dates("Autumn 1642", "3 months"), "Autumn 1642;Winter 1642;Spring 1643;");
    EXPECT_EQ(first_dates("Spring 1642", "six months"), "Spring 1642;Autumn 1642;Spring 1643;");
    EXPECT_EQ(first_dates("Spring 1642", "2 months"), "March 1642;May 1642;July 1642;");
    EXPECT_EQ(first_dates("2 BC", "1 year"), "2 BC;1 BC;AD 1;");
    EXPECT_EQ(first_dates("15 March 44 BC", "2 weeks"), "15 March 44 BC;29 March 44 BC;12 April 44 BC;");
    EXPECT_EQ(first_dates("June 793", "10 days"), "1 June 793;11 June 793;21 June 793;");
}

TEST(TheCalendar, KeepsToTheEndOfAShortMonth) {
    const Date start{1804, 1, 31};
    EXPECT_EQ(iso_date(after_turns(start, {1, TimeUnit::month}, 1)), "1804-02-29");
    EXPECT_EQ(iso_date(after_turns(start, {1, TimeUnit::month}, 2)), "1804-03-31");
    EXPECT_EQ(iso_date(after_turns(start, {1, TimeUnit::month}, -2)), "1803-11-30");
}

TEST(TheCalendar, FindsTheTurnOfItsFirstAndLastDays) {
    const Date start{-401, 1, 31};
    for (const TurnLength length : {TurnLength{}, {3, TimeUnit::week}, {5, TimeUnit::month}, {999, TimeUnit::year}}) {
        for (int turn = -1; turn < 50; ++turn) {
            EXPECT_EQ(turn_of(after_turns(start, length, turn - 1), start, length), turn);
            EXPECT_EQ(turn_of(after_turns(start, length, turn) + -1, start, length), turn);
        }
    }
}

TEST(TheCalendar, RefusesAStepThatIsWrongOrThatVaries) {
    for (const char* step : {"0 days", "1.5 months", "3 hours", "", "1000 years"}) {
        EXPECT_THAT(
            refusal_of_period(step_of(step)),
            HasSubstr(fmt::format(R"(calendar.step cannot be "{}". Use from 1 to 999 days, weeks, months)", step)));
    }
    EXPECT_THAT(refusal_of_period(R"(<set name="calendar.step" value="1 week" from-day="4"/>)"),
                HasSubstr("calendar.step is the same for the whole campaign. Take out the from-day."));
    EXPECT_THAT(refusal_of_period(R"(<set name="words.unit" value="cohort" if="day = 2"/>)"),
                HasSubstr("Take out the if."));
    EXPECT_THAT(refusal_of_period(R"(<set name="words.unit" value="cohort" side="Roman"/>)"),
                HasSubstr("words.unit is the same for everyone."));
    EXPECT_THAT(refusal_of_period(R"(<set name="words.unit" value="*cohort*"/>)"), HasSubstr("Use a noun of up to 30"));
    EXPECT_THAT(refusal_of_period(R"(<set name="words.distance" value="parasang"/>)"),
                HasSubstr(R"(how long is "parasang"? Set words.step)"));
}

TEST(TheCalendar, GivesOrdersTheirTurn) {
    for (const auto& [wait, turn] : {std::pair("until June", 4),
                                     {"until February", 12},
                                     {"until the autumn", 7},
                                     {"until March 217 BC", 13},
                                     {"until 20 May 218 BC", 3},
                                     {"until month 5", 5},
                                     {"until day 5", 5},
                                     {"for two months", 3}}) {
        kit::Sandbox game(campaign_starting("March 218 BC", step_of("1 month")));
        game.order(fmt::format("1 Legion hold {}, then move to Veii", wait));
        game.day();
        const Proviso* proviso = game.piece("1 Legion").proviso_for(Occasion::setting_out);
        ASSERT_NE(proviso, nullptr) << wait;
        EXPECT_EQ(proviso->day, turn) << wait;
    }
}

TEST(TheCalendar, TakesAMonthOrAYearForTheTurnOfThatName) {
    for (const auto& [start, step, until, turn] : {std::tuple("15 March 44 BC", "1 month", "May 44 BC", 3),
                                                   {"15 March 44 BC", "1 month", "Summer 44 BC", 4},
                                                   {"15 March 44 BC", "1 month", "1 June 44 BC", 3},
                                                   {"15 March 44 BC", "2 months", "August 44 BC", 3},
                                                   {"15 March 44 BC", "2 weeks", "May 44 BC", 4},
                                                   {"31 December 1 BC", "1 month", "March AD 1", 4},
                                                   {"June 2 BC", "1 year", "AD 2", 4}}) {
        kit::Sandbox game(campaign_starting(start, step_of(step)));
        game.order(fmt::format("1 Legion hold until {}, then move to Veii", until));
        game.day();
        const Proviso* proviso = game.piece("1 Legion").proviso_for(Occasion::setting_out);
        ASSERT_NE(proviso, nullptr) << until;
        EXPECT_EQ(proviso->day, turn) << until << " by " << step;
    }
}

TEST(TheCalendar, LetsNoOrderForALaterMonthBeObeyedNow) {
    for (const char* order : {"1 Legion move to Veii in June", "1 Legion move to Veii next month",
                              "1 Legion hold for ten days, then move to Veii", "In May, 1 Legion move to Veii"}) {
        const Umpire umpire("tests/cases/hannibal");
        umpire.campaign.write("campaign.xml", campaign_starting("March 218 BC", step_of("1 month")));
        umpire.order(1, order);
        EXPECT_THAT(umpire.run({"check"}).err, HasSubstr("1 Legion")) << order;
    }
}

TEST(TheCalendar, EndsARulingInTheMonthNamed) {
    for (const char* when : {"until May", "for two months"}) {
        kit::Sandbox game(campaign_starting("March 218 BC", step_of("1 month")));
        game.rule(fmt::format("1 Legion cannot move {}", when));
        for (const bool has_moved : {false, false, true}) {
            game.order("1 Legion move to Veii");
            game.day();
            EXPECT_EQ(game.piece("1 Legion").at != game.place("A2"), has_moved) << when;
        }
    }
}

TEST(TheCalendar, WarnsOfANewStepThatMovesTheDaysPlayed) {
    const Umpire umpire("");
    umpire.campaign.write("campaign.xml", campaign_starting("1 May 1757", step_of("1 week")));
    umpire.play(2);
    umpire.campaign.edit("campaign.xml", "1 week", "7 days");
    EXPECT_THAT(umpire.succeed({"check"}).err, testing::Not(HasSubstr("calendar.step")));
    umpire.campaign.edit("campaign.xml", "7 days", "1 month");
    EXPECT_THAT(umpire.succeed({"check"}).err, HasSubstr("so day 2, which was 8 May 1757, becomes June 1757"));
}

TEST(TheCalendar, GivesBlogsADateThatTheyCanTake) {
    const TurnLength month{1, TimeUnit::month};
    EXPECT_EQ(iso_date(date_for_posting({-217, 3, 1}, month, 2)), "2000-01-03");
    EXPECT_EQ(iso_date(date_for_posting({1642, 3, 1}, month, 2)), "1642-04-01");
}

} // namespace
} // namespace vedette
