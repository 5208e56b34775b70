#include "pipeline/support/text.hpp"
#include "tests/system/post/mails.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string case_mail(const std::string& name) {
    return read_file(data_folder() / "tests/cases/mail" / name);
}

/// The lines of the echo that give an order.
std::string orders_echoed(const kit::Ran& ran) {
    std::vector<std::string> orders;
    for (const std::string& line : lines_of(ran.out)) {
        if (line.starts_with("  ") && (line.find("Corps: ") < 12 || line.starts_with("  Davout: "))) {
            orders.push_back(line.substr(2));
        }
    }
    return join(orders, "; ");
}

TEST(MailCases, EachMeansWhatTheTableSays) {
    const std::map<std::string, std::string> problems{
        {"stranger.eml",
         "orders/1/mail-1.eml:1: problem 1: nobody@example.net is no player, so no order is taken from it."},
        {"wrong-day.eml", "orders/1/mail-1.eml:1: problem 1: it is for day 3, and orders are wanted for day 1. It is "
                          "held for the umpire to take or leave."}};
    const std::vector<std::string> rows = lines_of(case_mail("expected.tsv"));
    ASSERT_EQ(rows.size(), 8);
    for (const std::string& row : std::span(rows).subspan(1)) {
        const std::vector<std::string> cells = split(row, "\t");
        const kit::Ran ran = receive(on_friday_evening(), case_mail(cells.at(0)));
        const bool problem = cells.at(1).starts_with("problem");
        EXPECT_EQ(ran.status, problem ? 1 : 0) << row << ran.err;
        EXPECT_EQ(orders_echoed(ran), problem ? "" : replace_all(cells[1], "; nothing from the quotation", ""));
        EXPECT_THAT(ran.err, HasSubstr(problem ? problems.at(cells[0]) : "Filed"));
    }
}

TEST(Orders, EchoesWhatWasUnderstoodPassedOverAndNotSent) {
    const Umpire umpire = on_friday_evening();
    EXPECT_EQ(replace_all(receive(umpire, case_mail("quoted-reply.eml")).out, umpire.campaign.text(), "DIR"),
              R"(Orders for day 1, 1 May 1813

From French CinC (orders/1/mail-1.eml)
  4 French Corps: move E8
  Passed over: "Evening,"

Nothing has come from French 5 Corps or Prussian CinC.

Next: vedette day DIR, or first vedette send DIR --remind
)");
}

TEST(Orders, ATextReadsTheSameHoweverItWasSaved) {
    const std::u16string wide = u"\uFEFFFrom: French CinC\r\n4 corps – to Gröningen\r\n";
    for (const std::string& bytes : {std::string("\xEF\xBB\xBF"
                                                 "From: cinc@example.org\n\n4 corps – to Gröningen"),
                                     std::string("\rFROM: Davout\r4\xA0"
                                                 "corps \x96 to Gr\xF6ningen\r"),
                                     std::string(reinterpret_cast<const char*>(wide.data()), wide.size() * 2)}) {
        const Umpire umpire = on_friday_evening();
        umpire.campaign.write("orders/1/Orders.TXT", bytes);
        EXPECT_THAT(umpire.run({"orders"}).out,
                    HasSubstr("From French CinC (orders/1/Orders.TXT)\n  4 French Corps: move E8\n\n"));
    }
}

TEST(Orders, TheSameMailCountsOnceAndTheLaterMailWins) {
    const Umpire umpire = on_friday_evening();
    const std::string late = mail_from("cinc@example.org", "Orders", "4 corps to E5", "3 Oct 2026 18:30 +0000");
    const std::string early = mail_from("cinc@example.org", "Orders", "4 corps to D4", "3 Oct 2026 19:00 +0200");
    receive(umpire, late);
    umpire.home.write("box.mbox", "From x\n" + replace_all(late, "\n", "\r\n") + "\nFrom x\n" + early);
    EXPECT_EQ(orders_echoed(umpire.run({"orders", "box.mbox"})),
              "4 French Corps: move D4 (replaced by a later order); 4 French Corps: move E5");
    EXPECT_EQ(umpire.campaign.files("orders").size(), 2);

    ASSERT_EQ(umpire.run({"day", "--no-render"}).status, 0);
    EXPECT_THAT(umpire.run({"orders", "box.mbox"}).err, HasSubstr("2 mails in the mailbox had been filed before."));
    EXPECT_FALSE(umpire.campaign.has("orders/2"));
}

