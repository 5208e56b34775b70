#include "pipeline/model/orders_taken.hpp"
#include "pipeline/model/side_orders.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

class SideOrdersInThePost : public testing::Test, protected Umpire {
protected:
    SideOrdersInThePost() : Umpire("tests/cases/house-orders") { hide_programs(); }

    void write(int number, const std::string& text) const {
        campaign.write("orders/1/king-" + std::to_string(number) + ".txt", "From: King\n" + text + "\n");
    }

    static std::vector<std::string> listed(const nlohmann::json& sorted, const char* list, const char* field) {
        std::vector<std::string> texts;
        std::ranges::transform(sorted.at(list), std::back_inserter(texts),
                               [&](const nlohmann::json& each) { return each.at(field).get<std::string>(); });
        return texts;
    }

    nlohmann::json sorted(kit::Words flags = {}) const {
        flags.insert(flags.begin(), {"orders", "--json"});
        return nlohmann::json::parse(run(flags).out);
    }
};

TEST_F(SideOrdersInThePost, AreReplacedAddedToAndCancelledByLaterOnes) {
    write(1, "Raise militia at Leipzig. Borrow 30. Levy taxes.");
    write(2, "Raise militia at Halle. Borrow 20. Cancel levy taxes. Cancel decorate.");
    const nlohmann::json post = sorted();
    EXPECT_THAT(listed(post, "side_orders", "order"),
                testing::ElementsAre("raise militia at B2", "raise militia at C4", "borrow 20"));
    EXPECT_THAT(
        listed(post, "notes", "text"),
        testing::ElementsAre(
            R"("cancel decorate" finds no such order of yours for today.)",
            R"x(An earlier order stands as well. To take it back, write "cancel raise militia at Leipzig (B2)".)x"));
    EXPECT_THAT(post.at("silent"), testing::ElementsAre("Marshal"));
    play(1);
    std::string day;
    for (const auto& [name, text] : campaign.files("journal/day-001")) {
        day += text;
    }
    EXPECT_THAT(day, testing::AllOf(testing::HasSubstr("Borrow 20."), testing::Not(testing::HasSubstr("Borrow 30.")),
                                    testing::Not(testing::HasSubstr("levy taxes"))));
}

TEST_F(SideOrdersInThePost, GiveWayToTheUmpires) {
    campaign.write("orders/1/a.txt", "Prussian: borrow 1\n");
    write(1, "Borrow 30");
    EXPECT_THAT(listed(sorted(), "side_orders", "order"), testing::ElementsAre("borrow 1"));
}

TEST_F(SideOrdersInThePost, HaveGuessesToAcceptAndQuestionsToAnswer) {
    write(1, "Raise militia at Leipzig. Borrow.");
    write(2, "Raise militia at Halle instead. Borrow 5.");
    EXPECT_THAT(listed(sorted(), "problems", "guess"),
                testing::ElementsAre("Cancel raise militia. Raise militia at Halle"));
    EXPECT_THAT(listed(sorted({"--accept", "all"}), "side_orders", "order"),
                testing::ElementsAre("raise militia at C4", "borrow 5"));
}

TEST_F(SideOrdersInThePost, AreInTheReceipt) {
    home.write("mail.eml", "From: king@example.org\nSubject: Orders\n\nBorrow 30. Borrow 20.\n");
    succeed({"orders", "mail.eml", "--receipts"});
    std::string mails;
    for (const auto& [name, text] : out.files()) {
        mails += text;
    }
    EXPECT_THAT(mails, testing::AllOf(testing::HasSubstr("Read as your order for the side: borrow 20."),
                                      testing::HasSubstr("Replaced by a later order of yours: borrow 30.")));
}

TEST_F(SideOrdersInThePost, AreOfferedInTheDispatchUnlessSecret) {
    succeed({"day"});
    std::string dispatch;
    for (const auto& [name, text] : out.files()) {
        dispatch += name.ends_with(".md") && text.find("ORDERS FOR DAY 2 from King") != std::string::npos ? text : "";
    }
    EXPECT_THAT(dispatch, testing::AllOf(testing::HasSubstr("as the others do: forage, plunder"),
                                         testing::HasSubstr("Levy taxes (write yes):"),
                                         testing::Not(testing::HasSubstr("poison")),
                                         testing::Not(testing::HasSubstr("coinage"))));
}

