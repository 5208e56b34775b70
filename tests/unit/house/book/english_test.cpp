#include "pipeline/house/binding.hpp"
#include "pipeline/house/english/phrasebook.hpp"
#include "pipeline/house/vocabulary.hpp"
#include "tests/kit/sandbox/sandbox.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

std::string in_english(const std::string& typed) {
    static const kit::Sandbox game(kit::FolderRef(data_folder() / "tests/cases/house-everything").read("campaign.xml"));
    const Campaign& campaign = game.campaign();
    Diagnostics found;
    house::Formula formula = house::read_formula("", typed, {}, found).value();
    house::bind(formula, *campaign.rules.house, {*campaign.theatre, campaign.pieces}, found, {.may_be_text = true});
    EXPECT_EQ(found.text(), "") << typed;
    house::Phrasebook phrasebook(*campaign.rules.house, *campaign.theatre, true);
    phrasebook.speak_of(Level::formation);
    const house::Term term = house::Term::of(formula);
    return house::is_a_question(formula.expression) ? phrasebook.condition(term) : phrasebook.amount(term);
}

TEST(FormulasInEnglish, KeepTheirMeaning) {
    for (const auto& [formula, english] : std::vector<std::pair<std::string, std::string>>{
             {"marched >= 3 and not(hungry)", "it marched at least 3 steps and it was fed"},
             {"not(fought and marched > 0)", "it did not fight or it did not march"},
             {"forced and (fought or hungry)", "it forced its march and (it fought or it went hungry)"},
             {"not(loot >= 2)", "its loot is less than 2"},
             {"2 / 3 >= odds", "the odds are at most 2 ÷ 3"},
             {"weather != 'rain'", "the weather is not rain"},
             {"month >= 11 or month < 3", "the month is November or later or the month is before March"},
             {"enemies(1) = 0", "it has no enemy within 1 step"},
             {"holds('Austrian', 'Prague, Aussig')", "the Austrian side holds Aussig and Prague"},
             {"gold - (loot - 2)", "its side's gold − (its loot − 2)"},
             {"(2d6 + 1) * 1000 / (2 * loot)", "(2d6 + 1) × 1,000 ÷ (2 × its loot)"},
             {"d6 + floor(odds) - attacker.loot", "d6 + (the odds, rounded down) − the attacker's loot"},
             {"strength * 10%", "its strength × 10%"},
             {"if(fought, 2, if(forced, -1, 5))", "2 if it fought, or else −1 if it forced its march, and otherwise 5"},
             {"d6 + entrenched", "d6 + (1 if it is dug in)"},
             {"if(fought, loot + 1, 0)", "its loot + 1 if it fought, and otherwise 0"},
             {"3 * if(fought, 2)", "3 × (2 if it fought, and otherwise 0)"},
             {"d6 - if(fought, 2, 0)", "d6 − (2 if it fought)"},
             {"enemies(0) > 0", "it has an enemy in the same place"},
             {"d6 + unrest", "a secret amount"},
             {"fought and unrest > 2", "a secret condition is met"}}) {
        EXPECT_EQ(in_english(formula), english);
    }
}

TEST(FormulasInEnglish, HaveWordsForEveryFactAndFunction) {
    for (const house::FactDeclaration& each : house::declared_facts()) {
        EXPECT_TRUE(house::has_english(each.fact)) << each.name << " needs a line in fact_phrases.cpp";
    }
    for (const house::FunctionDeclaration& each : house::declared_functions()) {
        const std::string english = in_english(std::string(each.name) + (each.most > 1 ? "(loot, gold)" : "(loot)"));
        EXPECT_THAT(english,
                    testing::AllOf(HasSubstr("its loot"), testing::Not(HasSubstr(std::string(each.name) + '('))));
    }
}

TEST(TheRulebook, TellsTheUmpiresOwnRulesAndHisResultsTable) {
    const std::string book = Umpire("tests/cases/house-rules").succeed({"rules", "--book"}).out;
    for (const char* passage :
         {"Its fatigue rises by 1 if it marched at least 3 steps, or else falls by 2 if it did not march.",
          "When a formation takes a place, if the place's worth is more than 0:",
          "The former holder's will falls by the place's worth.",
          "| Its fatigue is at least 2 | The squares that a corps marches in a turn will be 2 by road, 2 across",
          "Write “forage” or “live off the land”.", "| 2 to 6 | Nothing happens. |",
          "| 3 or less | The defender wins the battle. The attacker loses 10% of its strength. |",
          "A battle is settled by the table “Battle”"}) {
        EXPECT_THAT(book, HasSubstr(passage));
    }
    EXPECT_THAT(book, testing::Not(testing::AnyOf(HasSubstr("brigade by brigade"), HasSubstr("The brigade game"))));
}

