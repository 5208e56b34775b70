#include "pipeline/formats/orders/form.hpp"
#include "pipeline/reports/words/agreement.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/sandbox/sandbox.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string punic_war() {
    return kit::FolderRef(data_folder() / "tests/cases/hannibal").read("campaign.xml");
}

Parlance punic_words() {
    return Parlance(*campaign_from_text(punic_war()).campaign->theatre);
}

TEST(APeriodsWords, KeepTheirGrammar) {
    const Parlance said = punic_words();
    for (const auto& [usual, own] :
         {std::pair("A corps of two brigades met three corps.", "An army of two phalanxes met three armies."),
          {"Depots are empty today, and two days' food is left.",
           "Granaries are empty this month, and two months' food is left."},
          {"It marched ten miles, and then 1,000 miles.", "It marched three leagues, and then 300 leagues."},
          {"One mile from Wurzen mile 24", "Less than one league from Wurzen mile 24"},
          {"It falls at nightfall on June 218 BC.", "It falls at the end of June 218 BC."},
          {"It was seen on April, on day 2.", "It was seen in April, in month 2."},
          {"Force A on day 2 met a corps.", "Force A in month 2 met an army."},
          {"They carry the day in a night turn.", "They carry the day in a night turn."},
          {"The day went to Rome, which lost 2 guns.", "The day went to Rome, which lost 2 engines."}}) {
        EXPECT_EQ(said(usual), own);
    }
}

TEST(APeriodsWords, LeaveNamesAndMarkupAlone) {
    const Parlance said = punic_words();
    for (const char* text : {"1 Corps and the Guards Brigade", "Corps Davout", "`open a depot` and movement.corps",
                             "```\nwait until day 3\n```", "[Rome](../corps/rome/index.html)"}) {
        EXPECT_EQ(said(text, TextKind::markdown), text);
    }
    EXPECT_EQ(said(R"(<a class="day" aria-label="The day before">A corps</a>)", TextKind::html),
              R"(<a class="day" aria-label="The month before">An army</a>)");
}

TEST(APeriodsWords, SpareAUsersTextHoweverItIsEscaped) {
    Parlance said = punic_words();
    said.spare("my *corps* & depot");
    EXPECT_EQ(said(R"(A corps: my \*corps\* \& depot)", TextKind::markdown), R"(An army: my \*corps\* \& depot)");
    EXPECT_EQ(said("My *corps* &amp; depot", TextKind::html), "My *corps* &amp; depot");
}

TEST(APeriodsWords, ConvertAMeasureThatIsKnown) {
    const std::string metric =
        replace_all(replace_all(punic_war(), R"("league")", R"("km")"), R"(value="3")", R"(value="0")");
    EXPECT_EQ(Parlance(*campaign_from_text(metric).campaign->theatre)("20 miles"), "32 km");
}

TEST(APeriodsWords, MayNameAnArmInThePlural) {
    const std::string text =
        replace_all(punic_war(), "</rules>", R"(<set name="words.cavalry" value="knights"/></rules>)");
    EXPECT_EQ(Parlance(*campaign_from_text(text).campaign->theatre)("Cavalry that scouts sees cavalry that are near."),
              "A body of knights that scouts sees knights that are near.");
}

