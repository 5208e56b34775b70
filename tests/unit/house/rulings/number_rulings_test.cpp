#include "pipeline/support/text.hpp"
#include "tests/kit/sandbox/sandbox.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

constexpr std::string_view ruled_campaign = R"(<campaign name="Ruled" start="1757-05-01" seed="ruled">
  <rules base="1813">
    <number name="weather" for="campaign" words="fair, rain, deep snow" known-to="all"/>
    <number name="will" for="side" start="100" least="0" most="200" known-to="all"/>
    <number name="will of the people" for="side" start="7"/>
    <number name="gold" for="side" start="20"/>
    <number name="guns" for="side"/>
    <number name="fatigue" for="formation" start="1"/>
    <number name="unrest" for="place" known-to="umpire"/>
    <table name="Weather" throw="2d6">
      <row on="2-6"><make number="weather" value="'rain'"/></row>
      <row on="7-12"><make number="weather" value="'deep snow'"/></row>
    </table>
    <table name="Hunt for Food" throw="d6"><row on="1-6"><add number="fatigue" amount="throw"/></row></table>
    <table name="Loan" throw="d6"><row on="1-6"><add number="gold" amount="throw"/></row></table>
    <table name="Riot" throw="d6"><row on="1-6"><add number="unrest" amount="throw"/></row></table>
    <table name="Chance" deck="yes">
      <row><add number="gold" amount="1"/></row>
      <row><add number="gold" amount="100"/></row>
    </table>
    <table name="Battle" throw="d6"><row on="1-6"><lose who="attacker" share="5"/></row></table>
    <set name="combat.table" value="Battle"/>
  </rules>
  <map grid="square" columns="14" rows="9">
    <town name="Rome" at="C2" holder="Rome"/>
    <town name="Halle" at="K2" holder="French"/>
  </map>
  <side name="French" entry="N1">
    <army name="Grand Army">
      <headquarters commander="Soubise" at="N2"/>
      <formation name="1 Corps" at="N2"><infantry strength="8000"/><artillery strength="600" guns="20"/></formation>
      <formation name="2 Corps" at="N6"><infantry strength="4000"/></formation>
    </army>
    <formation name="Reserve"><infantry strength="4000"/></formation>
  </side>
  <side name="Rome"><formation name="Legion" at="A9"><infantry strength="4000"/></formation></side>
</campaign>)";

class HouseRulings : public testing::Test {
protected:
    /// What the umpire is told, or else why it is refused.
    std::string answer_to(const std::string& ruling) {
        try {
            game.rule(ruling);
        } catch (const BadInput& refused) {
            return replace_all(refused.diagnostics().front().message, '"' + ruling + "\": ", "");
        }
        return events_of<Ruled>(game.events()).back()->text;
    }

    kit::Sandbox game{ruled_campaign};
};

TEST_F(HouseRulings, ChangeANumberInAnyOfTheirWordings) {
    const std::vector<std::tuple<std::string, std::string, std::string, int>> cases{
        {"set will of French to 80", "will", "French", 80},
        {"French will is 81", "will", "French", 81},
        {"The will of the French is now 82.", "will", "French", 82},
        {"the French side's will falls by two", "will", "French", 80},
        {"French have 90 will", "will", "French", 90},
        {"set will of the people of French to 9", "will of the people", "French", 9},
        {"set weather to rain because it is May", "weather", "", 1},
        {"the weather is Deep Snow", "weather", "", 2},
        {"add 5 to gold of Rome", "gold", "Rome", 25},
        {"take 6 from Rome's gold", "gold", "Rome", 19},
        {"give 1,000 gold to Rome", "gold", "Rome", 1019},
        {"give Rome 1 gold", "gold", "Rome", 1020},
        {"Rome pays 1020 gold", "gold", "Rome", 0},
        {"take 3 gold from Rome", "gold", "Rome", -3},
        {"set gold of Rome to -7", "gold", "Rome", -7},
        {"Rome gains ten gold", "gold", "Rome", 3},
        {"fatigue of II Corps is 4", "fatigue", "2 Corps", 4},
        {"2 Corps fatigue is 3", "fatigue", "2 Corps", 3},
        {"2 Corps loses 1 fatigue", "fatigue", "2 Corps", 2},
        {"raise unrest at Halle by 3", "unrest", "Halle", 3},
        {"lower the unrest in K2 by 1", "unrest", "Halle", 2},
    };
    for (const auto& [ruling, number, owner, value] : cases) {
        const std::string answer = answer_to(ruling);
        EXPECT_EQ(game.number(number, owner), value) << ruling << ": " << answer;
    }
}

TEST_F(HouseRulings, TakeAnArmyForEachOfItsFormations) {
    game.rule("add 2 to fatigue of Grand Army");
    EXPECT_EQ(game.number("fatigue", "1 Corps"), 3);
    EXPECT_EQ(game.number("fatigue", "2 Corps"), 3);
    EXPECT_EQ(game.number("fatigue", "Reserve"), 1);
}

TEST_F(HouseRulings, KeepANumberWithinItsBounds) {
    EXPECT_EQ(answer_to("add 500 to will of French"), "The will of the French side is 200, and can go no higher.");
    EXPECT_EQ(answer_to("set will of French to -1"), "will cannot be less than 0.");
}