TEST(TheRulebook, NamesMonthsAndSharesAsAPlayerWould) {
    const Umpire umpire;
    umpire.campaign.edit("campaign.xml", "</rules>", R"xml(<table name="Cold" throw="month">
        <row on="2-3"><lose men="(strength * 2 + d100 - 1) / 100"/><tell>{if(town, 'Snug', 'Cold')} at {place}.</tell></row>
        <row on="4-12"/></table></rules>)xml");
    EXPECT_THAT(umpire.succeed({"rules", "--book"}).out,
                HasSubstr("| January, February, March | It loses 2% of its strength, rounded by a die. "
                          "Its commander is told: “\\[Snug / Cold\\] at \\[place\\].” |"));
}

TEST(TheRulebook, LeavesNothingOutOfAnEffect) {
    const Umpire umpire;
    umpire.set("stacking.most", "100000");
    umpire.set("supply.range", "0");
    umpire.campaign.edit("campaign.xml", "</rules>", R"xml(<number name="mud" for="campaign"/>
        <rule name="Aftermath" when="battle"><make number="mud" value="if(won, mud + 1, 0)"/>
          <make number="mud" value="beaten"/><make number="mud" value="D6"/><add number="mud" amount="won"/>
          <recover men="losses * 70%"/><rumour at="Magdeburg" strength="2000"/></rule></rules>)xml");
    const std::string book = umpire.succeed({"rules", "--book"}).out;
    for (const char* passage :
         {"The mud becomes the mud + 1 if it won, and otherwise 0.", "becomes 1 if it was beaten, and otherwise 0.",
          "The mud becomes a throw of d6.", "The mud rises by 1 if it won.",
          "It gets back 70% of its loss in the battle.", "a false report of it at Magdeburg, with a strength of 2,000.",
          "up to 100,000 men", "a depot in its own square."}) {
        EXPECT_THAT(book, HasSubstr(passage));
    }
}

TEST(ASetting, WithAPercentSignIsToldToLeaveItOut) {
    const Umpire umpire;
    umpire.set("movement.share", "50%");
    EXPECT_THAT(umpire.expect(1, {"check"}), HasSubstr(R"(cannot be "50%". Leave out the % sign.)"));
}

TEST(TheRulebook, PutsSettingsThatComeAndGoIntoEnglish) {
    const Umpire umpire;
    umpire.campaign.edit("campaign.xml", "</rules>", R"xml(<set name="fords.open" value="no" if="day = 2"/>
        <set name="fords.open" value="yes" if="day = 3"/><set name="movement.bridges-only" value="no" if="day = 4"/>
        <set name="movement.share" value="50" if="hungry"/><set name="supply.range" value="5" if="day = 5"/>
        <set name="supply.forage" value="2" if="day = 6" formation="4 French Corps"/>
        <pace arm="machine-guns" points="4" costs="road 1, open 2, woods 3, hills 3" if="day = 7"/></rules>)xml");
    const std::string book = umpire.succeed({"rules", "--book", "--as", "French"}).out;
    for (const char* passage :
         {"| The day's number is 2 | Fords cannot be crossed. |", "is 3 | Fords can be crossed. |",
          "| It is not so that rivers can be crossed only where a road bridges them. |",
          "| It went hungry | The percentage of its usual march that a formation can make will be 50. |",
          "| A corps can draw from a depot 5 squares away. |", "| For 4 French Corps alone. A corps that",
          "finds a day's food on a throw of 2 or less. |",
          "what each ground costs them will be 4 points: road 1, open 2"}) {
        EXPECT_THAT(book, HasSubstr(passage));
    }
}

TEST(TheRulebook, SaysWhenEveryMarchIsShortened) {
    const Umpire umpire;
    EXPECT_THAT(umpire.succeed({"rules", "--book"}).out, testing::Not(HasSubstr("of those steps")));
    umpire.set("movement.share", "50");
    EXPECT_THAT(umpire.succeed({"rules", "--book"}).out, HasSubstr("A formation has only 50% of those steps"));
}