TEST(APeriodsWords, AreNotStoppedByTheWordsOfAFormula) {
    kit::Sandbox game(replace_all(punic_war(), "</rules>", R"(<number name="age" for="campaign"/>
        <rule name="Ageing" when="night" for="campaign"><add number="age" amount="day"/></rule></rules>)"));
    game.day();
    EXPECT_EQ(parlance_of(game.view())("Day 1 was a day. Add age: day, with day 1, gives 1."),
              "Month 1 was a month. Add age: day, with day 1, gives 1.");
}

TEST(APeriodsWords, TellARulingButLeaveItsReminders) {
    kit::Sandbox game(punic_war());
    game.rule("remind me that the depot floods tomorrow");
    game.rule("end reminder 1");
    game.rule("Legio I cannot move for two months");
    const View view = game.view();
    std::string told;
    for (const Ruled* ruled : events_of<Ruled>(view.events)) {
        told += parlance_of(view)(ruled->text);
    }
    EXPECT_THAT(told,
                testing::AllOf(HasSubstr("the depot floods tomorrow"), HasSubstr("month"), Not(HasSubstr("day"))));
}

TEST(APeriodsWords, AreAllThatItsPagesUse) {
    Umpire umpire("tests/cases/hannibal");
    umpire.hide_programs();
    umpire.order(1, "Libyan Foot attack Placentia\nNumidians move to F3");
    umpire.play(2);
    umpire.succeed({"render"});
    EXPECT_EQ(umpire.status()["date"], "-0217-04-01");
    EXPECT_EQ(umpire.status()["date_text"], "April 218 BC");
    kit::Files pages = umpire.out.files();
    std::erase_if(pages, [](const auto& file) {
        return file.first.ends_with(".png") || file.first.starts_with('.') || file.first.ends_with("stepper.js") ||
               file.first.ends_with(".css");
    });
    ASSERT_TRUE(pages.contains("public/feed.xml"));
    EXPECT_THAT(pages.at("umpire/day-001/index.md"), HasSubstr("](../formations/numidians/index.html)"));
    EXPECT_TRUE(pages.contains("umpire/formations/numidians/index.md"));
    const std::string book = umpire.succeed({"rules", "--book"}).out;
    EXPECT_THAT(book, HasSubstr("Each army eats a month's supplies"));
    EXPECT_THAT(book, HasSubstr("| night | works "));
    EXPECT_THAT(book, Not(HasSubstr("1813")));
    for (const auto& [name, page] : pages) {
        for (const char* word :
             {"corps", "brigade", "1813", " miles", "headquarters", "depot", "today", "tomorrow", "-0217-03-01t"}) {
            EXPECT_THAT(fold(page), Not(HasSubstr(word))) << name;
        }
    }
}

TEST(APeriodsWords, LeaveTheUmpiresNotesAndTidingsAsHeWroteThem) {
    Umpire umpire("tests/cases/hannibal");
    umpire.hide_programs();
    umpire.campaign.write("notes/1.md", "Our club's corps of players met today.\n");
    umpire.play(1);
    umpire.succeed({"render"});
    EXPECT_THAT(umpire.out.read("umpire/day-001/index.md"), HasSubstr("Our club's corps of players met today."));

    kit::Sandbox game(replace_all(
        punic_war(), "</rules>",
        R"(<rule name="Omen" when="night" for="side"><tell>The guns spoke for {1 + 1} days.</tell></rule></rules>)"));
    game.day();
    EXPECT_EQ(parlance_of(game.view())("The guns spoke for 2 days. It has food for 3 days."),
              "The guns spoke for 2 days. It has food for 3 months.");
}

TEST(APeriodsWords, AreReadBackFromItsOrderForm) {
    kit::Sandbox game(punic_war());
    game.order("Legio I hold until July, then move to Ariminum");
    game.day();
    const View rome = game.view(Audience::of(*game.view().player({"Rome"})));
    const std::string form = join(order_form(rome, 2), "\n");
    EXPECT_THAT(form, testing::StartsWith("ORDERS FOR MONTH 2 from Rome\n"));
    EXPECT_THAT(form, HasSubstr("Legio I: wait until month 5\n"));
    EXPECT_EQ(find_order_form(form).value_or(ReturnedForm{}).day, 2);
    EXPECT_THAT(days_named_in("Re: Hannibal in Italy: orders for month 2", *rome.theatre), testing::ElementsAre(2));
    game.order(replace_all(form, "month 5", "month 6"), "Rome");
    game.day();
    EXPECT_EQ(game.piece("Legio I").proviso_for(Occasion::setting_out)->day, 6);
}

TEST(ADistanceOnHexes, IsItsStepsTimesTheMapsMiles) {
    const kit::Sandbox game(punic_war());
    for (const char* next : {"G2", "G4", "F2", "F3", "H2", "H3"}) {
        EXPECT_THAT(whereabouts(game.map(), game.place(next)), testing::StartsWith("ten miles ")) << next;
    }
}

TEST(APluralName, TakesAPluralVerb) {
    for (const char* name :
         {"Cossacks", "Old Guards", "Platov's Hundreds", "Dragoons of the Rhine", "Highland Pikemen"}) {
        EXPECT_TRUE(is_plural_name(name)) << name;
    }
    for (const char* name : {"4 Corps", "Ney's Corps", "Lannes", "Army of the Vosges", "Guard"}) {
        EXPECT_FALSE(is_plural_name(name)) << name;
    }
    const kit::Sandbox game(replace_all(punic_war(), "Numidians", "Cossacks"));
    const Agreement agreed(game.view());
    EXPECT_EQ(agreed("the Cossacks is broken up"), "the Cossacks are broken up");
    EXPECT_EQ(agreed("Cossacks detaches Light Horse"), "Cossacks detach Light Horse");
    EXPECT_EQ(agreed("It rained. The Cossacks was seen."), "It rained. The Cossacks were seen.");
    EXPECT_EQ(agreed("What was left of the Cossacks was taken in."), "What was left of the Cossacks was taken in.");
}

} // namespace
} // namespace vedette
