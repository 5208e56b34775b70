#include "pipeline/app/player_session.hpp"
#include "pipeline/support/text.hpp"
#include "tests/system/post/mails.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

/// "4 French Corps: move E5; Davout: hold"
std::string orders_that_stand(const Umpire& umpire) {
    const nlohmann::json read = nlohmann::json::parse(umpire.run({"orders", "--json"}).out);
    std::vector<std::string> orders;
    for (const nlohmann::json& each : read["orders"]) {
        orders.push_back(each["formation"].get<std::string>() + ": " + each["order"].get<std::string>());
    }
    return join(orders, "; ");
}

Umpire with_mail_from_the_chief(const std::string& body) {
    Umpire umpire = on_friday_evening();
    receive(umpire, mail_from("cinc@example.org", "Orders", body));
    return umpire;
}

TEST(Guesses, FollowTheirProblemWhereverItIsShown) {
    const Umpire umpire = with_mail_from_the_chief("4 corps move from D5 to E5");
    const std::string guess = "I think: 4 French Corps move to Seehausen\n";
    for (const kit::Words& command :
         {kit::Words{"orders"}, {"check"}, {"day"}, {"orders", "--ask"}, {"orders", "--query", "1"}}) {
        EXPECT_THAT(umpire.run(command).err, HasSubstr(guess)) << command.back();
    }
    EXPECT_THAT(parse_mail(written_mail(umpire, "day-000/french-cinc-query"))->body, HasSubstr(guess));
    EXPECT_THAT(umpire.run({"day", "--anyway", "--no-render"}).err, HasSubstr("It is treated as not sent. " + guess));
}

TEST(Guesses, OneThatIsAcceptedIsPlayedAndVerified) {
    const Umpire umpire = with_mail_from_the_chief("4 corps move from D5 to E5");
    EXPECT_THAT(umpire.succeed({"orders", "--accept", "1"}).out,
                HasSubstr("  4 French Corps: move E5\n  Problem 1, accepted: "));
    umpire.play(1);
    EXPECT_EQ(umpire.formation("4 French Corps")["at"], "E5");
    umpire.expect(0, {"verify"});
}

TEST(Guesses, OneForSeveralFormationsReadsBackWhole) {
    const Umpire umpire =
        with_mail_from_the_chief("13 corps hold\n--\n4 corps and 5 corps move to Seehausen via D4, avoid battle");
    const std::string order = " move to Seehausen via D4, avoid battle";
    EXPECT_THAT(umpire.run({"orders"}).err,
                HasSubstr("I think: 4 French Corps" + order + "; 5 French Corps" + order + "\n"));
    umpire.expect(0, {"orders", "--accept", "1"});
    EXPECT_THAT(orders_that_stand(umpire),
                testing::EndsWith(
                    "4 French Corps: move E5 by D4, avoiding battle; 5 French Corps: move E5 by D4, avoiding battle"));
}

TEST(Guesses, APlayersTrialReadingHasThemToo) {
    const Umpire umpire;
    app::Workspace workspace(umpire.campaign.path(), {});
    EXPECT_THAT(
        app::PlayerSession(workspace, {"French CinC"}).read("4 corps move from D5 to E5").problems,
        testing::ElementsAre(testing::Field(&app::ReadBack::Problem::guess, "4 French Corps move to Seehausen")));
}

TEST(Guesses, AKeyAtThePromptTakesOne) {
    const Umpire umpire = with_mail_from_the_chief("4 corps move from D5 to E5");
    EXPECT_THAT(umpire.run({"orders", "--ask"}, {}, "a\n").err, HasSubstr("[a]ccept the guess"));
    EXPECT_EQ(orders_that_stand(umpire), "4 French Corps: move E5");
}

TEST(Guesses, WhatWasShownCountsAndNotWhatTheReaderWouldNowGuess) {
    const Umpire umpire = with_mail_from_the_chief("4 corps move from D5 to E5");
    umpire.expect(0, {"orders", "--accept", "all"});
    umpire.campaign.edit("post/1/decisions.tsv", "move to Seehausen", "move to Colbitz");
    EXPECT_EQ(orders_that_stand(umpire), "4 French Corps: move H2");
    umpire.campaign.edit("post/1/decisions.tsv", "4 French Corps move to Colbitz", "no order");
    umpire.expect(0, {"orders"});
    EXPECT_EQ(orders_that_stand(umpire), "");
    umpire.campaign.edit("post/1/decisions.tsv", "no order", "4 French Corps move to Atlantis");
    EXPECT_THAT(umpire.expect(1, {"orders"}), HasSubstr("it was accepted as \"4 French Corps move to Atlantis\""));
}

