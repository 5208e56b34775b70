#include "tests/unit/house/core/trial.hpp"

#include <fmt/core.h>

namespace vedette::trial {
namespace {

struct Slip {
    std::string rules;
    int line;
    std::string message;
};

void expect_alone(const std::vector<Slip>& slips) {
    for (const Slip& slip : slips) {
        EXPECT_EQ(mistakes_in(slip.rules), fmt::format("campaign.xml:{}: {}", slip.line, slip.message));
    }
}

/// With its effects on line 3.
std::string night_rule(std::string_view level, std::string_view effects) {
    return fmt::format("<number name=\"will\" for=\"side\"/><rule name=\"R\" when=\"night\" for=\"{}\">\n{}</rule>",
                       level, effects);
}

TEST(CheckOfHouseRules, GivesTheNearestName) {
    expect_alone({
        {night_rule("side", R"(<add number="will" amount="1 + wil"/>)"), 3,
         R"(in amount="1 + wil", at letter 5: there is nothing called "wil". Did you mean "will"?)"},
        {night_rule("side", R"(<add number="wlil" amount="1"/>)"), 3,
         R"(there is no number "wlil". Did you mean "will"?)"},
        {night_rule("side", R"x(<win if="holds('Prage')"/>)x").insert(0, "\n"), 4,
         R"x(in if="holds('Prage')", at letter 7: there is no place called "Prage". Did you mean "Prague"?)x"},
        {night_rule("side", R"x(<win if="is('Prusian')"/>)x"), 3,
         R"x(in if="is('Prusian')", at letter 4: nobody is called 'Prusian'. Did you mean "Prussian"?)x"},
        {night_rule("formation", R"x(<halt if="in('wods')"/>)x"), 3,
         R"x(in if="in('wods')", at letter 4: there is no ground 'wods'. Did you mean "woods"?)x"},
        {night_rule("side", R"(<win who="Austrain"/>)"), 3,
         R"(there is no side, formation or place "Austrain". Did you mean "Austrian"?)"},
        {night_rule("side", R"(<throw table="Weather"/>)"), 3, R"(there is no table "Weather". Add a <table>.)"},
        {night_rule("formation", R"(<raise like="Militia"/>)"), 3,
         R"(there is no pattern "Militia". Add a <pattern>.)"},
        {night_rule("side", R"(<tell>It is {wil}.</tell>)"), 3,
         R"(in "wil", at letter 1: there is nothing called "wil". Did you mean "will"?)"},
    });
}

TEST(CheckOfHouseRules, FindsWhatASubjectCannotHave) {
    expect_alone({
        {night_rule("side", R"(<win if="1 + marched"/>)"), 3,
         R"(in if="1 + marched", at letter 5: marched can be asked only of a formation, and here it is asked of a side.)"},
        {night_rule("campaign", R"(<tell to="all">{will}</tell>)"), 3,
         R"(in "will", at letter 1: will can be asked only of a side, and here it is asked of the campaign.)"},
        {night_rule("formation", R"(<halt if="attacker.strength"/>)"), 3,
         R"(in if="attacker.strength", at letter 1: there is no attacker here. Only a results table, or a rule with when="battle", has one.)"},
        {night_rule("formation", R"(<halt who="old-holder"/>)"), 3,
         R"(there is no old holder here. Only a rule with when="capture" has one.)"},
        {night_rule("side", "<halt/>"), 3,
         R"(<halt> is for a formation, and here it is for a side. Say whom it is for, as in who="French".)"},
        {night_rule("side", "<take/>"), 3, R"(<take> needs a place. Add place="…".)"},
        {night_rule("side", R"(<take place="Tabor"/>)"), 3,
         "nobody can hold Tabor. Give it a holder or numbers in the map, or add it to <victory>."},
        {night_rule("side", "<again/>"), 3,
         R"(<again> belongs in a table's row. To use a table, write <throw table="…"/>.)"},
        {night_rule("side", R"(<throw table="T"/>)") + "\n" +
             R"(<table name="T" throw="marched"><row on="1"/></table>)",
         4,
         R"(in throw="marched", at letter 1: marched can be asked only of a formation, and here it is asked of a side.)"},
        {R"(<set name="fords.open" value="no" if="hungry"/>)", 2,
         R"(in if="hungry", at letter 1: hungry can be asked only of a formation, and here it is asked of the campaign.)"},
        {R"(<set name="fog" value="none" if="day = 2"/>)", 2, "fog cannot depend on a condition. Take out the if."},
    });
}

TEST(CheckOfHouseRules, FindsANamedFormulaThatDoesNotFitWhereItIsNamed) {
    const std::string sky =
        R"x(<number name="weather" for="campaign" words="fair, rain"/><formula name="sky" is="if(d6 > 3, 'fair', 'rian')"/>)x";
    expect_alone({
        {sky + night_rule("campaign", R"(<make number="weather" value="sky"/>)"), 3,
         R"(in value="sky", at letter 1: 'rian' is text, and a number is needed here. Did you mean "rain"?)"},
        {R"(<formula name="nerve" is="side.will"/>)" + night_rule("side", R"(<win if="Austrian.nerve"/>)"), 3,
         R"(in if="Austrian.nerve", at letter 1: this formula uses "side.", so it cannot be asked of Austrian. Write it out here.)"},
        {R"(<formula name="nerve" is="wil"/>)" + night_rule("side", R"(<win if="nerve"/>)"), 2,
         R"(in is="wil", at letter 1: there is nothing called "wil". Did you mean "will"?)"},
    });
    EXPECT_EQ(mistakes_in(sky + night_rule("side", "<tell>{sky}</tell>")), "");
}

TEST(CheckOfHouseRules, FindsGapsOverlapsAndRings) {
    const auto table = [](std::string_view name, std::string_view rows) {
        return fmt::format("<table name=\"{}\" throw=\"d6\">{}</table>\n", name, rows);
    };
    expect_alone({
        {table("A", "<row on=\"1-2\"/>\n<row on=\"5 or more\"/>"), 3,
         R"(the table A has no row for 3 to 4. If nothing happens then, add <row on="3 to 4"/>.)"},
        {table("A", "<row on=\"-5 to 4\"/>\n<row on=\"4–6\"/>"), 3,
         "the table A has two rows for 4: this, and the one on line 2. Give it to one."},
        {table("A", ""), 2, R"(the table A has no rows. Add some, as in <row on="1-6"/>.)"},
        {table("A", R"(<row on="some"/>)"), 2,
         R"(on cannot be "some". Give whole numbers, as in "3", "2-4", "-5 to -4" or "6 or more".)"},
        {table("A", R"(<row on="1"><throw table="A"/></row>)"), 2,
         "the table A throws on itself. Write <again/> for that."},
        {table("A", R"(<row on="1"><throw table="B"/></row>)") + table("B", R"(<row on="1"><throw table="A"/></row>)"),
         3, "the tables A and B throw on each other in a ring. Take out one <throw>."},
        {R"(<table name="A" deck="yes"><row/></table>)" + night_rule("side", R"(<throw table="A" plus="1"/>)"), 3,
         "A is a deck, so nothing can be added to its throw. Take out the plus."},
        {R"(<formula name="a" is="1 + a"/>)", 2,
         R"(in is="1 + a", at letter 5: these formulas name each other in a ring: a and a again.)"},
    });
}

TEST(CheckOfHouseRules, NamesEachLimit) {
    std::string chain;
    std::string doublings = R"(<formula name="f0" is="1"/>)";
    for (int link = 0; link < 16; ++link) {
        chain += fmt::format("<table name=\"T{}\" throw=\"1\"><row on=\"1\"><throw table=\"T{}\"/></row></table>\n",
                             link, link + 1);
        doublings += link < 11 ? fmt::format("\n<formula name=\"f{0}\" is=\"f{1} + f{1}\"/>", link + 1, link) : "";
    }
    expect_alone({
        {chain + R"(<table name="T16" throw="1"><row on="1"/></table>)", 2,
         "tables throw on each other over 16 deep from here, which is the limit."},
        {doublings, 13,
         R"(in is="f10 + f10", at letter 7: with the formulas that it names, this has over 5,000 parts, which is the limit.)"},
        {R"(<table name="A" deck="yes"><row on="1 or more"/></table>)", 2,
         "this deck has over 1,000 cards, which is the limit."},
    });
}

TEST(CheckOfHouseRules, FindsMistakesInNumbers) {
    expect_alone({
        {R"(<number name="strength" for="side"/>)", 2,
         R"("strength" means something in formulas already. Choose another name.)"},
        {R"(<number name="will" for="side" most="5" start="6"/>)", 2,
         "will cannot start at 6, because it is never more than 5."},
        {R"(<number name="will" for="side" least="6" most="5"/>)", 2, "least is more than most. Swap them."},
        {"<number name=\"will\" for=\"side\"/>\n<formula name=\"Will\" is=\"1\"/>", 3,
         R"(there is already something called "Will", at campaign.xml:2. Give one another name.)"},
    });
}

} // namespace
} // namespace vedette::trial
