#include "pipeline/formats/catalogue.hpp"
#include "pipeline/reports/day/beliefs.hpp"
#include "pipeline/reports/dispatch/order_form.hpp"
#include "pipeline/reports/words/rule_words.hpp"
#include "pipeline/support/text.hpp"
#include "tests/unit/reports/scene.hpp"

#include <gmock/gmock.h>

namespace vedette::testing_reports {
namespace {

std::string change_told(const std::string& name, const std::string& was, const std::string& now,
                        const std::string& whom = "") {
    Scene scene;
    scene.view.rule_changes = {{name, std::string(find_setting(name)->meaning), was, now, whom, 5}};
    return rule_changes_of(scene.view).at(0);
}

TEST(RuleChanges, AreToldInPlainWords) {
    EXPECT_EQ(change_told("movement.corps", "2 1 1", "1 1 1", "Prussian"),
              "From 5 May, for the Prussians, there is a change in the squares that a corps marches in a turn: 1 by "
              "road instead of 2.");
    EXPECT_EQ(change_told("supply.range", "3", "1"),
              "From 5 May, a corps can draw from a depot 1 square away (the figure was 3).");
    EXPECT_EQ(change_told("march.forced", "2", "0"),
              "From 5 May, there is a change in the further squares that a corps can be ordered to force its march: 0 "
              "instead of 2. With 0 there are no forced marches.");
    EXPECT_EQ(change_told("movement.diagonals", "yes", "no"),
              "From 5 May, it is no longer the rule that a step may be diagonal, on squares.");
    EXPECT_EQ(change_told("battle.resolve", "table", "auto"),
              "From 5 May, the computer fights the battles. This replaces the rule that battles are fought on the "
              "wargames table.");
    EXPECT_EQ(change_told("night", "eat draw", "eat convoys"),
              "From 5 May, the night's business includes convoys. It no longer includes the drawing of supplies.");
}

/// Values other than the standard one.
std::vector<std::string> other_values(const Declaration& setting) {
    std::vector<std::string> values = setting.choices != nullptr ? setting.choices() : std::vector<std::string>{};
    if (setting.type == SettingType::flag) {
        values = {"yes", "no"};
    }
    if (setting.type == SettingType::number || setting.type == SettingType::numbers) {
        for (const int figure : {setting.least, setting.most}) {
            values.push_back(join(std::vector(split(setting.standard, " ").size(), std::to_string(figure)), " "));
        }
    }
    std::erase(values, std::string(setting.standard));
    return values;
}

TEST(RuleChanges, NeverNameASettingOrSpellAValue) {
    int told = 0;
    for (const SettingGroup& group : catalogue()) {
        for (const Declaration* setting : group.are_rules ? group.settings : std::vector<const Declaration*>{}) {
            for (const std::string& value : other_values(*setting)) {
                const std::string text = change_told(std::string(setting->name), std::string(setting->standard), value);
                EXPECT_THAT(text, testing::Not(testing::ContainsRegex(
                                      "[a-z]\\.[a-z]|[0-9] [0-9]|\\([a-z-]+\\)|\"(yes|no|[0-9])|instead of "
                                      "(yes|no)\\b|[Tt]he same,")));
                EXPECT_TRUE(value.find('-', 1) == std::string::npos || text.find(value) == std::string::npos) << text;
                ++told;
            }
        }
    }
    EXPECT_GT(told, 200);
}

const Player marshal{{"Marshal"}, "Marshal", {"French"}};
const Player general{{"General"}, "General", {"French"}};

/// The marshal orders 4 Corps, and 5 Corps is the general's.
Scene two_commands(const Player& reader) {
    Scene scene(Audience::of(reader));
    scene.view.players = {general, marshal};
    scene.corps("4 French Corps", "G5").command = {.chief = marshal.key};
    scene.corps("5 French Corps", "G6").command = {general.key, marshal.key};
    scene.view.order_of_battle = scene.view.pieces;
    return scene;
}

TEST(PlainWords, SayWhoseOrderWonOverAnother) {
    const auto outcome = [](const std::optional<PlayerKey>& winner) {
        Scene scene = two_commands(marshal);
        scene.happen(OrderGiven{{{"4 French Corps"}, {.verb = Verb::halt}, winner}});
        scene.happen(OrderGiven{{{"4 French Corps"}, {}, marshal.key}, OrderFate::overruled});
        return texts_of(scene.report().data.at("command"), "outcome").at(0);
    };
    EXPECT_EQ(outcome(marshal.key),
              "Your order to hold its ground came by courier, and had already been replaced by a later one.");
    EXPECT_EQ(outcome(std::nullopt), "Your order to hold its ground was set aside for an order from the umpire.");
}

TEST(PlainWords, HungerThatEndedInTheNightIsToldSo) {
    Scene scene;
    scene.corps("4 French Corps", "E5");
    scene.happen(SuppliesChanged{{"4 French Corps"}, SupplyCause::eaten, 0});
    scene.happen(SuppliesChanged{{"4 French Corps"}, SupplyCause::drawn, 3, scene.at("B5")});
    EXPECT_EQ(scene.report().summary, "Supplies reached 4 French Corps only after a day without food.");
    EXPECT_EQ(scene.line_of("4 French Corps"),
              "remained at Seehausen (E5), where it went hungry before it could draw supplies from Helmstedt.");
}

TEST(PlainWords, TheDaysMarchIsNotSaidToBeOfTheNight) {
    Scene scene;
    scene.corps("5 French Corps", "C4").supplies = 0;
    scene.march("5 French Corps", "D4", "C4");
    scene.happen(SuppliesChanged{{"5 French Corps"}, SupplyCause::eaten, 0});
    EXPECT_EQ(scene.report().summary, "That night 5 French Corps had nothing to eat. Earlier in the day 5 French Corps "
                                      "marched west and halted near Helmstedt.");
}

TEST(PlainWords, AMarchInTheSummaryEndsSomewhere) {
    Scene scene;
    scene.corps("4 French Corps", "E5");
    scene.corps("5 French Corps", "C4");
    scene.march("4 French Corps", "D5", "E5");
    scene.march("5 French Corps", "D4", "C4");
    EXPECT_EQ(scene.report().summary,
              "Before nightfall 4 French Corps entered Seehausen. Meanwhile 5 French Corps marched west and halted "
              "near Helmstedt.");
}

TEST(PlainWords, CasualtiesHaveAKeyWhereTheyAreCounted) {
    Scene scene;
    EXPECT_EQ(scene.report().data.at("casualties_key").text(), "");
    scene.happen(Ruled{"1 Brigade has 5 casualties."});
    EXPECT_EQ(scene.report().data.at("casualties_key").text(),
              "A casualty is one part in ten of a unit's full strength: 400 men of a brigade of 4,000.");
}

TEST(Decisions, ConcernOnlyTheFormationsInTheReadersForm) {
    const auto read_by = [](const Player& reader) {
        Scene scene = two_commands(reader);
        scene.view.pieces[1].order = {.verb = Verb::move, .goal = scene.at("E5")};
        scene.sighting("1 Prussian Corps", "H5", 4);
        return scene.report().data;
    };
    EXPECT_THAT(texts_of(read_by(marshal).at("contacts")), testing::ElementsAre(testing::StartsWith("4 French")));
    EXPECT_THAT(texts_of(read_by(marshal).at("decisions")),
                testing::ElementsAre("4 French Corps will stay where it is, unless you give it an order."));
    EXPECT_THAT(texts_of(read_by(general).at("decisions")),
                testing::ElementsAre(
                    "5 French Corps has orders to move to Seehausen (E5). It marches only if they are sent again."));
}

TEST(ReplyLink, HoldsTheFormWholeOrNotAtAll) {
    document::Data data = document::Data::record({});
    set_order_form(data, {"Blücher (A&B): hold", "END"}, "a+b@example.org", "War?");
    EXPECT_EQ(data.at("reply_url").text(),
              "mailto:a%2Bb@example.org?subject=War%3F&body=Bl%C3%BCcher%20%28A%26B%29%3A%20hold%0D%0AEND%0D%0A");
    set_order_form(data, std::vector<std::string>(500, "4 French Corps: hold"), "a@example.org", "War");
    EXPECT_EQ(data.at("reply_url").text(), "mailto:a@example.org?subject=War");
    EXPECT_FALSE(data.at("reply_has_form").flag());
}

TEST(Beliefs, AlwaysSayHowFarOutTheyAre) {
    Scene truth;
    truth.corps("1 Prussian Corps", "H5");
    truth.corps("2 Prussian Corps", "K5");
    Scene french(Audience::of(SideKey{"French"}));
    french.sighting("1 Prussian Corps", "H5", 4);
    const document::Data beliefs =
        beliefs_report(truth.view, {&french.view})->data.at("commanders").items().at(0).at("beliefs");
    EXPECT_THAT(texts_of(beliefs, "error"), testing::ElementsAre("right place", "not found"));
    EXPECT_THAT(texts_of(beliefs, "strength_error"), testing::ElementsAre("11,000 men too many", ""));
}

} // namespace
} // namespace vedette::testing_reports