TEST(Guesses, OneTakesItsPlaceAmongTheLinesOfItsMail) {
    for (const auto& [body, meant] :
         {std::pair("4 corps move from D5 to E5\n\n4 corps move to D4", "move D4"),
          {"4 corps move to D4\n\n4 corps move from D5 to E5", "move E5"},
          {"4 corps move from D5 to E5. 4 corps move to D4.", "move D4"},
          {"4 corps move to D4. 4 corps move from D5 to E5.", "move E5"},
          {"4 corps move from D5 to E5\n\n4 corps avoid battle", "move E5, avoiding battle"}}) {
        const Umpire umpire = with_mail_from_the_chief(body);
        umpire.expect(0, {"orders", "--accept", "all"});
        EXPECT_EQ(orders_that_stand(umpire), "4 French Corps: " + std::string(meant)) << body;
    }
}

TEST(Guesses, AllLeavesWhatHasNoneAndTheAdviceIsOneCommand) {
    const Umpire umpire = with_mail_from_the_chief("4 corps move from D5 to E5\n\nHQ move to Atlantis");
    EXPECT_THAT(receive(umpire, mail_from("nobody@example.net", "Orders", "5 corps to D4")).out,
                testing::EndsWith(" --accept 1 --retype 2 --with \"THE ORDER\" --ignore 3\n"));
    const std::string said = umpire.expect(1, {"orders", "--accept", "all"});
    EXPECT_THAT(said, HasSubstr("Problem 2 is left open by --accept all, since it has no guess."));
    EXPECT_THAT(said, HasSubstr("Problem 3 is left open by --accept all, since it is a whole mail that is held."));
    EXPECT_EQ(orders_that_stand(umpire), "4 French Corps: move E5");
}

TEST(Guesses, ARefusedCommandChangesNothingAndFilesNothing) {
    const Umpire umpire = with_mail_from_the_chief("4 corps move from D5 to E5\n\nHQ move to Atlantis");
    umpire.home.write("new.eml", mail_from("five@example.org", "Orders", "5 corps move from A1 to D4"));
    const kit::Files before = umpire.campaign.files();
    EXPECT_THAT(umpire.expect(1, {"orders", "new.eml", "--accept", "1,2,3"}), HasSubstr("problem 2 has no guess"));
    EXPECT_THAT(umpire.expect(2, {"orders", "--accept", "1", "--ignore", "1"}), HasSubstr("settled in two ways"));
    umpire.expect(2, {"orders", "--retype", "1", "--retype", "2", "--with", "HQ hold"});
    EXPECT_THAT(kit::differences(before, umpire.campaign.files()), testing::IsEmpty());
}

TEST(Guesses, OneCommandSettlesTheEvening) {
    const Umpire umpire =
        with_mail_from_the_chief("4 corps move to Mars\n\nHQ move to Atlantis\n\n13 corps move to Oz");
    receive(umpire, mail_from("prussia@example.org", "Orders for day 3", "1 corps move from A1 to J5"));
    umpire.home.write("new.eml",
                      mail_from("five@example.org", "Orders", "5 corps move from A1 to D4", "3 Oct 2026 20:00 +0200"));
    umpire.expect(0, {"orders", "new.eml", "--retype", "1", "--with", "4 corps move to E5, avoid battle", "--retype",
                      "2", "--with", "HQ move to C4", "--ignore", "3", "--take", "4", "--accept", "all"});
    EXPECT_EQ(orders_that_stand(umpire), "4 French Corps: move E5, avoiding battle; Davout: move C4; 1 Prussian Corps: "
                                         "move J5; 5 French Corps: move D4");
}

TEST(Orders, JsonHasAllThatWasRead) {
    const Umpire umpire = with_mail_from_the_chief("Hello\n\nHQ to C4\n\nHQ to D4\n\n4 corps move from D5 to E5\n\n13 "
                                                   "corps move to Oz\n\nMessage for French 5 Corps: keep up");
    const kit::Ran ran = umpire.run({"orders", "--json", "--receipts"});
    EXPECT_EQ(ran.status, 1);
    const nlohmann::json read = nlohmann::json::parse(ran.out);
    EXPECT_EQ(read["orders"], R"([{"from": "French CinC", "formation": "Davout", "order": "move D4"}])"_json);
    EXPECT_EQ(read["letters"], R"([{"from": "French CinC", "to": "French 5 Corps", "text": "keep up"}])"_json);
    EXPECT_EQ(read["passed_over"], R"([{"from": "French CinC", "text": "Hello"}])"_json);
    EXPECT_EQ(read["silent"], R"(["French 5 Corps", "Prussian CinC"])"_json);
    const nlohmann::json& problem = read["problems"].at(0);
    EXPECT_EQ(problem["number"], 1);
    EXPECT_EQ(problem["from"], "French CinC");
    EXPECT_EQ(problem["text"], "4 corps move from D5 to E5");
    EXPECT_THAT(problem["reason"].get<std::string>(), testing::AllOf(HasSubstr("is at C5"), Not(HasSubstr("I think"))));
    EXPECT_EQ(problem["guess"], "4 French Corps move to Seehausen");
    EXPECT_TRUE(read["problems"].at(1).at("guess").is_null());
}

} // namespace
} // namespace vedette
