#include "pipeline/formats/orders/form.hpp"
#include "pipeline/reports/dispatch/decisions.hpp"
#include "pipeline/reports/words/messages.hpp"
#include "pipeline/view/last_news.hpp"
#include "tests/kit/sandbox/sandbox.hpp"
#include "tests/unit/reports/scene.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace vedette::testing_reports {
namespace {

/// The chief is at B5, eight squares from his corps, which is three from the enemy.
kit::Sandbox along_a_road(std::string_view settings, std::string_view players = "") {
    return kit::Sandbox(fmt::format(R"(<campaign name="Road" start="1813-05-01" seed="t">
<rules><set name="night" value=""/><set name="couriers" value="yes"/>{}</rules>
<map columns="24" rows="9"/>
<side name="French" entry="A1-A9"><player name="Chief" commands="French"/>{}<headquarters commander="Davout" at="B5"/>
  <formation name="2 Corps" at="J5"><infantry strength="4000"/></formation></side>
<side name="Prussian" entry="X1-X9"><formation name="9 Corps" at="M5"><infantry strength="16900"/></formation></side>
</campaign>)",
                                    settings, players));
}

View seen_by_player(const kit::Sandbox& game, const std::string& player = "Chief") {
    return game.view(Audience::of(game.position().players.at({player})));
}

TEST(StaleNews, ANewTailDoesNotShowWhereItsDistantCorpsIs) {
    kit::Sandbox game(R"(<campaign name="Tail" start="1813-05-01" seed="t"><rules><set name="night" value=""/>
<set name="strength.measure" value="figures"/><set name="movement" value="in-turn"/><set name="contact" value="adjacent"/>
<set name="activation" value="initiative"/><set name="combat" value="dice-pool"/><set name="strength.casualties" value="0"/>
<set name="column.head" value="4"/><set name="fog" value="commander"/><set name="couriers" value="yes"/></rules>
<map columns="24" rows="9"><road path="A5 X5"/></map>
<side name="French" entry="A1-A9"><player name="Chief" commands="French"/><headquarters commander="Davout" at="B5"/>
  <formation name="2 Corps" at="L5"><infantry strength="12"/></formation></side>
<side name="Prussian" entry="X1-X9"><formation name="9 Corps" at="X1"><infantry strength="4"/></formation></side></campaign>)");
    game.order("2 Corps move to T5");
    game.day();
    ASSERT_TRUE(std::ranges::any_of(game.position().pieces,
                                    [](const auto& entry) { return entry.second.kind == PieceKind::tail; }));
    const View view = seen_by_player(game);
    ASSERT_EQ(view.sightings.size(), 1U);
    EXPECT_EQ(view.sightings.front().at, game.place("L5"));
}

TEST(StaleNews, AFormDoesNotUndoAnOrderThatWentByCourier) {
    kit::Sandbox game = along_a_road(R"(<set name="couriers.pace" value="3 3 3"/>)");
    EXPECT_THAT(order_form(seen_by_player(game), 1), testing::Contains("2 Corps: hold"));
    game.order("2 Corps move to J1", "Chief");
    for (int day = 1; day <= 3; ++day) {
        game.day();
        const View view = seen_by_player(game);
        EXPECT_THAT(order_form(view, day + 1), testing::Contains("2 Corps:")) << day;
        EXPECT_EQ(view.couriers.size(), day < 3 ? 0U : 1U) << day;
        EXPECT_THAT(
            decisions_of(view),
            testing::ElementsAre("Davout's headquarters will stay where it is, unless you give it an order.",
                                 testing::StartsWith(day < 3 ? "2 Corps is beyond the range" : "A courier has")));
    }
}

TEST(StaleNews, ACorpsOwnPlayerIsToldOfTheOrderThatItWasHanded) {
    kit::Sandbox game =
        along_a_road(R"(<set name="couriers.pace" value="9 9 9"/>)", R"(<player name="Second" commands="2 Corps"/>)");
    game.order("2 Corps move to J1", "Chief");
    game.day();
    const View view = seen_by_player(game, "Second");
    EXPECT_THAT(order_form(view, 2), testing::Contains("2 Corps:"));
    EXPECT_THAT(decisions_of(view), testing::ElementsAre("A courier has brought 2 Corps the order to move to J1. "
                                                         "A blank line in the form lets it stand."));
    EXPECT_THAT(game.view(Audience::of(SideKey{"Prussian"})).couriers, testing::IsEmpty());
    game.day();
    EXPECT_NE(game.piece("2 Corps").at, game.place("J5"));
}

TEST(StaleNews, AnEnemyWhoMayHaveMarchedOnFromABattleIsOnlyLastKnown) {
    kit::Sandbox game(R"(<campaign name="Ghost" start="1912-09-16" seed="g"><rules base="manoeuvres-1912">
<set name="day.turns" value="4"/><set name="fog" value="side"/><set name="contact.range" value="1"/>
<set name="army.exhaustion" value="0"/></rules>
<map grid="hex" columns="14" rows="9" miles="2"><town name="Linton" at="F4"/></map>
<side name="Blue" colour="blue"><formation name="1 Brigade" at="E4"><infantry strength="9"/></formation></side>
<side name="Red" colour="red"><formation name="9 Brigade" at="Linton"><infantry strength="18"/></formation></side></campaign>)");
    game.order("1 Brigade attack 9 Brigade");
    game.move();
    game.fight_by_computer();
    game.order("9 Brigade move to N4\n1 Brigade halt");
    game.day();
    ASSERT_NE(game.piece("9 Brigade").at, game.place("Linton"));
    const LastNews news = last_news(game.view(Audience::of(SideKey{"Blue"})), {"9 Brigade"});
    EXPECT_EQ(news.at, game.place("Linton"));
    EXPECT_FALSE(news.is_current);
}

TEST(StaleNews, IsNotSaidOfACorpsWhoseLatestReportIsGiven) {
    kit::Sandbox game = along_a_road(R"(<set name="fog" value="commander"/>)");
    game.day();
    View view = seen_by_player(game);
    const auto deliver = [&](int day) {
        Sighting report = *view.sighting({"2 Corps"});
        report.day = day;
        view.events.push_back({MessageDelivered{
            {.side = report.side, .from = report.key, .to = {"Davout"}, .sent = day, .report = {report}}}});
    };
    const int known = view.sighting({"2 Corps"})->day;
    deliver(known - 1);
    EXPECT_THAT(texts_of(messages_of(view), "heading"), testing::ElementsAre("Old news"));
    deliver(known);
    EXPECT_THAT(texts_of(messages_of(view), "heading"), testing::ElementsAre(testing::StartsWith("A report from 2")));
}

TEST(StaleNews, KeepsItsRoundnessWhenTheRuleChanges) {
    const auto strength_told = [](std::string_view before, std::string_view after) {
        kit::Sandbox game = along_a_road(fmt::format(
            R"(<set name="fog.rough-strength" value="{}"/><set name="fog.rough-strength" value="{}" from-day="2"/>)",
            before, after));
        game.order("9 Corps move to X5");
        game.day();
        game.day();
        return last_news(seen_by_player(game), {"9 Corps"}).figure();
    };
    EXPECT_EQ(strength_told("yes", "no"), "about 15,000");
    EXPECT_EQ(strength_told("no", "yes"), "16,900");
}

} // namespace
} // namespace vedette::testing_reports