TEST(TheRulebook, KeepsEverySecretThatTheUmpiresListShows) {
    const Umpire umpire;
    umpire.campaign.edit("campaign.xml", "</rules>", R"xml(
        <number name="zeal" for="side" start="7101" known-to="umpire"/>
        <number name="gold" for="side" start="7102"/>
        <formula name="treachery" is="zeal + 7103"/>
        <pattern name="Assassins"><infantry strength="7104"/></pattern>
        <rule name="Plot" when="night" for="formation" secret="yes" about="Whispers."><throw table="Daggers"/></rule>
        <table name="Daggers" throw="d6"><row on="1-6"><raise like="Assassins"/></row></table>
        <order name="bribe" secret="yes"><halt/></order>
        <rule name="Pay *day*" when="night" for="formation" if="treachery > 3 or ordered('bribe')">
          <add number="gold" amount="zeal"/><add number="zeal" amount="1"/><throw table="Omens"/>
          <tell to="umpire">Mutiny brews.</tell><tell>It is {zeal}.</tell>
        </rule>
        <table name="Omens" throw="d6" secret="yes"><row on="1-6"><tell>An owl.</tell></row></table>
        <set name="combat" value="results-table"/><set name="combat.table" value="Carnage"/>
        <table name="Carnage" throw="d6" secret="yes"><row on="1-6"><win who="attacker"/></row></table>
        <set name="supply.carried" value="17" if="zeal > 2"/>
        <set name="supply.carried" value="18" if="day > 2" side="Prussian"/>
        <set name="supply.carried" value="19" if="is('Prussian')"/>
        <set name="supply.carried" value="777" if="day > 2 and not(is('French'))"/>
      </rules>)xml");
    const std::string list = umpire.succeed({"rules"}).out;
    const std::string french = umpire.succeed({"rules", "--book", "--as", "French"}).out;
    const std::string everyones = umpire.succeed({"rules", "--book"}).out;
    for (const char* secret : {"zeal", "7,101", "7,102", "treachery", "7,103", "Assassins", "7,104", "Plot", "Whispers",
                               "Daggers", "bribe", "Omens", "Mutiny", "An owl", "Carnage", " 17", " 19", " 777"}) {
        EXPECT_THAT(list, HasSubstr(secret));
        const std::string rules =
            french.substr(french.find("## Battle")) + everyones.substr(everyones.find("## Battle"));
        EXPECT_THAT(rules, testing::Not(HasSubstr(secret)));
    }
    EXPECT_THAT(list, HasSubstr("supply.carried = 18"));
    EXPECT_THAT(french + everyones, testing::Not(HasSubstr("carry will be 18.")));
    EXPECT_THAT(french, HasSubstr("### Pay \\*day\\*\n\nAt night, for each formation, if a secret condition is met:"));
    EXPECT_THAT(umpire.succeed({"rules", "--book", "--as", "Prussian"}).out,
                testing::AllOf(HasSubstr("can carry will be 18."), HasSubstr("can carry will be 19.")));
    umpire.expect(2, {"rules", "--as", "French"});
}

TEST(TheListOfRules, HasHouseRulesAndConditionalSettingsAsJson) {
    const nlohmann::json rules = Umpire("tests/cases/house-rules").json({"rules"});
    EXPECT_EQ(rules["conditional_settings"][0]["if"], "fatigue >= 2");
    EXPECT_EQ(rules["conditional_settings"][0]["value"], "2 2 2");
    ASSERT_EQ(rules["house_rules"].size(), 9U);
    EXPECT_EQ(rules["house_rules"][5]["name"], "Collapse");
    EXPECT_EQ(rules["house_rules"][5]["effects"][0], "It is out of the campaign.");
}

TEST(ReadyRules, AreListedAndPrintedWithACampaignsOwn) {
    const Umpire umpire;
    const std::string ours = "<!-- Ours. -->\n<ready-rule title=\"Mud\" about=\"It sticks.\"/>\n";
    umpire.campaign.write("templates/house/mud.xml", ours);
    EXPECT_THAT(umpire.succeed({"rules", "--ready"}).out, HasSubstr("mud: Mud\n      It sticks.\n"));
    EXPECT_EQ(umpire.succeed({"rules", "--print", "Mud"}).out, ours);
    EXPECT_THAT(umpire.expect(1, {"rules", "--print", "mudd"}), HasSubstr("Did you mean \"mud\"?"));
    EXPECT_THAT(kit::run_vedette({"rules", "--ready"}).out,
                testing::AllOf(HasSubstr("fatigue: "), testing::Not(HasSubstr("Mud"))));
}

} // namespace
} // namespace vedette
