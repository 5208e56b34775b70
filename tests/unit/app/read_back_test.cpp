// What a sheet is said to mean, against what the day then does with it.

#include "pipeline/app/order_pad.hpp"
#include "pipeline/app/order_writing.hpp"
#include "pipeline/app/playing.hpp"
#include "pipeline/app/post.hpp"
#include "pipeline/support/lists.hpp"
#include "tests/unit/app/open_campaign.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

class AReadBack : public testing::Test {
protected:
    using Texts = std::vector<std::string>;

    /// It must read the same once it is on the disk.
    ReadBack send(const Audience& sender, const std::string& text) {
        ReadBack tried = try_orders(workspace, sender, text);
        const OrdersIn before = orders_in(workspace, sender);
        send_orders(workspace, sender, {before.day, before.version, text});
        const OrdersIn after = orders_in(workspace, sender);
        EXPECT_EQ(after.text, text);
        EXPECT_EQ(standing_in(after.read), standing_in(tried));
        return tried;
    }

    /// The clock is stopped at 21:00:00.
    void file_mail(const std::string& time, const std::string& text) {
        const std::string mail = fmt::format("From: cinc@example.org\nDate: 2 Oct 2026 {} +0000\n\n{}\n", time, text);
        file_orders(workspace, {{Pasted{"mail.eml", mail}}});
    }

    static Texts standing_in(const ReadBack& read) {
        Texts texts;
        for (const ReadBack::Order& order : read.orders) {
            if (!order.is_replaced) {
                texts.push_back(order.text);
            }
        }
        return texts;
    }

    View truth() { return order_room(workspace)->phase.view(Audience::umpire()); }
    Piece piece(const std::string& name) { return *truth().piece({name}); }
    std::string place_of(const std::string& name) { return truth().map().reference(piece(name).at.value()); }

    /// Plays it, and expects each march to end where it was said to.
    void expect_day_as_told(const ReadBack& read) {
        play_days(workspace, {});
        for (const ReadBack::Order& order : read.orders) {
            if (!order.is_replaced) {
                EXPECT_EQ(place_of(order.formation), order.way.at(order.tonight)) << order.text;
            }
        }
    }

    kit::Folder campaign{"tests/cases/squares"};
    Workspace workspace{campaign.path(), stopped_clock()};
    Audience chief{AudienceKind::player, SideKey{"French"}, PlayerKey{"French CinC"}};
};

TEST_F(AReadBack, TakesItsTurnAmongEarlierAndLaterMail) {
    file_mail("20:00:00", "4 Corps move to C2\nDavout move to A5");
    file_mail("22:00:00", "5 Corps move to B2");
    const ReadBack read = send(chief, "4 French Corps: move to E5\n\n5 French Corps: move to D4");
    EXPECT_THAT(standing_in(read), testing::ElementsAre("Davout: move to A5", "4 French Corps: move to Seehausen (E5)",
                                                        "5 French Corps: move to B2"));
    expect_day_as_told(read);
}

TEST_F(AReadBack, AgreesWithTheDayAboutAMailOfTheSameSecond) {
    file_mail("21:00:00", "4 Corps move to C2");
    const ReadBack read = send(chief, "4 French Corps: move to E5");
    EXPECT_EQ(standing_in(read).size(), 1U);
    expect_day_as_told(read);
}

TEST_F(AReadBack, AgreesWithTheDayAboutTheUmpiresOtherTexts) {
    campaign.write("orders/1/early.txt", "Davout move to A4");
    campaign.write("orders/1/umpire.txt", "5 French Corps move to B2");
    file_orders(workspace, {{Pasted{"pasted.txt", "4 French Corps move to C2"}}});
    const ReadBack read =
        send(Audience::umpire(), "4 French Corps: move to E5\n\n5 French Corps: move to D4\n\nDavout: move to A5");
    EXPECT_EQ(standing_in(read).size(), 3U);
    expect_day_as_told(read);
}

TEST_F(AReadBack, ForeseesAMarchOnToTheMap) {
    for (const std::string order :
         {"move to Colbitz", "move to Magdeburg", "enter the map at A8 and move to B9 via C8"}) {
        SCOPED_TRACE(order);
        const kit::Folder folder("tests/cases/squares");
        folder.edit("campaign.xml", R"(grade="average" at="C5")", R"(grade="average" at="D9")");
        workspace = Workspace(folder.path(), stopped_clock());
        const ReadBack read = send(chief, "13 Polish Corps: " + order);
        ASSERT_THAT(read.orders.at(0).prospect, testing::StartsWith("It should come on at A"));
        expect_day_as_told(read);
    }
}

