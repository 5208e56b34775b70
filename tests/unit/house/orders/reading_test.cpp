#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/kit.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Cases = std::initializer_list<std::pair<const char*, const char*>>;

std::string case_text(const std::string& folder) {
    return kit::FolderRef(data_folder() / "tests/cases" / folder).read("campaign.xml");
}

class HouseOrders : public testing::Test {
protected:
    View view_of(const std::string& player) const {
        return game.view(player.empty() ? Audience::umpire() : Audience::of(game.position().players.at({player})));
    }

    /// A line for each order, and then for each problem with its guess.
    static std::string read(const std::string& text, const View& view) {
        const Reading reading = read_orders(text, view);
        std::vector<std::string> lines;
        std::ranges::transform(reading.instructions, std::back_inserter(lines),
                               [&](const Instruction& each) { return order_form_line(each, view); });
        std::ranges::transform(reading.side_calls, std::back_inserter(lines),
                               [&](const SideCall& each) { return side_call_text(each, view); });
        std::ranges::transform(reading.problems, std::back_inserter(lines), [&](const OrderProblem& each) {
            return "? " + with_guess(each.cause, guess_text(each, view));
        });
        return join(lines, "\n");
    }

    /// What was understood must also read back as itself.
    void expect(Cases cases, const std::string& player = "King") const {
        const View view = view_of(player);
        for (const auto& [text, meant] : cases) {
            EXPECT_EQ(read(text, view), meant) << text;
            if (std::string_view(meant).find("? ") == std::string_view::npos) {
                EXPECT_EQ(read(meant, view), meant);
            }
        }
    }

    void add_order(const std::string& xml) {
        game = kit::Sandbox(replace_all(case_text("house-orders"), "</rules>", xml + "</rules>"));
    }

    kit::Sandbox game{case_text("house-orders")};
};

TEST_F(HouseOrders, AreHeldOrMarchedTo) {
    const View view = view_of("King");
    const Place halle = game.place("Halle");
    const auto order = [&](const char* text) { return read_orders(text, view).instructions.at(0).order; };
    EXPECT_EQ(order("1 Corps forage"), Order{.house = HouseOrder{"forage"}});
    EXPECT_EQ(order("1 Corps raid Halle"),
              (Order{.verb = Verb::move, .goal = halle, .house = HouseOrder{"plunder", halle}}));
    EXPECT_EQ(order("1 Corps recruit 1,200"), (Order{.house = HouseOrder{.name = "recruit", .amount = 1200}}));
    EXPECT_EQ(order("1 Corps bribe 2 Corps"),
              (Order{.house = HouseOrder{.name = "bribe", .formation = PieceKey{"2 Corps"}}}));
}

TEST_F(HouseOrders, AreReadFromProse) {
    expect({{"1 CORPS WILL PLEASE LIVE OFF THE LAND.", "1 Corps: forage"},
            {"1st Corps lives off the land today", "1 Corps: forage"},
            {"1 and 2 Corps are to forage at Halle", "1 Corps: forage at Halle (C4)\n2 Corps: forage at Halle (C4)"},
            {"Everyone forage", "1 Corps: forage\n2 Corps: forage"},
            {"1 Corps move to Halle and forage", "1 Corps: forage at Halle (C4)"},
            {"1 Corps move to Torgau. Then plunder it.", "1 Corps: plunder at Torgau (H4)"},
            {"1 Corps march to Halle via B2 to forage", "1 Corps: move to Halle (C4) via Leipzig (B2), then forage"},
            {"1 Corps hold Halle and forage, avoid battle", "1 Corps: hold Halle (C4), then forage, avoid battle"},
            {"1 Corps move to Halle and recruit 500 men", "1 Corps: recruit 500 at Halle (C4)"},
            {"1 Corps recruit 12,000, 2 Corps recruit five", "1 Corps: recruit 12,000\n2 Corps: recruit 5"},
            {"1 Corps plunder here", "1 Corps: plunder at A3"},
            {"1 Corps forage on day 3", "1 Corps, for day 3: forage"},
            {"1 Corps forage at Halle on day 3", "1 Corps, for day 3: forage at Halle (C4)"},
            {"1 Corps detach 4 Brigade as Van, with orders to forage",
             "1 Corps: detach 4 Brigade as Van, with orders to forage"}});
    expect({{"Forage. Avoid battle.", "2 Corps: forage, avoid battle"},
            {"Wait no longer. Forage.", "2 Corps: forage\n2 Corps: wait no longer"},
            {"We shall raid Torgau", "2 Corps: plunder at Torgau (H4)"}},
           "Marshal");
}

