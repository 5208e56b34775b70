#include "pipeline/formats/rule_changes.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/reports/words/rule_words.hpp"
#include "pipeline/stages/edits/effects.hpp"
#include "pipeline/stages/edits/objections.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/umpire.hpp"
#include "tests/unit/house/core/trial.hpp"

namespace vedette::trial {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Replacements = std::vector<std::array<std::string, 2>>;

constexpr std::string_view rules_to_edit =
    R"x(<number name="gold" for="side" start="20"/><number name="worth" for="place" start="1"/>
<number name="plot" for="campaign" known-to="umpire"/><number name="pay" for="side" start="3"/>
<formula name="tithe" is="2"/><pattern name="Militia"><infantry strength="1000"/></pattern>
<rule name="Taxes" when="night" for="side"><add number="gold" amount="tithe"/><tell>Paid.</tell></rule>
<rule name="Sack" when="capture"><add number="worth" amount="4"/><raise like="Militia" at="Tabor"/></rule>
<rule name="Plot" when="night" for="campaign" secret="yes"><throw table="Chance"/></rule>
<table name="Chance" deck="yes" secret="yes"><row/><row/><row/></table>
<order name="forage" takes="place"><add number="supplies" amount="1"/></order>
<set name="supply.range" value="5" if="gold > 5"/><set name="supply.hunger" value="2" if="plot"/>)x";

/// An edit after a day on which the 1 Corps took Aussig, on its way to forage at Prague.
struct EditedCampaign {
    explicit EditedCampaign(const Replacements& replacements) {
        std::string text =
            replace_all(campaign_with(rules_to_edit), "<army ", R"(<player name="First" commands="Silesia"/><army )");
        kit::Sandbox game(text);
        const Place prague = game.place("Prague");
        game.order({{{{"1 Corps"}, {.verb = Verb::move, .goal = prague, .house = HouseOrder{"forage", prague}}}}});
        game.day();
        latest = {campaign_from_text(text), game.position()};
        for (const auto& [from, to] : replacements) {
            EXPECT_THAT(text, HasSubstr(from));
            text = replace_all(text, from, to);
        }
        next.version = campaign_from_text(text);
        next.position = carried_over(latest, next.version, found).value();
        const Edit edit(latest, next);
        object_to(edit, found);
        dawn = mustered(next.position, *next.version.campaign).position;
        said = effects_of(edit, dawn);
        View view = game.view(prussians);
        add_rule_changes(view, game.campaign().rules.on_day(1), next.version.campaign->rules.on_day(2), 2);
        told_to_players = replace_all(join(rule_changes_of(view), " "), "From 2 May, ", "");
    }

    Place place(std::string_view name) const { return next.version.campaign->map().find(name).value(); }
    int number(std::string_view name, const Owner& owner) const {
        return next.version.campaign->rules.house->number(name)->value_in(dawn.house.numbers, owner);
    }

    Snapshot latest;
    Snapshot next;
    Position dawn;
    Diagnostics found;
    std::vector<std::string> said;
    std::string told_to_players;
};

const Owner prussia{.side = SideKey{"Prussian"}};

TEST(AnEditOfHouseRules, IsToldToTheUmpireAndWithoutItsSecretsToThePlayers) {
    for (const auto& [from, to, to_umpire, to_players] : std::vector<std::array<std::string, 4>>{
             {"Paid.", "Paid in full.", R"(The house rule "Taxes" is changed.)",
              R"(the house rule "Taxes" is changed.)"},
             {R"(is="2")", R"(is="2.5")", R"(The house rule "Taxes" is changed.)",
              R"(the house rule "Taxes" is changed.)"},
             {R"(is="2")", R"x(is="( 2 )")x", "Nothing changes in play.", ""},
             {R"(strength="1000")", R"(strength="900")", R"(The house rule "Sack" is changed.)",
              R"(the house rule "Sack" is changed.)"},
             {R"(name="Plot" when="night")", R"(name="Plot" when="dawn")", R"(The house rule "Plot" is changed.)", ""},
             {R"(name="Taxes")", R"(name="Taxes" secret="yes")", R"(The house rule "Taxes" is changed.)",
              R"(the house rule "Taxes" is no longer in the rulebook.)"},
             {R"(known-to="umpire")", R"(known-to="umpire" most="9")", R"(The number "plot" is changed.)", ""},
             {"<formula ", R"(<number name="fame" for="side"/><formula )", R"(The number "fame" is new.)",
              R"(the number "fame" is new.)"},
             {"gold > 5", "gold > 6", R"(The condition on "supply.range" is changed.)",
              R"(the condition on "supply.range" is changed.)"},
             {R"(if="plot")", R"(if="plot > 1")", R"(The condition on "supply.hunger" is changed.)", ""}}) {
        const EditedCampaign edited({{from, to}});
        EXPECT_EQ(edited.said.back(), to_umpire);
        EXPECT_EQ(edited.told_to_players, to_players);
        EXPECT_EQ(edited.found.text(), "");
        EXPECT_EQ(edited.next.position.house, edited.latest.position.house);
    }
}

