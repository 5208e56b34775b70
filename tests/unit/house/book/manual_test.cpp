#include "pipeline/house/english/reference.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/sandbox/sandbox.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

std::string house_page() {
    return read_file(data_folder() / "docs/house-rules.md");
}

/// The XML under each heading of the page.
std::map<std::string, std::string> recipes_on_the_page() {
    std::map<std::string, std::string> recipes;
    std::string heading;
    bool is_xml = false;
    for (const std::string& line : lines_of(house_page())) {
        if (trim(line).starts_with("```")) {
            is_xml = trim(line) == "```xml";
        } else if (is_xml) {
            recipes[heading] += line + '\n';
        } else if (line.starts_with("##")) {
            heading = line.substr(line.find(' ') + 1);
        }
    }
    return recipes;
}

std::string campaign_for_recipe(const std::string& rules, const std::string& start = "1813-05-01") {
    return R"(<campaign format="1" name="Recipes" start=")" + start + R"(" seed="recipes"><rules base="1813">
      <set name="supply.carried" value="20"/><set name="fog" value="side"/>)" +
           rules + R"(</rules>
      <map columns="20" rows="9"><town name="Magdeburg" at="C5" holder="Prussian"/><road class="main" path="A5 T5"/></map>
      <side name="French"><formation name="4 Corps" at="A5" supplies="10"><infantry name="Foot" strength="8000"/>
        <cavalry name="Horse" strength="2000"/></formation></side>
      <side name="Prussian"><formation name="1 Corps" at="P5"><infantry name="Line" strength="4000"/></formation></side>
    </campaign>)";
}

/// Each is given a game with its recipe, and shows that it does what the page says.
using Tasting = void (*)(kit::Sandbox&);

void march_a_day(kit::Sandbox& game, const std::string& order) {
    game.order("4 Corps " + order);
    game.day();
}

void fight_a_day(kit::Sandbox& game) {
    game.rule("move 4 Corps to M5");
    game.order("4 Corps attack 1 Corps");
    game.move();
}

const std::map<std::string, Tasting>& tastings() {
    static const std::map<std::string, Tasting> all{
        {"Your first rule",
         [](kit::Sandbox& game) {
             game.give_dice("Stragglers", {2});
             march_a_day(game, "move to D5");
             EXPECT_EQ(game.piece("4 Corps").strength(), 9500);
             EXPECT_EQ(game.piece("1 Corps").strength(), 4000);
         }},
        {"Ready rules, by name",
         [](kit::Sandbox& game) {
             game.rule("set fatigue of 4 Corps to 4");
             march_a_day(game, "move to D5");
             EXPECT_EQ(game.piece("4 Corps").at, game.place("C5"));
         }},
        {"A number for each formation",
         [](kit::Sandbox& game) {
             march_a_day(game, "move to B5");
             march_a_day(game, "move to A5");
             EXPECT_EQ(game.number("weariness", "4 Corps"), 2);
             march_a_day(game, "move to D5");
             EXPECT_NE(game.piece("4 Corps").at, game.place("D5"));
             game.rule("set weariness of 4 Corps to 0");
             EXPECT_EQ(game.number("weariness", "4 Corps"), 0);
         }},
        {"A dice table",
         [](kit::Sandbox& game) {
             game.give_dice("The day's weather", {6, 6});
             march_a_day(game, "move to D5");
             EXPECT_EQ(game.number("sky"), 2);
             EXPECT_EQ(game.piece("4 Corps").at, game.place("A5"));
         }},
        {"A table with no dice",
         [](kit::Sandbox& game) {
             game.day();
             EXPECT_EQ(game.piece("4 Corps").strength(), 10000);
             kit::Sandbox winter(campaign_for_recipe(recipes_on_the_page().at("A table with no dice"), "1813-01-05"));
             winter.day();
             EXPECT_EQ(winter.piece("4 Corps").strength(), 9800);
         }},
        {"A test to pass",
         [](kit::Sandbox& game) {
             for (const auto& [die, place] : {std::pair(2, "A5"), {3, "B5"}}) {
                 game.give_dice("Slow leaders", {die});
                 march_a_day(game, "move to B5");
                 EXPECT_EQ(game.piece("4 Corps").at, game.place(place));
             }
         }},
        {"Points for towns, and a way to lose",
         [](kit::Sandbox& game) {
             game.rule("set will of Prussian to 7");
             game.give_dice("Lost towns", {3});
             march_a_day(game, "move to Magdeburg");
             EXPECT_EQ(game.position().verdict.value().winner, SideKey{"French"});
         }},
        {"An order of your own",
         [](kit::Sandbox& game) {
             game.give_dice("forage", {1});
             march_a_day(game, "forage");
             EXPECT_EQ(game.piece("4 Corps").supplies, 11);
             EXPECT_EQ(game.piece("4 Corps").strength(), 9900);
         }},
        {"Money and recruiting",
         [](kit::Sandbox& game) {
             march_a_day(game, "move to Magdeburg");
             EXPECT_EQ(game.number("gold", "French"), 27);
             game.order("French: raise militia at Magdeburg");
             game.day();
             EXPECT_EQ(game.number("gold", "French"), 24);
             EXPECT_EQ(game.position().pieces.size(), 3U);
         }},
        {"Battles by a results table",
         [](kit::Sandbox& game) {
             game.give_dice("Combat", {4});
             fight_a_day(game);
             game.fight_by_computer();
             EXPECT_EQ(game.piece("1 Corps").strength(), 3200);
         }},
        {"After a battle",
         [](kit::Sandbox& game) {
             fight_a_day(game);
             game.give_result("Winner: French");
             EXPECT_EQ(game.piece("1 Corps").strength(), 3600);
         }},
        {"A deck of cards", [](kit::Sandbox& game) {
             for (int day = 0; day < 3; ++day) {
                 game.day();
             }
             const int lost = 14000 - game.piece("4 Corps").strength() - game.piece("1 Corps").strength();
             EXPECT_THAT(lost, testing::AnyOf(200, 80)) << "six cards have been drawn, and one is the fever";
         }}};
    return all;
}

