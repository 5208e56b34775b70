#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace vedette {
namespace {

View view_under(const std::string& rules) {
    return kit::Sandbox(fmt::format(R"(<campaign name="Case" start="1912-09-16" seed="case">{}
<map grid="hex" columns="9" rows="9"><town name="Linton" at="E5"/></map>
<side name="Blue"><group name="1 Division"><formation name="1 Infantry Brigade" at="A1"><infantry strength="4"/></formation>
<formation name="101 Field Battery" at="A2"><artillery strength="2"/></formation></group>
<formation name="2 Cavalry Brigade" at="A3"><cavalry strength="3"/></formation></side>
<side name="Red"><formation name="103 Field Battery" at="H8"><artillery strength="2"/></formation></side></campaign>)",
                                    rules))
        .view();
}

View view_with_every_part() {
    return view_under(
        R"(<rules base="manoeuvres-1912"><set name="activation" value="command-cup"/><set name="night" value="half-by-arm merge"/></rules>)");
}

struct TacticalLine {
    std::string typed;
    std::string understood;
};

TEST(TacticalOrders, AreUnderstoodAndReadBackFromTheForm) {
    View view = view_with_every_part();
    for (const auto& [typed, understood] : std::vector<TacticalLine>{
             {"101 Field bombard Linton", "bombard E5"},
             {"101 Field Battery fire on 103 Field Battery", "bombard 103 Field Battery"},
             {"101 Field Battery support 1 Infantry Brigade", "support 1 Infantry Brigade"},
             {"1 Infantry Brigade dig in", "dig in"},
             {"1 Infantry Brigade move to Linton and dig in", "dig in at E5"},
             {"1 Infantry Brigade hold Linton and entrench", "dig in at E5"},
             {"2 Cavalry Brigade dismount and hold Linton", "hold E5, dismount"},
             {"2 Cavalry Brigade remount", "hold where it is, mount up"},
             {"2 Cavalry Brigade move to Linton by night", "move E5, by night"},
             {"2 Cavalry Brigade night march to Linton", "move E5, by night"},
             {"2 Cavalry Brigade march to Linton day and night", "move E5, day and night"},
             {"2 Cavalry Brigade leave the map at E9 via Linton", "leave the map at E9 by E5"},
             {"2 Cavalry Brigade move to E9 and exit", "leave the map at E9"},
             {"2 Cavalry Brigade merge with 1 Infantry Brigade", "merge with 1 Infantry Brigade"},
             {"1 Infantry Brigade attack Linton and follow up, priority 2", "attack E5, follow up, priority 2"},
             {"1 Infantry Brigade attack Linton, leaving out 2 foot and the guns",
              "attack E5, leave out 2 infantry, leave out the artillery"},
             {"1 Infantry Brigade hold, recover guns", "hold where it is, recover artillery first"},
         }) {
        SCOPED_TRACE(typed);
        const Reading reading = read_orders(typed, view);
        ASSERT_EQ(reading.instructions.size(), 1U) << (reading.problems.empty() ? "" : reading.problems.front().cause);
        Piece piece = *view.piece(reading.instructions.front().piece);
        piece.order = reading.instructions.front().order;
        EXPECT_EQ(describe_order(piece.order, view), understood);
        const Reading again = read_orders(order_form_line(piece, view), view);
        ASSERT_EQ(again.instructions.size(), 1U) << order_form_line(piece, view);
        EXPECT_TRUE(again.instructions.front().order == piece.order) << order_form_line(piece, view);
    }
}

TEST(TacticalOrders, GoToAWholeDivision) {
    EXPECT_EQ(read_orders("1 Division dig in at Linton", view_with_every_part()).instructions.size(), 2U);
}

TEST(TacticalOrders, AreRefusedWithTheReason) {
    const auto cause = [](const std::string& typed, const View& view) {
        return read_orders(typed, view).problems.at(0).cause;
    };
    const View view = view_with_every_part();
    EXPECT_EQ(cause("1 Infantry Brigade bombard Linton", view),
              "only a battery can bombard. Name one, or order an attack.");
    EXPECT_EQ(cause("1 Infantry Brigade dismount", view), "only cavalry can mount or dismount.");
    EXPECT_THAT(cause("1 Infantry Brigade leave the map at Linton", view),
                testing::StartsWith("Linton (E5) is not on the edge"));
    EXPECT_THAT(cause("1 Infantry Brigade dig in", view_under(R"(<rules base="1813"/>)")),
                testing::StartsWith("this campaign's rules have no digging in."));
}

} // namespace
} // namespace vedette