TEST(AnEditOfHouseRules, TellsPlayersOfNothingThatTheirRulebookLeavesOut) {
    const std::string omens = R"(<table name="Omens" throw="d6"><row on="1-6"><halt who="Prussian"/></row></table>)";
    for (const Replacements& edit : std::vector<Replacements>{
             {{"<row/><row/><row/></table>", R"(<row/><row/><row><throw table="Omens"/></row></table>)" + omens}},
             {{"<order ",
               R"(<rule name="Treason" when="dawn" for="side"><add number="plot" amount="1"/></rule><order )"}},
             {{"<tell>Paid.", R"(<add number="plot" amount="1"/><tell>Paid.)"}},
             {{"<order ", R"x(<set name="supply.range" value="9" if="is('Austrian')"/><order )x"}},
             {{"<order ", R"(<set name="supply.range" value="9" if="day > 1" from-day="9"/><order )"}}}) {
        const EditedCampaign edited(edit);
        EXPECT_THAT(edited.said.back(), testing::ContainsRegex("is (new|changed)")) << edit[0][1];
        EXPECT_EQ(edited.told_to_players, "") << edit[0][1];
    }
    EXPECT_EQ(EditedCampaign(Replacements{{"<order ", omens + "<order "}}).told_to_players,
              R"(the table "Omens" is new.)");
}

TEST(AnEditOfHouseRules, LeavesANumberInPlayAsItIsButWithinItsBounds) {
    const EditedCampaign restarted(Replacements{{R"(start="3")", R"(start="8")"}});
    EXPECT_EQ(restarted.number("pay", prussia), 3);
    EXPECT_THAT(
        restarted.found.text(),
        HasSubstr(
            R"(pay is already in play, so a new start is only for newcomers. To change it, rule "set pay of Austrian to 8".)"));
    const EditedCampaign listed(Replacements{{R"(<side name="Prussian")", R"(<side name="Prussian" numbers="pay 5")"}});
    EXPECT_EQ(listed.number("pay", prussia), 3);
    EXPECT_THAT(listed.found.text(), HasSubstr("set pay of Prussian to 5"));
    EXPECT_EQ(EditedCampaign(Replacements{{R"(start="20")", R"(start="20" most="21")"}}).number("gold", prussia), 21);
    const EditedCampaign founded(
        Replacements{{"<terrain ", R"(<town name="Kolin" at="L5" numbers="worth 6"/><terrain )"}});
    EXPECT_EQ(founded.number("worth", {.place = founded.place("Kolin")}), 6);
    EXPECT_EQ(founded.found.text(), "");
}

TEST(AnEditOfHouseRules, ForgetsWhatIsGone) {
    const EditedCampaign renamed(Replacements{{"gold", "silver"}});
    EXPECT_EQ(renamed.number("silver", prussia), 20);
    EXPECT_THAT(renamed.found.text(), HasSubstr("the number gold is no longer here, so its values will be forgotten."));
    EXPECT_THAT(renamed.dawn.house.numbers.sides, IsEmpty());

    const EditedCampaign bare({{std::string(rules_to_edit), ""}});
    EXPECT_EQ(bare.latest.position.house.drawn.size(), 1U);
    EXPECT_THAT(bare.dawn.house.drawn, IsEmpty());
    EXPECT_EQ(bare.dawn.house.numbers, NumberBook{});
    EXPECT_THAT(bare.said, testing::Contains("The order of 1 Corps lapses, since what it names is gone."));
    EXPECT_TRUE(bare.dawn.pieces.at({"Militia (Prussian)"}).at);
    EXPECT_FALSE(bare.found.has_errors());
}