TEST(Orders, AProblemStopsTheDayUntilItIsSettledAndKeepsItsNumber) {
    const Umpire umpire = on_friday_evening();
    const std::string mail = mail_from("cinc@example.org", "Orders",
                                       "Hello\n4 corps move to E5 (Colbitz)\nHQ move from A1 to D5\n13 corps dance");
    receive(umpire, mail);
    const kit::Ran stopped = umpire.run({"day", "--no-render"});
    EXPECT_EQ(stopped.status, 1);
    EXPECT_THAT(stopped.err, HasSubstr("orders/1/mail-1.eml:8: \"4 corps move to E5 (Colbitz)\": E5 is Seehausen, and "
                                       "Colbitz is H2. Which is meant?"));

    receive(umpire, mail_from("nobody@example.net", "Orders", "5 corps to D4", "1 Oct 2026 10:00 +0000"));
    EXPECT_THAT(umpire.run({"orders", "--take", "1"}).err, HasSubstr("problem 1 cannot be taken"));
    EXPECT_THAT(umpire.run({"orders", "--retype", "1", "--with", "1 Prussian corps hold"}).err,
                HasSubstr("not yours to order"));
    EXPECT_THAT(umpire.run({"orders", "--take", "4"}).err, HasSubstr("--as"));
    EXPECT_THAT(umpire.run({"orders", "--query", "4"}).err, HasSubstr("nobody to query"));
    umpire.run({"orders", "--retype", "1", "--with", "4 corps to E5", "--take", "2", "--ignore", "3"});
    const kit::Ran settled = umpire.run({"orders", "--take", "4", "--as", "french 5 corps"});
    EXPECT_EQ(settled.status, 0) << settled.err;
    EXPECT_EQ(orders_echoed(settled), "5 French Corps: move D4; 4 French Corps: move E5; Davout: move D5");
    EXPECT_EQ(umpire.campaign.read("orders/1/mail-1.eml"), mail);

    EXPECT_EQ(umpire.run({"day", "--no-render"}).status, 0);
    ASSERT_EQ(umpire.run({"undo"}).status, 0);
    EXPECT_EQ(orders_echoed(umpire.run({"orders"})), orders_echoed(settled));
}

TEST(Orders, ProblemsAreSettledAtAPrompt) {
    const Umpire umpire = on_friday_evening();
    receive(umpire, mail_from("cinc@example.org", "Orders for day 2", "4 corps move\nHQ to D5"));
    const kit::Ran ran = umpire.run({"orders", "--ask"}, {}, "what\nt\nr\n4 corps to Mars\nretype\n4 corps to E5\n");
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.err, HasSubstr("That will not do: \"4 corps to Mars\""));
    EXPECT_EQ(orders_echoed(umpire.run({"orders"})), "4 French Corps: move E5; Davout: move D5");
}

TEST(Orders, AQueryWaitsForItsAnswer) {
    const Umpire umpire = on_friday_evening();
    receive(umpire, mail_from("five@example.org", "Orders", "7 corps: if it rains, move to D4 <script>"));
    receive(umpire, mail_from("five@example.org", "More", "5 corps halt", "3 Oct 2026 19:30 +0200"));
    EXPECT_EQ(umpire.run({"orders", "--query", "1"}).status, 1);
    const std::string query = written_mail(umpire, "day-000/french-5-corps-query");
    EXPECT_THAT(parse_mail(query)->body,
                HasSubstr("You wrote \"7 corps: if it rains, move to D4 <script>\": this is conditional"));
    EXPECT_THAT(replace_all(query, "=\r\n", ""), HasSubstr("&lt;script&gt;"));
    const kit::Ran answered =
        receive(umpire, reply_to(query, "five@example.org", "Hold, then.", "3 Oct 2026 20:00 +0200"));
    EXPECT_EQ(answered.status, 0) << answered.err;
    EXPECT_THAT(answered.out, HasSubstr("Problem 1, answered by later orders"));
}

TEST(Orders, NothingIsLostInSilence) {
    const Umpire umpire = on_friday_evening();
    EXPECT_THAT(receive(umpire, mail_from("cinc@example.org", "Orders", "More later.")).err,
                HasSubstr("it has no orders in it"));
    EXPECT_THAT(receive(umpire, mail_from("cinc@example.org", "Orders", "4 corps hold\n--\nHQ to D5")).err,
                HasSubstr("in the mail's signature"));
    EXPECT_THAT(receive(umpire, mail_from("cinc@example.org", "Orders", std::string(2'000'000, 'x'))).err,
                HasSubstr("more than 1 MB"));
    EXPECT_THAT(receive(umpire, "4 corps hold").err, HasSubstr("it is not a mail"));
    umpire.campaign.write("orders/1/two.txt", "From: French CinC\n4 corps hold\n\nFrom: Prussian CinC\n1 corps hold\n");
    umpire.campaign.write("orders/1/orders.docx", "PK");
    const kit::Ran ran = umpire.run({"orders"});
    EXPECT_THAT(ran.err, HasSubstr("from only one sender"));
    EXPECT_THAT(ran.err, HasSubstr("orders/1/orders.docx: warning: this was not read."));
    const kit::Ran anyway = umpire.run({"day", "--anyway", "--no-render"});
    EXPECT_EQ(anyway.status, 0) << anyway.err;
    EXPECT_THAT(anyway.err, HasSubstr("It is treated as not sent."));
}

TEST(Orders, AnOrderForACorpsThatIsGoneDoesNotStopTheDay) {
    const Umpire umpire = on_friday_evening();
    umpire.campaign.write("orders/1/plan.txt", "4 French Corps move from C5 to E5");
    ASSERT_EQ(umpire.run({"ruling", "disband 4 French Corps"}).status, 0);
    const kit::Ran ran = umpire.run({"day", "--no-render"});
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.err, Not(HasSubstr("plan.txt")));
}

} // namespace
} // namespace vedette
