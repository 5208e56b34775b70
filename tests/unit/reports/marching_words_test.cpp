#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/reports/dispatch/march_forecast.hpp"
#include "pipeline/reports/dispatch/order_account.hpp"
#include "pipeline/reports/dispatch/proviso_forecast.hpp"
#include "pipeline/reports/words/bulletin.hpp"
#include "pipeline/reports/words/corps_line.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace vedette {
namespace {

using testing::HasSubstr;

/// I Corps is at B5, II Corps at B2 and the Rearguard at E5. Column A is mountains.
kit::Sandbox under_the_sierra(std::string_view rules = "") {
    return kit::Sandbox(fmt::format(
        R"(<campaign name="Sierra" start="1809-07-20" seed="words"><rules>{}</rules>
        <map columns="12" rows="9"><town name="Ashby" at="H5"/><terrain kind="mountains" at="A1-A9"/></map>
        <side name="French"><formation name="I Corps" at="B5"><infantry strength="9000"/></formation>
          <formation name="II Corps" at="B2"><infantry strength="9000"/></formation></side>
        <side name="British"><formation name="Rearguard" at="E5"><infantry strength="3000"/></formation></side></campaign>)",
        rules));
}

OrderAccount account_to_its_side(const kit::Sandbox& game, const std::string& name) {
    return order_account(game.view(Audience::of(game.piece(name).side)), game.piece(name));
}

std::string forecast_of_move(const kit::Sandbox& game, const std::string& name, std::string_view goal) {
    const View view = game.view(Audience::of(game.piece(name).side));
    const Ways ways(Network(game.campaign().theatre->map), view.settings);
    return march_forecast(view, ways, {name}, {.verb = Verb::move, .goal = game.place(goal)}).words;
}

TEST(MarchingWords, TellOfAStandingInstructionThatWasUsed) {
    kit::Sandbox game = under_the_sierra();
    game.order("I Corps attack E5\nRearguard if attacked by superior numbers, fall back to Ashby");
    game.day();
    EXPECT_THAT(account_to_its_side(game, "Rearguard").outcome,
                testing::StartsWith("It judged I Corps too strong to fight, as its instructions allowed. That "
                                    "instruction is now spent, and its orders are to hold"));
    EXPECT_THAT(bulletin_of(game.view()),
                HasSubstr("Rearguard thinks I Corps too strong, and declines battle as it was instructed"));
    EXPECT_THAT(bulletin_of(game.view(Audience::of(SideKey{"French"}))), testing::Not(HasSubstr("instructed")));
}

TEST(MarchingWords, SayThatAFormationIsStillFallingBack) {
    kit::Sandbox game = under_the_sierra(R"(<set name="contact" value="same-place"/>)");
    game.order("I Corps attack E5\nRearguard if attacked, fall back to Ashby");
    game.day();
    EXPECT_THAT(account_to_its_side(game, "Rearguard").outcome,
                HasSubstr("It will go on falling back to Ashby (H5) unless it is given another order."));
    EXPECT_THAT(lines_to_send_back(game.view(Audience::of(SideKey{"British"})), game.piece("Rearguard")),
                testing::ElementsAre("Rearguard: move to Ashby (H5)"));
    game.day();
    game.day();
    EXPECT_THAT(game.piece("Rearguard").pending.provisos, testing::IsEmpty());
}

TEST(MarchingWords, TellOfFallingBackWhereItCameInTheDay) {
    kit::Sandbox game = under_the_sierra();
    game.rule("place Rearguard at G5");
    game.order("I Corps attack G5\nRearguard move to F5\nRearguard if attacked, fall back to Ashby");
    game.day();
    EXPECT_THAT(corps_line(game.view(), game.piece("Rearguard")).account,
                testing::ContainsRegex("^marched .*declined battle with I Corps as instructed.*drew back"));
}

TEST(MarchingWords, WarnOfAnEnemyWhoIsInSightAlready) {
    kit::Sandbox game = under_the_sierra();
    game.rule("place II Corps at L1");
    const View view = game.view(Audience::of(SideKey{"French"}));
    EXPECT_EQ(proviso_forecast(view, {"I Corps"}, {.kind = ProvisoKind::attack_if_enemy_seen}),
              "It can see the enemy at E5 already, so it will attack at once.");
    EXPECT_THAT(proviso_forecast(view, {"I Corps"}, {.kind = ProvisoKind::halt_if_enemy_seen}),
                HasSubstr("halt at the first step that takes it nearer"));
    EXPECT_EQ(proviso_forecast(view, {"II Corps"}, {.kind = ProvisoKind::attack_if_enemy_seen}), "");
}

TEST(MarchingWords, SayThatSlowGroundIsWhatKeepsAFormation) {
    kit::Sandbox game = under_the_sierra(R"(<pace arm="infantry" points="6" costs="open 2, mountains 18"/>)");
    game.order("II Corps move to A2");
    game.day();
    EXPECT_THAT(account_to_its_side(game, "II Corps").outcome, HasSubstr("toiling into ground"));
    EXPECT_THAT(forecast_of_move(game, "II Corps", "A2"),
                HasSubstr("still be where it is tonight, and reach A2 on day 3"));
}

TEST(MarchingWords, AllowForAWaitAndForAFullPlace) {
    kit::Sandbox game = under_the_sierra(R"(<set name="stacking.most" value="10000"/>)");
    game.order("II Corps wait until day 4");
    game.day();
    EXPECT_THAT(account_to_its_side(game, "II Corps").outcome, HasSubstr("It is waiting until day 4"));
    EXPECT_THAT(forecast_of_move(game, "II Corps", "B5"),
                testing::AllOf(HasSubstr("reach B5 on day 4"), HasSubstr("no room for it there while I Corps stays")));
}

TEST(MarchingWords, SayAtTheTerminalThatAScreenIsWatching) {
    View view = under_the_sierra().view();
    OrderOutcome outcome;
    outcome.piece = {"II Corps"};
    outcome.order = {.verb = Verb::screen, .target = PieceKey{"I Corps"}};
    outcome.outcome = Outcome::enemy_in_the_way;
    view.events.emplace_back().what = outcome;
    EXPECT_THAT(bulletin_of(view), HasSubstr("II Corps keeps its distance from the enemy, and watches"));
}

TEST(MarchingWords, TellADetachingOnceToHimWhoOrderedIt) {
    kit::Sandbox game(R"(<campaign name="Parting" start="1809-07-20" seed="s"><map columns="12" rows="9"/>
        <side name="French"><player name="Chief" commands="French"/><formation name="I Corps" at="B5">
          <infantry name="First" strength="4000"/><cavalry name="Horse" strength="900"/></formation></side>
        <side name="British"/></campaign>)");
    game.order("I Corps detach Horse as Van", "Chief");
    game.day();
    const View view = game.view(Audience::of(game.position().players.begin()->second));
    const Piece& corps = game.piece("I Corps");
    const std::string outcome = order_account(view, corps).outcome;
    EXPECT_THAT(corps_line(view, corps).account, HasSubstr("detached"));
    EXPECT_THAT(outcome, HasSubstr("was carried out"));
    EXPECT_THAT(rest_of_outcome(view, corps, outcome), testing::Not(HasSubstr("was carried out")));
}

} // namespace
} // namespace vedette