TEST_F(AReadBack, WarnsOfHungerJustWhenItComes) {
    std::set<std::string> warnings;
    for (const int food : {0, 1, 2, 3}) {
        SCOPED_TRACE(food);
        const kit::Folder folder("tests/cases/squares");
        folder.edit("campaign.xml", R"(at="B4" supplies="2")", fmt::format(R"(at="B4" supplies="{}")", food));
        workspace = Workspace(folder.path(), stopped_clock());
        const ReadBack::Order told = send(chief, "5 French Corps: move to H1").orders.at(0);
        warnings.insert(told.warning);
        for (int night = 1; place_of("5 French Corps") != "H1"; ++night) {
            ASSERT_LE(night, 2);
            folder.write(fmt::format("orders/{}/five.txt", night), "From: French 5 Corps\n5 Corps move to H1");
            play_days(workspace, {});
            EXPECT_EQ(piece("5 French Corps").strength() < 4000, night > food) << "night " << night;
        }
        EXPECT_EQ(told.warning.find("go hungry") != std::string::npos, piece("5 French Corps").strength() < 4000);
        EXPECT_EQ(told.warning.empty(), piece("5 French Corps").supplies > 0);
    }
    EXPECT_THAT(warnings,
                testing::ElementsAre("", testing::StartsWith("It has food for one day, and the march takes two days."),
                                     testing::StartsWith("It has no food, and"),
                                     testing::StartsWith("It will arrive with no food left")));
}

TEST_F(AReadBack, GivesTheLineOfALetterThatHasOnlyOne) {
    const ReadBack read = send(chief, "4 French Corps: hold\n\nMessage for French 5 Corps: hold\n\n"
                                      "Message for French 5 Corps: I have bread\nfor one day more.");
    std::map<std::string, int> lines;
    for (const ReadBack::Order& order : read.orders) {
        lines[order.text] = order.line;
    }
    EXPECT_EQ(lines,
              (std::map<std::string, int>{{"4 French Corps: hold", 1},
                                          {R"(Letter to French 5 Corps: "hold")", 3},
                                          {R"(Letter to French 5 Corps: "I have bread for one day more.")", 0}}));
}

TEST_F(AReadBack, GivesTheLineOfAConvoyAndSaysIfItIsReplaced) {
    const ReadBack read =
        send(chief, "4 French Corps: hold. Send 3 days supplies to Seehausen\n\nSend 2 days supplies to Seehausen");
    std::vector<std::pair<int, bool>> lines;
    lines.reserve(read.orders.size());
    for (const ReadBack::Order& order : read.orders) {
        lines.emplace_back(order.line, order.is_replaced);
    }
    EXPECT_THAT(lines, testing::ElementsAre(std::pair(1, false), std::pair(1, true), std::pair(3, false)));
    play_days(workspace, {});
    EXPECT_EQ(std::ranges::count(truth().pieces, PieceKind::convoy, &Piece::kind), 1);
}

TEST_F(AReadBack, TakesNoLineOfASheetForAHeader) {
    for (const Audience& sender : {chief, Audience::umpire()}) {
        for (const std::string top : {"To: 4 French Corps", "From: Prussian CinC", "Content-Type: text/html",
                                      "Date: 1 Jan 2020 10:00 +0000", "Subject: 5 French Corps", "From x"}) {
            SCOPED_TRACE(sender.folder() + ": " + top);
            const ReadBack read = send(sender, top + "\n\n4 French Corps: move to E5");
            const SortedOrders sorted = sort_orders(workspace);
            EXPECT_EQ(sorted.orders.size(), read.orders.size());
            EXPECT_EQ(sorted.problems.size(), read.problems.size());
            EXPECT_TRUE(!read.orders.empty() || !read.problems.empty());
            for (const ReadBack::Order& order : read.orders) {
                EXPECT_EQ(order.line, top.starts_with("To") ? 1 : 3);
                EXPECT_EQ(order.sender, sender.player ? "French CinC" : "the umpire");
            }
            EXPECT_TRUE(!sender.player || read.orders.size() == 1);
        }
        send(sender, "");
    }
    const ReadBack memorandum = send(chief, "To: IV Corps\nObjective: Seehausen");
    EXPECT_THAT(standing_in(memorandum), testing::ElementsAre("4 French Corps: move to Seehausen (E5)"));
    expect_day_as_told(memorandum);
}

} // namespace
} // namespace vedette::app