TEST(AChangeOfResultsTable, IsNotToldToPlayersIfEitherIsASecret) {
    const kit::Sandbox game =
        game_with(R"(<set name="combat" value="results-table"/><set name="combat.table" value="A"/>
        <set name="combat.table" value="B" from-day="2"/><set name="combat.table" value="C" from-day="3"/>
        <table name="A" throw="1" secret="yes"><row on="1"/></table>
        <table name="B" throw="1"><row on="1"/></table><table name="C" throw="1"><row on="1"/></table>)");
    const auto changes_on = [&](int day, const Audience& audience) {
        View view = game.view(audience);
        add_rule_changes(view, game.campaign().rules.on_day(day - 1), game.campaign().rules.on_day(day), day);
        return view.rule_changes.size();
    };
    EXPECT_EQ(changes_on(2, Audience::umpire()), 1U);
    EXPECT_EQ(changes_on(2, prussians), 0U);
    EXPECT_EQ(changes_on(3, prussians), 1U);
}

TEST(AnEditOfTheMap, TakesNumbersAndHouseOrdersWithTheirTowns) {
    const EditedCampaign moved(
        {{R"(at="C2")", R"(at="C3")"}, {R"(at="K2")", R"(at="K3")"}, {R"(rows="9")", R"(rows="11")"}});
    EXPECT_EQ(moved.number("worth", {.place = moved.place("C3")}), 5);
    EXPECT_EQ(moved.number("worth", {.place = moved.place("C2")}), 1);
    EXPECT_EQ(moved.dawn.pieces.at({"1 Corps"}).order.house.value().place, moved.place("K3"));
    EXPECT_EQ(moved.found.text(), "");

    Snapshot latest = moved.next;
    latest.position.house.numbers.places[moved.place("A11")].values["worth"] = 9;
    latest.position.house.last_returns = {{{"Austrian"}, moved.place("A11")}, {{"Austrian"}, moved.place("Aussig")}};
    latest.position.house.orders = {{.order = {"x", moved.place("A11")}}, {.order = {"y", moved.place("Prague")}}};
    latest.position.pieces.at({"2 Corps"}).order.house = {"forage", moved.place("A11")};
    Diagnostics found;
    const Position back = carried_over(latest, moved.latest.version, found).value();
    const Map& map = moved.latest.version.campaign->map();
    EXPECT_EQ(back.house.numbers, moved.latest.position.house.numbers);
    EXPECT_THAT(back.house.last_returns, ElementsAre(testing::Field(&LastReturn::place, map.find("Aussig"))));
    EXPECT_THAT(back.house.orders, ElementsAre(testing::Field(&SideOrder::order, HouseOrder{"y", map.find("Prague")})));
    EXPECT_FALSE(back.pieces.at({"2 Corps"}).order.house);
}

TEST(ARaisedFormation, FollowsItsArmyThroughEdits) {
    const PieceKey militia{"Militia (Prussian)"};
    EXPECT_EQ(EditedCampaign(Replacements{{"Silesia", "Saxony"}}).dawn.pieces.at(militia).army, "Saxony");
    const EditedCampaign replaced(Replacements{{R"(name="First")", R"(name="Second")"}});
    EXPECT_EQ(replaced.dawn.pieces.at(militia).command, replaced.dawn.pieces.at({"1 Corps"}).command);
    EXPECT_EQ(replaced.dawn.players.size(), 1U);
    const EditedCampaign doubled(
        Replacements{{"</army>", R"(</army><formation name="Militia" at="B8"><infantry strength="9"/></formation>)"}});
    EXPECT_THAT(doubled.found.text(),
                HasSubstr("Militia is the name of a formation that has been raised, and needs no line here."));
}

TEST(TheJournal, KeepsHouseRulesThroughUndoCheckpointsAndEdits) {
    const Umpire umpire("");
    umpire.campaign.write("campaign.xml", replace_all(campaign_with(rules_to_edit), "<formula ",
                                                      R"(<set name="supply.hunger" value="0"/><formula )"));
    const auto kept = [&] { return Journal(umpire.campaign.path()).latest().value().position.house; };
    umpire.order(1, "1 Corps move to D2");
    umpire.play(30);
    const HouseState before = kept();
    EXPECT_EQ(before.numbers.sides.at({"Prussian"}).values.at("gold"), 80);
    umpire.campaign.edit("campaign.xml", R"(is="2")", R"(is="5")");
    umpire.play(1);
    EXPECT_EQ(kept().numbers.sides.at({"Prussian"}).values.at("gold"), 85);
    umpire.succeed({"verify"});
    umpire.succeed({"undo"});
    EXPECT_EQ(kept(), before);
}

} // namespace
} // namespace vedette::trial
