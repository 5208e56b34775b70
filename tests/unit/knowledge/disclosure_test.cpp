#include "pipeline/journal/codec.hpp"
#include "pipeline/knowledge/disclosure.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

/// Without fog, at a battle that waits for its result.
kit::Sandbox at_grips(const std::string& combat) {
    const std::string table =
        combat == "results-table"
            ? R"(<set name="combat.table" value="Battle"/><table name="Battle" throw="d6"><row on="1-6"/></table>)"
            : "";
    kit::Sandbox game(R"(<campaign name="Open" start="1813-05-01" seed="open">
<rules><set name="fog" value="none"/><set name="battle.resolve" value="table"/><set name="combat" value=")" +
                      combat + R"("/>)" + table + R"(</rules>
<map columns="9" rows="9"/>
<side name="French"><formation name="Alpha" at="D5" tray="Red box"><infantry strength="4000"/></formation></side>
<side name="Prussian"><formation name="Omega" at="F5"><infantry strength="4000"/></formation></side></campaign>)");
    game.order("Alpha attack Omega, accept battle\nOmega hold");
    game.move();
    return game;
}

TEST(Disclosure, WithoutFogAnEnemyIsKnownInAllButHisOrders) {
    const kit::Sandbox game = at_grips("brigade-game");
    Piece expected = game.piece("Alpha");
    ASSERT_TRUE(expected.today.ordered && expected.willing);
    expected.order = {};
    expected.willing.reset();
    expected.today.ordered = false;
    const View view = game.view(Audience::of(SideKey{"Prussian"}));
    EXPECT_TRUE(*view.piece({"Alpha"}) == expected);
    ASSERT_EQ(view.battles.size(), 1U);
    Battle battle = game.position().battles.at(0);
    ASSERT_EQ(battle.combatants.front().tray, "Red box");
    battle.combatants.front().tray.clear();
    EXPECT_TRUE(view.battles[0] == battle);
}

TEST(Disclosure, AnOrderIsToldWithoutItsSource) {
    const Instruction given{.piece = {"Alpha"}, .sequence = 3, .words = "Alpha hold", .where = {"umpire.txt", 7}};
    const Instruction told{.piece = {"Alpha"}, .words = "Alpha hold"};
    EXPECT_TRUE(std::get<OrderGiven>(as_told(OrderGiven{given})).instruction == told);
    EXPECT_TRUE(std::get<MessageDelivered>(as_told(MessageDelivered{{.order = given}})).message.order == told);
    EXPECT_TRUE(std::get<MessageCaptured>(as_told(MessageCaptured{{.order = given}})).message.order == told);
}

TEST(Disclosure, WorkIsOvertOnlyWhenItIsDone) {
    EXPECT_EQ(secrecy_of(TaskEnded{.result = TaskResult::done}), Secrecy::overt);
    EXPECT_EQ(secrecy_of(TaskEnded{.result = TaskResult::opposed}), Secrecy::confidential);
}

TEST(Disclosure, ABattleKeepsItsCombatPartInTheJournalAndInEveryView) {
    for (const CombatPart part : {CombatPart::brigade_game, CombatPart::dice_pool, CombatPart::results_table}) {
        const kit::Sandbox game = at_grips(std::string(name_of(part)));
        EXPECT_EQ(game.position().battles.at(0).part, part);
        EXPECT_EQ(decode_position(encode(game.position(), game.map()), game.map()).battles.at(0).part, part);
        EXPECT_EQ(game.view(Audience::the_public()).battles.at(0).part, part);
    }
}

} // namespace
} // namespace vedette