TEST_F(HouseOrders, BeatVedettesWordsButNotItsOtherPhrasesOrNames) {
    add_order(R"(<order name="march past" words="leave, corps parade"/><order name="royal"/>)");
    expect({{"1 Corps rest", "1 Corps: rest"},
            {"1 Corps raid on Torgau", "1 Corps: plunder at Torgau (H4)"},
            {"1 Corps march past", "1 Corps: march past"},
            {"1 Corps rest. The rest hold", "1 Corps: rest\n2 Corps: hold\nFrederick: hold"},
            {"1 Corps march to Halle", "1 Corps: move to Halle (C4)"},
            {"Royal Army halt", "1 Corps: halt\n2 Corps: halt\nFrederick: halt"}});
}

TEST_F(HouseOrders, InDoubtAreAskedAbout) {
    expect(
        {{"1 Corps forrage", R"(? does "forrage" mean the order "forage"? I think: 1 Corps forage)"},
         {"1 Corps live of the land", R"(? does "live of the land" mean the order "forage"? I think: 1 Corps forage)"},
         {"1 Corps make a raid on Torgau",
          R"(? does "raid" mean the order "plunder"? I think: 1 Corps plunder at Torgau)"},
         {"1 Corps forage at Halle. Oops, I meant Leipzig",
          "? this corrects an order, so it is for the umpire to read. I think: 1 Corps forage at Leipzig"},
         {"1 Corps plunder", "? plunder where? Name a town or a square."},
         {"1 Corps move to Halle and recruit", "? recruit how much? Give a whole number, in figures."},
         {"1 Corps attack Torgau and plunder it", "? this says both attack and plunder. Give one order for the day."},
         {"1 Corps forage and rest", "? this says both forage and rest. Give one order for the day."},
         {"Frederick forage", R"(? "forage" is for a formation that marches and fights, and Frederick is not one.)"}});
    for (const char* text :
         {"recruit two hundred", "recruit 1,20", "recruit 2.5", "recruit -5", "recruit 5 000", "recruit 2k",
          "recruit 99999999999", "forage, then move to Halle", "plunder Halle and Torgau", "do not forage",
          "forage if it can", "foraged", "stop foraging", "hold, and stop foraging", "move to Halle without foraging",
          "move to Halle to cover the men foraging"}) {
        const Reading reading = read_orders(std::string("1 Corps ") + text, view_of("King"));
        EXPECT_THAT(reading.instructions, IsEmpty()) << text;
        EXPECT_EQ(reading.problems.size(), 1U) << text;
    }
}

TEST_F(HouseOrders, AreNotObeyedWhenForbiddenOrHalfRead) {
    for (const char* text :
         {"1 Corps no more foraging", "1 Corps forage no more", "1 Corps enough foraging", "1 Corps skip foraging",
          "1 Corps leave off foraging", "1 Corps is done foraging", "1 Corps no more attacking Torgau",
          "1 Corps no more marching to Halle", "1 Corps skip attacking Torgau", "No more levy taxes",
          "Levy taxes no more", "1 Corps recruit 5%", "Borrow 10 %", "Levy taxes (write yes): nothing further"}) {
        const Reading reading = read_orders(text, view_of("King"));
        EXPECT_THAT(reading.instructions, IsEmpty()) << text;
        EXPECT_THAT(reading.side_calls, IsEmpty()) << text;
        EXPECT_EQ(reading.problems.size(), 1U) << text;
    }
    const char* two_things = "? this takes back one order and may give another. Give each a sentence of its own.";
    expect({{"1 Corps move to Halle, no more", "1 Corps: move to Halle (C4)"},
            {"1 Corps forage. No more for now.", "1 Corps: forage"},
            {"1 Corps rest. Rest of the army hold.", "1 Corps: rest\n2 Corps: hold\nFrederick: hold"},
            {"Cancel that, borrow 50", two_things},
            {"Forget it, levy taxes", two_things},
            {"Decorate 1 Corps and 2 Corps", R"(? "decorate" takes one formation. Give it again for each.)"}});
}

