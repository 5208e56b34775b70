#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/formats/catalogue.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/umpire.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using testing::ElementsAre;

/// A campaign's folder, whose own rules begin on line 3.
class Borrowing : public testing::Test {
protected:
    void lend(const std::string& name, const std::string& parts) const {
        folder.write("templates/house/" + name + ".xml", "<ready-rule>\n" + parts + "</ready-rule>");
    }

    std::string messages_for(const std::string& own, const std::string& base = "1813") {
        folder.write("campaign.xml", fmt::format(R"(<campaign name="Test" start="1813-05-01" seed="test">
<rules base="{}">
{}</rules><map columns="5" rows="5"/><side name="A"/><side name="B"/></campaign>)",
                                                 base, own));
        Diagnostics found;
        version = read_campaign(folder.path(), found);
        std::vector<std::string> lines;
        for (const Diagnostic& each : found.all()) {
            if (each.where.line > 0) { // The rest is advice on a campaign with no armies.
                lines.push_back(to_string(each));
            }
        }
        return join(lines, "\n");
    }

    const house::Rules& rules() const { return *version.value().campaign->rules.house; }
    std::string formula(const std::string& name) const {
        const house::NamedFormula* named = house::called(rules().formulas, name);
        return named != nullptr ? named->formula.text : "none";
    }

    kit::Folder folder;
    std::optional<Version> version;
};

const std::string borrowed_tax = R"(<number name="gold" for="side"/>
<formula name="tax rate" is="5"/>
<rule name="Tax" when="night" for="side"><add number="gold" amount="tax_rate"/></rule>
<rule name="Theft" when="night" for="side"><add number="gold" amount="-1"/></rule>)";

TEST_F(Borrowing, AReplacementWinsWhereverItIsWritten) {
    lend("tax", borrowed_tax);
    for (const char* own : {R"(<use name="Tax"/><formula name="Tax_Rate" is="7"/>)",
                            R"(<formula name="tax rate" is="7"/><use name="tax"/>)"}) {
        ASSERT_EQ(messages_for(own), "");
        EXPECT_EQ(formula("tax rate"), "7");
    }
}

TEST_F(Borrowing, AReplacedRuleKeepsItsTurn) {
    lend("tax", borrowed_tax);
    ASSERT_EQ(messages_for(R"(<use name="tax"/><rule name="tax" when="dawn" for="side"><win/></rule>)"), "");
    EXPECT_THAT(house::names_among(rules().rules), ElementsAre("tax", "Theft"));
}

TEST_F(Borrowing, ANumberMayTakeThePlaceOfAFormula) {
    lend("tax", borrowed_tax);
    ASSERT_EQ(messages_for(R"(<use name="tax"/><number name="tax rate" for="side"/>)"), "");
    EXPECT_EQ(formula("tax rate"), "none");
}

TEST_F(Borrowing, AStoredVersionNeedsNoFile) {
    lend("tax", borrowed_tax);
    ASSERT_EQ(messages_for(R"(<use name="tax" without="theft"/>)"), "");
    folder.remove("templates");
    version = read_version(version.value().text, "version.xml");
    EXPECT_THAT(house::names_among(rules().rules), ElementsAre("Tax"));
    EXPECT_THAT(version->text, testing::Not(testing::HasSubstr("<use")));
}

TEST_F(Borrowing, ACampaignsOwnFileComesFirstAndMayBuildOnVedettes) {
    lend("fatigue", R"(<formula name="tired" is="1"/>)");
    ASSERT_EQ(messages_for(R"(<use name="fatigue"/>)"), "");
    EXPECT_EQ(formula("worn out"), "none");

    lend("fatigue", R"(<formula name="tired" is="1"/><use name="fatigue"/>)");
    ASSERT_EQ(messages_for(R"(<use name="fatigue"/>)"), "");
    EXPECT_EQ(formula("tired"), "1");
    EXPECT_EQ(formula("worn out"), "fatigue >= 9");
}