TEST(ASideOrder, IsNotTakenAgainInMidDay) {
    const SideOrder taxes{{"Prussian"}, PlayerKey{"King"}, {"levy taxes"}, "Levy taxes"};
    const SideOrder loan{{"Prussian"}, PlayerKey{"King"}, {.name = "borrow", .amount = 5}, "Borrow 5"};
    EXPECT_EQ(not_yet_taken({.side_orders = {taxes, loan}}, marks_of({.side_orders = {taxes}})).side_orders,
              std::vector{loan});
}

TEST(ASideOrder, IsCancelledOnlyByItsOwnWriterOrTheUmpire) {
    const SideOrder kings{{"Prussian"}, PlayerKey{"King"}, {"levy taxes"}, "Levy taxes"};
    const auto left_after = [&](const std::optional<PlayerKey>& writer, bool cancels) {
        SideCall later{.what = kings, .cancels = cancels};
        later.what.from = writer;
        return orders_left_by(std::array{SideCall{kings}, later});
    };
    EXPECT_EQ(left_after(PlayerKey{"Prince"}, true), std::vector{kings});
    EXPECT_THAT(left_after(PlayerKey{"King"}, true), testing::IsEmpty());
    EXPECT_THAT(left_after(std::nullopt, true), testing::IsEmpty());
    EXPECT_THAT(left_after(PlayerKey{"Prince"}, false),
                testing::ElementsAre(testing::Field(&SideOrder::from, PlayerKey{"Prince"})));
}

TEST_F(SideOrdersInThePost, OutlastAnotherCommanderInChiefsCancelling) {
    campaign.edit("campaign.xml", "</army>", R"(</army><player name="Prince" commands="Reserve"/>
      <army name="Reserve"><formation name="9 Corps" at="A6"><infantry strength="4000"/></formation></army>)");
    write(1, "Levy taxes.");
    campaign.write("orders/1/prince.txt", "From: Prince\nCancel levy taxes. Borrow 5.\n");
    EXPECT_THAT(listed(sorted(), "side_orders", "order"), testing::ElementsAre("levy taxes", "borrow 5"));
}

using WordsForAnOrder = SideOrdersInThePost;

TEST_F(WordsForAnOrder, AreRefusedIfSharedOrUnreadable) {
    campaign.edit("campaign.xml", "</rules>",
                  R"(<order name="pillage" words="Live off land, Halle, hold, ???, go. now, 2 steps, and"/></rules>)");
    const std::string said = run({"check"}).err;
    for (const char* mistake :
         {R"("Live off land" would mean both the order "forage" and the order "pillage". Take it out of one.)",
          R"("Halle" cannot be an order: it is read as a place. Give it other words.)",
          R"("hold" cannot be an order: the order form needs)", R"("???" cannot be an order: there is no word)",
          R"("go. now" cannot be an order: an order's words can have no punctuation)",
          R"("2 steps" cannot be an order: words that begin with a number)",
          R"("and" cannot be an order: other orders cannot)"}) {
        EXPECT_THAT(said, testing::HasSubstr(mistake));
    }
}

using AnAcceptedGuess = SideOrdersInThePost;

TEST_F(AnAcceptedGuess, LeavesAnUnreadOrderAfterItAsAProblem) {
    write(1, "1 Corps advance along the coast road to Halle. Halt if the enemy is seen.\nSend the Uhlans to scout "
             "towards Torgau.\n\n"
             "2 Corps move to Leipzig on day 2.\nThe garrison of Halle is to hold out.");
    const nlohmann::json post = sorted({"--accept", "all"});
    EXPECT_THAT(listed(post, "orders", "order"),
                testing::ElementsAre("move C4", "if the enemy is seen, halt", "on day 2, move B2"));
    EXPECT_THAT(listed(post, "problems", "text"), testing::ElementsAre("Send the Uhlans to scout towards Torgau.",
                                                                       "The garrison of Halle is to hold out."));
}

TEST_F(AnAcceptedGuess, SaysWhichConditionItLeavesOut) {
    write(1, "1 Corps move to Halle. If it rains, go to Leipzig.");
    EXPECT_THAT(listed(sorted({"--accept", "all"}), "notes", "text"),
                testing::ElementsAre(
                    R"(The guess that was accepted leaves out "If it rains, go to Leipzig.", which is not obeyed.)"));
}

TEST_F(AnAcceptedGuess, IsNotNeededToSendAUnitScouting) {
    write(1, "1 Corps move to Halle.\nSend the Cossacks to scout towards Torgau.");
    EXPECT_THAT(listed(sorted(), "orders", "order"),
                testing::ElementsAre("move C4", "detach Cossacks, to scout towards H4"));
}

} // namespace
} // namespace vedette