TEST_F(HouseRulings, LeaveTheOtherRulingsAsTheyWere) {
    game.rule("the artillery of 1 Corps loses 2 guns");
    EXPECT_EQ(game.piece("1 Corps").units.back().guns_left(), 18);
    game.rule("add 4 guns to French");
    EXPECT_EQ(game.number("guns", "French"), 4);
    game.rule("2 Corps is at N7");
    EXPECT_EQ(game.piece("2 Corps").at, game.place("N7"));
    game.rule("set supplies of 2 Corps to 2");
    EXPECT_EQ(game.piece("2 Corps").supplies, 2);
    game.rule("take 2 Corps off the map");
    EXPECT_FALSE(game.piece("2 Corps").at);
}

TEST_F(HouseRulings, AreToldOnlyToThoseWhoKnowTheNumber) {
    for (const char* ruling :
         {"French will is 5", "French gold is 5", "unrest at Halle is 5", "throw on Loan for French"}) {
        game.rule(ruling);
    }
    EXPECT_EQ(events_of<Ruled>(game.view(Audience::of(SideKey{"French"})).events).size(), 2U);
    EXPECT_EQ(events_of<Ruled>(game.view(Audience::of(SideKey{"Rome"})).events).size(), 1U);
}

TEST_F(HouseRulings, AreRefusedWithTheCure) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"set fatige of 1 Corps to 2", R"("fatige of 1 Corps" is not one of your numbers. Did you mean "fatigue"?)"},
        {"set will to 80", R"(will is kept for each side. Say which, as in "will of French".)"},
        {"Frensh will is 80", R"(will is kept for each side, and there is no side "Frensh". Did you mean "French"?)"},
        {"set weather of French to rain", R"(there is one weather for the whole campaign, so leave out "French".)"},
        {"set weather to rein", R"(weather cannot be "rein". Did you mean "rain"?)"},
        {"add 2.5 to gold of Rome", R"("2.5" is not a whole number.)"},
        {"French lose -5 gold", R"(to take away -5 would add 5. Leave out the minus sign, or use "add".)"},
        {"throw on Wether", R"("Wether" is not one of your tables. Did you mean "Weather"?)"},
        {"throw high on Weather", R"("high" is not a throw. Give what yours came to, as a whole number, or leave it )"
                                  "out to have the dice thrown for you."},
        {"throw on Riot for Hale", R"("Hale" is not a side, a formation or a place. Did you mean "Halle"?)"},
        {"throw on Riot",
         R"(Riot is thrown on for a formation or a place. Say which, as in "throw on Riot for NAME".)"},
        {"throw on Hunt for Food for Reserve", "Reserve is off the map. Place it first."},
        {"draw card 3 from Chance for French", "Chance has no card 3."},
    };
    for (const auto& [ruling, refusal] : cases) {
        EXPECT_EQ(answer_to(ruling), refusal);
    }
    EXPECT_THAT(answer_to("throw on Battle for 1 Corps"), HasSubstr("Battle cannot be used by hand"));
    EXPECT_THAT(answer_to("set fatigue of Soubise to 2"), HasSubstr("house rules are for formations"));
}

TEST_F(HouseRulings, TakeTheUmpiresOwnThrowForAnySubject) {
    EXPECT_EQ(answer_to("throw 7 on Weather"), "Weather is thrown on, with your own 7. Weather: row 7-12.");
    EXPECT_EQ(game.number("weather"), 2);
    game.rule("roll a 4 on the Hunt for Food table for 2 Corps");
    EXPECT_EQ(game.number("fatigue", "2 Corps"), 5);
    game.rule("throw 3 on Loan for Rome");
    EXPECT_EQ(game.number("gold", "Rome"), 23);
    game.rule("throw 2 on Riot at Rome");
    EXPECT_EQ(game.number("unrest", "C2"), 2);
}

TEST_F(HouseRulings, ShowTheDiceThatTheyThrew) {
    const std::string answer = answer_to("throw on Loan for French");
    const int thrown = game.number("gold", "French") - 20;
    EXPECT_EQ(answer, "Loan is thrown on for the French side. Loan: d6 came to " + std::to_string(thrown) +
                          ", which is row 1-6.");
    EXPECT_THAT(answer_to("throw on Weather"),
                testing::ContainsRegex(R"(2d6 came to [0-9]+ \(dice [1-6] and [1-6]\))"));
}

TEST_F(HouseRulings, TakeTheUmpiresOwnCardOutOfItsDeck) {
    for (int round = 1; round <= 4; ++round) {
        kit::Sandbox fresh(replace_all(std::string(ruled_campaign), "\"ruled\"", '"' + std::to_string(round) + '"'));
        fresh.rule("draw card 2 from Chance for French");
        fresh.rule("draw a card from the Chance deck for French");
        EXPECT_EQ(fresh.number("gold", "French"), 121);
    }
}

TEST(HouseRulingsByCommand, AreKeptInAJournalThatVerifies) {
    const Umpire umpire("");
    umpire.campaign.write("campaign.xml", ruled_campaign);
    umpire.play(1);
    EXPECT_THAT(umpire.expect(0, {"ruling", "throw 3 on Weather"}), HasSubstr("row 2-6"));
    EXPECT_THAT(umpire.expect(0, {"ruling", "throw on Loan for Rome"}), HasSubstr(R"(For the place, write "at Rome")"));
    umpire.succeed({"ruling", "take 30 from gold of French"});
    umpire.play(1);
    umpire.succeed({"verify"});
}

} // namespace
} // namespace vedette