TEST_F(Borrowing, RuleSetsHaveHouseRulesAndEachOverrulesItsBase) {
    lend("tax", borrowed_tax);
    folder.write("templates/rules/club.xml", R"(<rule-set base="1813"><formula name="tax rate" is="6"/><use name="tax"/>
        <set name="fords.open" value="no" if="day above 3"/></rule-set>)");
    folder.write("templates/rules/mine.xml", R"(<rule-set base="club"><formula name="tax rate" is="7"/></rule-set>)");
    ASSERT_EQ(messages_for("", "club"), "");
    EXPECT_EQ(formula("tax rate"), "6");
    EXPECT_EQ(rules().conditionals.size(), 1);
    ASSERT_EQ(messages_for("", "mine"), "");
    EXPECT_EQ(formula("tax rate"), "7");
    ASSERT_EQ(messages_for(R"(<formula name="tax rate" is="8"/>)", "mine"), "");
    EXPECT_EQ(formula("tax rate"), "8");
    EXPECT_EQ(messages_for(R"(<use name="tax"/>)", "mine"),
              R"(campaign.xml:3: "tax" is used already, at templates/rules/club.xml:1. Take this line out.)");
}

TEST_F(Borrowing, ARuleSetsPlainSettingBeatsThoseOfTheReadyRulesBeneathIt) {
    lend("wagons", R"(<set name="supply.carried" value="7"/>)");
    for (const auto& [club, mine, own, carried] :
         {std::tuple(R"(<use name="wagons"/>)", "", "", "7"),
          {R"(<set name="supply.carried" value="8"/><use name="wagons"/>)", "", "", "8"},
          {R"(<use name="wagons"/>)", R"(<set name="supply.carried" value="9"/>)", "", "9"},
          {R"(<set name="supply.carried" value="8"/>)", R"(<use name="wagons"/>)", "", "7"},
          {R"(<formula name="x" is="1"/>)", R"(<set name="supply.carried" value="9"/>)", R"(<use name="wagons"/>)",
           "7"},
          {R"(<use name="wagons"/>)", R"(<set name="supply.carried" value="9"/>)",
           R"(<set name="supply.carried" value="6"/>)", "6"}}) {
        folder.write("templates/rules/club.xml", fmt::format(R"(<rule-set base="1813">{}</rule-set>)", club));
        folder.write("templates/rules/mine.xml", fmt::format(R"(<rule-set base="club">{}</rule-set>)", mine));
        ASSERT_EQ(messages_for(own, "mine"), "");
        const Settings settings = version.value().campaign->rules.on_day(1);
        EXPECT_EQ(settings.spelling(*find_setting("supply.carried")), carried) << club << mine << own;
    }
}

TEST_F(Borrowing, NamesWhatIsNotThere) {
    lend("tax", borrowed_tax);
    EXPECT_EQ(messages_for(R"(<use name="fatige"/>)"),
              R"(campaign.xml:3: there is no ready rule "fatige". Did you mean "fatigue"?)");
    EXPECT_EQ(messages_for(R"(<use name="tax" without="Thefts"/>)"),
              R"(campaign.xml:3: tax has nothing called "Thefts". Did you mean "Theft"?)");
    EXPECT_THAT(messages_for("<use/>"), testing::StartsWith("campaign.xml:3: <use> "));
    EXPECT_THAT(messages_for(R"(<use name="../rules/1813"/>)"), testing::HasSubstr("there is no ready rule"));
}

TEST_F(Borrowing, WarnsOfAReplacementThatMissesItsMark) {
    lend("tax", borrowed_tax);
    EXPECT_EQ(
        messages_for(R"(<use name="tax"/><formula name="tax rates" is="7"/>)"),
        R"(campaign.xml:3: warning: no rule uses the formula "tax rates". If it is to take the place of "tax rate", give it that name.)");
    EXPECT_EQ(messages_for(R"(<use name="tax"/><formula name="tax rates" is="7"/><formula name="x" is="tax_rates"/>)"),
              "");
}