TEST(TheManualsRecipes, EachDoWhatThePageSays) {
    const auto recipes = recipes_on_the_page();
    EXPECT_EQ(recipes.size(), tastings().size());
    for (const auto& [heading, rules] : recipes) {
        SCOPED_TRACE(heading);
        kit::Sandbox game(campaign_for_recipe(rules));
        ASSERT_TRUE(tastings().contains(heading));
        EXPECT_NO_THROW(tastings().at(heading)(game));
    }
}

TEST(TheManualsRecipes, CanAllBePastedIntoOneCampaign) {
    std::string rules;
    for (const auto& [heading, recipe] : recipes_on_the_page()) {
        rules += recipe;
    }
    const Umpire umpire;
    umpire.campaign.edit("campaign.xml", "</rules>", rules + "</rules>");
    EXPECT_EQ(umpire.succeed({"check"}).err, "");
    umpire.play(2);
    umpire.succeed({"verify"});
    umpire.succeed({"rules", "--book"});
}

TEST(TheManualsReference, IsCurrent) {
    const kit::Ran ran = kit::run_vedette({"rules", "--vocabulary"});
    EXPECT_TRUE(ran.out.starts_with("## Reference\n") && house_page().ends_with(ran.out))
        << "Run: sed -i '/^## Reference$/,$d' docs/house-rules.md && vedette rules --vocabulary >> docs/house-rules.md";
}

TEST(TheManualsReference, HasJustTheAttributesThatTheReaderTakes) {
    const kit::Folder folder("tests/cases/house-everything");
    folder.write("templates/house/ours.xml", "<ready-rule/>");
    folder.edit("campaign.xml", "</rules>", R"(<use name="ours"/></rules>)");
    Diagnostics found;
    xml::Vocabulary read;
    ASSERT_TRUE(read_campaign(folder.path(), found, nullptr, &read)) << found.text();
    const auto compare = [&](const house::ElementDeclaration& element, std::set<std::string> declared) {
        for (const house::AttributeDeclaration& each : element.attributes) {
            declared.insert('@' + std::string(each.name));
        }
        std::set<std::string> taken = read[std::string(element.tag)];
        std::erase_if(taken,
                      [](const std::string& word) { return word[0] != '@' || word.find('=') != std::string::npos; });
        EXPECT_EQ(declared, taken) << element.tag;
    };
    std::vector<std::string> acts;
    for (const house::ElementDeclaration& each : house::declared_effects()) {
        compare(each, {"@if", "@who"});
        acts.emplace_back(each.tag);
    }
    EXPECT_EQ(acts, all_names<house::Act>());
    std::set<std::string> children{"set", "pace", "ground"};
    for (const house::ElementDeclaration& each : house::declared_elements()) {
        compare(each, {});
        children.emplace(each.tag);
    }
    std::erase_if(read["rules"], [](const std::string& word) { return word[0] == '@'; });
    EXPECT_THAT(read["rules"], testing::IsSubsetOf(children));
}

} // namespace
} // namespace vedette