TEST_F(HouseOrders, AreNotRepeatedAndSaySo) {
    for (const char* text : {"1 Corps forage every day", "1 Corps forage until further orders"}) {
        EXPECT_THAT(
            read_orders(text, view_of("King")).notes,
            ElementsAre(Remark{1, R"("forage" is carried out once. Give it again for each night that you want it.)"}));
    }
}

TEST_F(HouseOrders, TakeTheFormsAnswersAsPlayersWriteThem) {
    expect({{"Levy taxes (write yes): n/a", ""},
            {"Levy taxes (write yes): no thanks", ""},
            {"Raise militia (name a place): N/A", ""},
            {"Levy taxes (write yes): y", "levy taxes"},
            {"Raise militia (name a place):\nHalle\nBorrow (give an amount):\n1,200\nLevy taxes (write yes):\nYes",
             "raise militia at Halle (C4)\nborrow 1,200\nlevy taxes"},
            {"Borrow (give an amount):\n1 Corps hold", "1 Corps: hold"}});
}

TEST_F(HouseOrders, TellNothingOfWhatIsHidden) {
    const View view = view_of("King");
    EXPECT_EQ(read("1 Corps bribe 3 Corps", view), read("1 Corps bribe 7 Corps", view));
    EXPECT_EQ(read("1 Corps bribe 3 Corps", view_of("")), "1 Corps: bribe 3 Corps");
    expect({{"Raise militia at Torgau", "raise militia at Torgau (H4)"},
            {"1 Corps poison the wells", "1 Corps: poison the wells"},
            {"Debase the coinage", "debase the coinage"}});
    EXPECT_THAT(read("1 Corps poisen the wells", view), testing::Not(HasSubstr("poison")));
    EXPECT_THAT(house_orders_offered(view), ElementsAre("forage", "plunder (name a place)", "bribe (name a formation)",
                                                        "recruit (give an amount)", "rest"));
}

TEST_F(HouseOrders, NameAFormationOfAnySideThatIsKnown) {
    game =
        kit::Sandbox(replace_all(case_text("house-orders"), R"("3 Corps" at="N9")", R"("Austrian 2 Corps" at="B4")"));
    game.day();
    const View view = view_of("King");
    const auto target = [&](const char* text) {
        return read_orders(text, view).instructions.at(0).order.house.value().formation;
    };
    EXPECT_EQ(target("1 Corps bribe Austrian 2 Corps"), PieceKey{"Austrian 2 Corps"});
    expect({{"1 Corps bribe Prussian 2 Corps", "1 Corps: bribe Prussian 2 Corps"},
            {"1 Corps bribe 2 Corps",
             R"(? more than one side has a formation of that name. Say whose, as in "Prussian 2 Corps".)"}});
}

TEST_F(HouseOrders, OfASideAreItsChiefs) {
    expect({{"Please call out the militia in Leipzig and Halle.",
             "raise militia at Leipzig (B2)\nraise militia at Halle (C4)"},
            {"1 Corps hold, and borrow 1,200 gold", "1 Corps: hold\nborrow 1,200"},
            {"Sorry this is late, I will levy taxes", "levy taxes"},
            {"Frederick decorates 2 Corps", "decorate 2 Corps"},
            {"Cancel the order to raise militia at Halle", "cancel raise militia at Halle (C4)"},
            {"Cancel borrow", "cancel borrow"},
            {"Raise militia", "? raise militia where? Name a town or a square."},
            {"Raise militia at Leipzig. Oops, I meant Halle",
             "? this corrects an order, so it is for the umpire to read. I think: Raise militia at Halle"},
            {"Raise militia at Halle instead", "? this corrects an order, so it is for the umpire to read. I think: "
                                               "Cancel raise militia. Raise militia at Halle"},
            {"1 Corps raise militia at Halle",
             "? this is the commander-in-chief's order, and no formation's. Give it a sentence of its own."},
            {"1 Corps hold\nDay 2:\nLevy taxes",
             "1 Corps: hold\n? this is for day 2, and a side's order is not kept. Send it when its day comes."}});
    for (const char* text :
         {"Levy taxes if we can", "Do not levy taxes", "Levy taxes on day 3", "Should we levy taxes?",
          "Levy taxes. But only if Halle holds.", "The Austrians levy taxes", "Levy taxes. Scrap that."}) {
        const Reading reading = read_orders(text, view_of("King"));
        EXPECT_THAT(reading.side_calls, IsEmpty()) << text;
        EXPECT_EQ(reading.problems.size(), 1U) << text;
    }
    expect({{"Levy taxes", R"(? only a commander-in-chief gives the order "levy taxes". You can write to yours.)"}},
           "Marshal");
    expect({{"Austrian: levy taxes", "Austrian: levy taxes"},
            {"Borrow 5 for the Prussians", "Prussian: borrow 5"},
            {"Levy taxes", R"(? which side is this for? Begin with its name, as in "Prussian: levy taxes".)"}},
           "");
}