TEST_F(Borrowing, TwoReadyRulesMayNotQuarrelOverAName) {
    lend("tax", borrowed_tax);
    lend("toll", "<number name=\"gold\" for=\"side\"/>\n<formula name=\"tax rate\" is=\"1\"/>");
    const std::string both = R"(<use name="tax"/><use name="toll"/>)";
    EXPECT_EQ(
        messages_for(both),
        R"(templates/house/toll.xml:3: "tax rate" is also in templates/house/tax.xml, at line 3, and is different there. Write your own in <rules>, or add without="tax rate" to one <use>.)");
    EXPECT_EQ(messages_for(both + R"(<formula name="tax rate" is="2"/>)"), "");
    EXPECT_EQ(messages_for(R"(<use name="tax"/><use name="toll" without="tax rate"/>)"), "");
}

TEST_F(Borrowing, AMistakeIsShownInTheFileThatHasIt) {
    lend("tax", borrowed_tax + "\n<formula name=\"tax rate\" is=\"6\"/>");
    EXPECT_EQ(
        messages_for(R"(<use name="tax"/>)"),
        R"(templates/house/tax.xml:6: there is already something called "tax rate", at templates/house/tax.xml:3. Give one another name.)");
    folder.write("templates/house/tax.xml", "<rules/>");
    EXPECT_EQ(messages_for(R"(<use name="tax"/>)"),
              "templates/house/tax.xml:1: this file should begin with <ready-rule>, not <rules>.");
    folder.write("templates/house/tax.xml", R"(<ready-rule titel="Tax"/>)");
    EXPECT_THAT(messages_for(R"(<use name="tax"/>)"), testing::ContainsRegex("^templates/house/tax.xml:1: .*titel"));
    folder.write("templates/house/tax.xml", "<ready-rule>");
    EXPECT_THAT(messages_for(R"(<use name="tax"/>)"), testing::StartsWith("templates/house/tax.xml:1: "));
    EXPECT_FALSE(version);
}

TEST_F(Borrowing, RingsAndLongChainsEnd) {
    lend("one", R"(<use name="two"/>)");
    lend("two", R"(<use name="one"/>)");
    EXPECT_EQ(messages_for(R"(<use name="one"/>)"),
              R"(templates/house/two.xml:2: "one" is used already, at campaign.xml:3. Take this line out.)");
    for (int link = 1; link < 20; ++link) {
        lend(fmt::format("link{}", link), fmt::format(R"(<use name="link{}"/>)", link + 1));
    }
    EXPECT_EQ(messages_for(R"(<use name="link1"/>)"),
              "templates/house/link16.xml:2: ready rules use each other over 16 deep, which is the limit.");
}

TEST_F(Borrowing, FollowsNoLinkOutOfTheFolder) {
    const kit::Folder elsewhere;
    elsewhere.write("tax.xml", "<ready-rule/>");
    lend("other", "");
    std::filesystem::create_symlink(elsewhere.path() / "tax.xml", folder.path() / "templates/house/tax.xml");
    messages_for(R"(<use name="tax"/>)");
    Diagnostics found;
    EXPECT_FALSE(read_campaign(folder.path(), found));
    EXPECT_THAT(found.text(), testing::HasSubstr("templates/house/tax.xml: this is a link to a file outside"));
}

TEST(ACampaignsOwnReadyRule, IsNoTemplateAndIsNotNeededToVerify) {
    Umpire umpire;
    umpire.hide_programs();
    umpire.campaign.write("templates/house/tax.xml", "<ready-rule>" + borrowed_tax + "</ready-rule>");
    umpire.set("fords.open", "yes");
    umpire.campaign.edit("campaign.xml", "</rules>", R"(<use name="tax"/></rules>)");
    EXPECT_THAT(umpire.expect(0, {"check"}), testing::Not(testing::HasSubstr("tax.xml")));
    umpire.play(1);
    umpire.campaign.remove("templates");
    umpire.campaign.edit("campaign.xml", R"(<use name="tax"/>)", "");
    umpire.succeed({"verify"});
}

} // namespace
} // namespace vedette
