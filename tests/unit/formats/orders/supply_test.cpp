#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/text.hpp"
#include "tests/unit/formats/orders/reading.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

using reading_test::understood;
using testing::HasSubstr;

/// The squares case, with forced marches and a French garrison at Seehausen.
const View& with_garrison(const std::string& player = "French CinC") {
    static std::map<std::string, View> views;
    std::string xml = read_file(data_folder() / "tests/cases/squares/campaign.xml");
    xml = replace_all(xml, "</rules>", R"(<set name="march.forced" value="1"/></rules>)");
    xml = replace_all(xml, R"(<formation name="13 Polish)",
                      R"(<garrison at="Seehausen"><infantry strength="900"/></garrison><formation name="13 Polish)");
    return views.try_emplace(player, reading_test::view_of_text(xml, player)).first->second;
}

const std::vector<std::pair<std::string, std::string>> work_orders{
    {"4 corps garrison Seehausen with 14 brigade", "move E5, then garrison it with 14 Infantry Brigade"},
    {"4 corps leave a brigade at Gröningen", "move E8, then garrison it"},
    {"4 corps march to E8 via Seehausen, leave a garrison of 13 Bde",
     "move E8 by E5, then garrison it with 13 Infantry Brigade"},
    {"4 corps pick up the Seehausen garrison", "move E5, then pick up the garrison"},
    {"4 corps hold Seehausen and establish a depot there", "hold E5, then open a depot"},
    {"4 corps blow up the Elbe bridge at Magdeburg", "move H5, then blow the bridge"},
    {"4 corps repair the bridge between I5 and H5", "move H5, then mend the bridge to I5"},
    {"4 corps lay siege to Magdeburg", "besiege H5"},
    {"4 corps force march to Magdeburg", "move H5, by forced march"},
    {"4 corps attack H5 by forced march", "attack H5, by forced march"},
};

TEST(SupplyOrders, AreUnderstoodAndReadBackFromTheOrderForm) {
    for (const auto& [typed, meant] : work_orders) {
        ASSERT_EQ(understood(typed, with_garrison()), "4 French Corps: " + meant) << typed;
        Piece corps = *with_garrison().piece({"4 French Corps"});
        corps.order = read_orders(typed, with_garrison()).instructions.at(0).order;
        const std::string line = order_form_line(corps, with_garrison());
        const Reading again = read_orders(line, with_garrison());
        ASSERT_EQ(again.instructions.size(), 1U) << line << ": " << understood(line, with_garrison());
        EXPECT_TRUE(again.instructions[0].order == corps.order) << line;
    }
}

TEST(SupplyOrders, MayComeBeforeTheMarch) {
    View view = with_garrison();
    Piece& corps = *std::ranges::find(view.pieces, "4 French Corps", &Piece::name);
    corps.at = view.map().find("Magdeburg");
    const std::string typed = "4 corps leave 14 brigade as garrison, blow the bridge and withdraw to Seehausen";
    EXPECT_EQ(understood(typed, view),
              "4 French Corps: garrison the town with 14 Infantry Brigade, then blow the bridge, then move E5");
    corps.order = read_orders(typed, view).instructions.at(0).order;
    EXPECT_TRUE(read_orders(order_form_line(corps, view), view).instructions.at(0).order == corps.order);
}

TEST(SupplyOrders, CallForConvoysInManyWays) {
    EXPECT_EQ(understood("Please send 2 days' rations to 4 Corps."), "a convoy of 2 from B5 to 4 French Corps");
    EXPECT_EQ(understood("Send a convoy from Helmstedt to Seehausen"), "a convoy of 4 from B5 to E5");
    EXPECT_EQ(understood("send one day's food to Colbitz by river"), "a convoy of 1 from B5 to H2, by river");
    EXPECT_EQ(understood("Send supplies to the Seehausen garrison", with_garrison()),
              "a convoy of 4 from B5 to Seehausen Garrison");
    EXPECT_EQ(understood("Send 4 corps to Helmstedt"), "4 French Corps: move B5");
}

TEST(SupplyOrders, SayWhyTheyCannotBeObeyed) {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"4 corps move to D5 and leave a garrison", "there is no town at D5, and a garrison needs one."},
        {"4 corps garrison Seehausen with the cavalry",
         "a garrison is left one infantry brigade at a time. Which is it to be?"},
        {"4 corps blow the bridge", "no bridge leads from C5. Name the place at either end of one."},
        {"4 corps garrison Seehausen, then move to Magdeburg",
         "work is done where a march starts or where it ends, and not on the way. Give one day's order."},
        {"Davout garrison Helmstedt", "that is work for a corps, and Davout is not one."},
        {"Seehausen garrison move to H5", R"(Seehausen Garrison does not march. A corps may "pick up the garrison".)"},
        {"Send 3 days supplies from Möckern to 4 corps", "that side has no depot at Möckern (K5). Name Helmstedt."},
        {"Send 3 days supplies", "where to? Name a formation or a place."},
    };
    for (const auto& [typed, cause] : refusals) {
        EXPECT_EQ(understood(typed, with_garrison()), "problem: " + cause) << typed;
    }
    EXPECT_THAT(understood("Send supplies to 4 corps if the road is clear"), HasSubstr("conditional"));
    EXPECT_THAT(understood("4 corps force march to H5"), HasSubstr("no forced marches"));
    EXPECT_THAT(understood("Send supplies to 4 corps", with_garrison("French 5 Corps")),
                HasSubstr("only a commander-in-chief"));
}

TEST(SupplyOrders, LeaveGarrisonsOutOfOrdersToEveryone) {
    EXPECT_THAT(understood("Everyone move to Colbitz", with_garrison()), testing::Not(HasSubstr("Garrison")));
    EXPECT_EQ(understood("Seehausen garrison open a depot", with_garrison()),
              "Seehausen Garrison: open a depot, then hold where it is");
}

} // namespace

} // namespace vedette