TEST_F(HouseOrders, HaveLinesInTheFormThatOrderNothingUntilFilledIn) {
    game.order("1 Corps plunder Torgau");
    game.day();
    const View view = view_of("King");
    const std::vector<std::string> form = order_form(view, 2);
    EXPECT_THAT(form, ElementsAre("ORDERS FOR DAY 2 from King", "1 Corps: plunder at Torgau (H4)", "Frederick: hold",
                                  "Raise militia (name a place):", "Borrow (give an amount):",
                                  "Levy taxes (write yes):", "Decorate (name a formation):", "END OF ORDERS"));
    const std::string lines = join(std::span(form).subspan(1, form.size() - 2), "\n");
    EXPECT_EQ(read(lines, view), "1 Corps: plunder at Torgau (H4)\nFrederick: hold");
    expect({{"Raise militia (name a place): Halle\nBorrow (give an amount): 50\nLevy taxes (write yes): Yes\n"
             "Decorate (name a formation): 2 Corps",
             "raise militia at Halle (C4)\nborrow 50\nlevy taxes\ndecorate 2 Corps"},
            {"Levy taxes (write yes): no", ""}});
    EXPECT_THAT(side_order_lines(view_of("Marshal")), IsEmpty());
}

TEST_F(HouseOrders, LeaveBlankALineOfTheFormThatTheyWouldChange) {
    add_order(R"(<order name="scout" takes="place"/>)");
    game.order("Cossacks reconnoitre towards N1");
    game.day();
    EXPECT_THAT(order_form(view_of("King"), 2), testing::Contains("Cossacks:"));
}

TEST_F(HouseOrders, AreCarriedOutWhereTheMarchEnds) {
    game.order("1 Corps move to Leipzig and bribe 2 Corps. Borrow 30. Borrow 20. Levy taxes. Cancel levy taxes.",
               "King");
    game.day();
    EXPECT_EQ(game.piece("2 Corps").units.at(0).strength(), 3900);
    EXPECT_EQ(game.number("gold", "Prussian"), 120);
}

TEST(AWarOfWills, FeedsACorpsThatLivesOffFarmsAndNoOther) {
    kit::Sandbox game(case_text("house-rules"));
    game.order("2 Corps live off the land\n1 Corps forage");
    game.day();
    EXPECT_EQ(game.piece("2 Corps").supplies, 4);
    std::vector<std::string> excuses;
    for (const Event& event : game.events()) {
        if (const auto* ended = std::get_if<HouseOrderEnded>(&event.what)) {
            excuses.push_back(ended->excuse);
        }
    }
    EXPECT_THAT(excuses, ElementsAre("There is nothing to be had here.", ""));
}

using CarryingOn = HouseOrders;

TEST_F(CarryingOn, AnAttackOnANewAllysTownIsRemarkedOn) {
    game.order("1 Corps attack Torgau");
    game.day();
    EXPECT_THAT(read_orders("1 Corps carry on", view_of("King")).notes, IsEmpty());
    game.rule("Prussian and Austrian are allies");
    EXPECT_THAT(read_orders("1 Corps carry on", view_of("King")).notes,
                ElementsAre(Remark{
                    1, "Torgau (H4) is held by the Austrian side, which is an ally, and will not be attacked."}));
}

} // namespace
} // namespace vedette
