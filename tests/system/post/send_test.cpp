#include "pipeline/support/text.hpp"
#include "tests/kit/servers/servers.hpp"
#include "tests/system/post/mails.hpp"

namespace vedette {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

void use_server(Umpire& umpire, const std::string& setting, const std::string& url, const kit::Server& server) {
    umpire.set("mail.umpire", "umpire@example.org");
    umpire.set(setting, url);
    umpire.environment.merge(server.environment());
}

std::vector<std::string> recipients_of(const kit::SmtpServer& server) {
    std::vector<std::string> recipients;
    std::ranges::transform(server.taken(), std::back_inserter(recipients), &kit::TakenMail::recipients);
    return recipients;
}

TEST(Send, WritesAMailThatCanBeAnsweredInEveryWay) {
    const Umpire umpire = on_friday_evening();
    umpire.campaign.write("orders/1/first.txt",
                          "4 corps move to Colbitz via Seehausen, Gröningen and Magdeburg, avoid battle");
    ASSERT_EQ(umpire.run({"day", "--no-render"}).status, 0);
    ASSERT_EQ(umpire.run({"send"}).status, 0);
    const std::string dispatch = written_mail(umpire, "day-001/french-cinc");
    EXPECT_EQ(parse_mail(dispatch)->subject,
              "A Small Affair on the Elbe: orders for day 2 by 22:00 CEST on Saturday 3 October");
    EXPECT_THAT(dispatch, HasSubstr("To: French CinC <cinc@example.org>"));
    EXPECT_THAT(dispatch, HasSubstr("Content-Type: image/png"));
    EXPECT_THAT(parse_mail(dispatch)->body, Not(HasSubstr("1 Prussian Corps")));

    const auto answer = [&](const std::string& mail) {
        std::filesystem::remove_all(umpire.campaign.path() / "orders/2");
        return receive(umpire, mail);
    };
    const std::string unchanged = reply_to(dispatch, "cinc@example.org", "");
    EXPECT_THAT(answer(unchanged).out, HasSubstr("4 French Corps: move H2 by"));
    const kit::Ran edited = answer(replace_all(unchanged, "Davout: hold", "Davout: move to D5"));
    EXPECT_THAT(
        edited.out,
        HasSubstr(
            "(orders/2/mail-2.eml)\n  Davout: move D5\n  Note: The order form was changed inside the quotation.\n\n"));
    EXPECT_THAT(answer(reply_to(dispatch, "cinc@example.org", "Orders tomorrow!")).err,
                HasSubstr("it has no orders in it"));
    EXPECT_THAT(
        answer(reply_to(dispatch, "cinc@example.org", "HQ hold", "3 Oct 2026 22:05 +0200")).err,
        HasSubstr(
            "it came at 22:05 CEST on Saturday 3 October, and the deadline was 22:00 CEST on Saturday 3 October"));
    const std::string below =
        "From: Umpire\nSent: Friday\nTo: French CinC\n\n" + parse_mail(dispatch)->body + "\nHQ to C4";
    EXPECT_THAT(answer(mail_from("cinc@example.org", "RE: orders", below)).out,
                HasSubstr(".eml)\n  Davout: move C4\n\n"));
}

TEST(Send, ACodeWordIsNeededAndKeptOutOfTheJournalAndThePages) {
    const Umpire umpire = on_friday_evening();
    umpire.set("mail.code-words", "yes");
    ASSERT_EQ(umpire.run({"send"}).status, 0);
    const std::string dispatch = written_mail(umpire, "day-000/french-5-corps");
    const std::string body = parse_mail(dispatch)->body;
    const std::string word = lines_of(body.substr(body.find("Code word: ") + 11)).at(0);
    EXPECT_THAT(receive(umpire, mail_from("cinc@example.org", "Orders", "4 corps hold\n" + word)).err,
                HasSubstr("lacks its sender's code word"));
    ASSERT_EQ(umpire.run({"orders", "--ignore", "1"}).status, 0);
    EXPECT_EQ(receive(umpire, reply_to(dispatch, "five@example.org", "Move to D4 " + word)).status, 0);
    ASSERT_EQ(umpire.run({"day"}).status, 0);
    for (const auto& files : {umpire.journal(), umpire.out.files()}) {
        for (const auto& [name, bytes] : files) {
            const bool secret = bytes.find(word) != std::string::npos || bytes.find("3 October") != std::string::npos;
            EXPECT_TRUE(!secret || name.ends_with(".eml")) << name;
        }
    }
}

TEST(Send, APlayerWhoHasJustJoinedGetsHisCommand) {
    const Umpire umpire = on_friday_evening();
    ASSERT_EQ(umpire.run({"day", "--no-render"}).status, 0);
    umpire.campaign.edit("campaign.xml", "<depot",
                         R"(<player name="French 4 Corps" email="four@example.org" commands="4 French Corps"/><depot)");
    const kit::Ran ran = umpire.run({"send"});
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(parse_mail(written_mail(umpire, "day-001/french-4-corps"))->body,
                testing::EndsWith("ORDERS FOR DAY 2 from French 4 Corps\n4 French Corps: hold\nEND OF ORDERS\n"));
    EXPECT_THAT(parse_mail(written_mail(umpire, "day-001/french-cinc"))->body, Not(HasSubstr("4 French Corps: ")));
}

TEST(Send, PlayersWordsStayText) {
    const Umpire umpire = on_friday_evening();
    umpire.campaign.edit("campaign.xml", "A Small Affair on the Elbe", "Elbe&#10;Bcc: spy@example.net &lt;b>");
    const std::string words = "<script>alert(1)</script> ![](notes/secret.png) | * _ <span size=99> &amp;";
    ASSERT_EQ(receive(umpire, mail_from("five@example.org", "Orders", "Hold\n\nMessage for Davout: " + words)).status,
              0);
    ASSERT_EQ(umpire.run({"day", "--no-render"}).status, 0);
    ASSERT_EQ(umpire.run({"send"}).status, 0);
    const std::string dispatch = written_mail(umpire, "day-001/french-cinc");
    EXPECT_THAT(dispatch, Not(HasSubstr("\nBcc")));
    EXPECT_THAT(parse_mail(dispatch)->body, HasSubstr(words));
    const std::string html = replace_all(dispatch.substr(dispatch.find("text/html")), "=\r\n", "");
    EXPECT_THAT(html, HasSubstr("&lt;script&gt;alert(1)&lt;/script&gt; ![](notes/secret.png) | * _ &lt;span"));
    EXPECT_THAT(html, Not(HasSubstr("<script")));
}

TEST(Send, GoesOnlyWhenToldAndNeverTwiceWhateverTheServerDoes) {
    const kit::SmtpServer server;
    Umpire umpire = on_friday_evening();
    use_server(umpire, "mail.smtp", server.url(), server);
    ASSERT_EQ(umpire.run({"send"}).status, 0);
    EXPECT_TRUE(server.taken().empty());

    server.make_trouble("refuse", "five@example.org");
    server.make_trouble("drop", "prussia@example.org");
    const kit::Ran troubled = umpire.run({"send", "--smtp"});
    EXPECT_EQ(troubled.status, 1);
    EXPECT_THAT(troubled.err,
                HasSubstr("French 5 Corps <five@example.org>: not sent, for the server said \"550 No such user\"."));
    EXPECT_THAT(recipients_of(server), ElementsAre("cinc@example.org"));

    server.end_trouble("refuse", "five@example.org");
    server.end_trouble("drop", "prussia@example.org");
    server.make_trouble("swallow", "five@example.org");
    EXPECT_THAT(umpire.run({"send", "--smtp"}).err, HasSubstr("may or may not have been sent"));
    server.end_trouble("swallow", "five@example.org");
    EXPECT_THAT(umpire.run({"send", "--smtp"}).out, HasSubstr("French 5 Corps may have it already"));
    EXPECT_EQ(umpire.run({"send", "--smtp"}).status, 0);
    EXPECT_THAT(recipients_of(server), ElementsAre("cinc@example.org", "five@example.org", "prussia@example.org"));

    umpire.run({"send", "--smtp", "--again", "--to", "French 5 Corps"});
    ASSERT_EQ(server.taken().size(), 4);
    EXPECT_EQ(server.taken().back().recipients, "five@example.org");
}

TEST(Send, ATestGoesToTheUmpireAloneAndAReminderToTheLateAlone) {
    const kit::SmtpServer server;
    Umpire umpire = on_friday_evening();
    use_server(umpire, "mail.smtp", server.url(), server);
    ASSERT_EQ(umpire.run({"send", "--test"}).status, 0);
    EXPECT_THAT(recipients_of(server), ElementsAre("umpire@example.org", "umpire@example.org", "umpire@example.org"));
    receive(umpire, mail_from("cinc@example.org", "Orders", "All corps hold"));
    receive(umpire, mail_from("five@example.org", "Orders", "Move"));
    umpire.run({"send", "--remind", "--smtp"});
    umpire.run({"send", "--remind", "--smtp"});
    ASSERT_EQ(server.taken().size(), 4);
    EXPECT_EQ(server.taken().back().recipients, "prussia@example.org");
}

TEST(Imap, OrdersAreFetchedOnce) {
    kit::ImapServer server;
    Umpire umpire = on_friday_evening();
    use_server(umpire, "mail.imap", server.url(), server);
    umpire.environment["VEDETTE_NOW"] = "2001-01-01T00:00:00Z"; // The server dates the mail by the real clock.
    server.deliver(mail_from("cinc@example.org", "Orders", "4 corps to E5"));
    EXPECT_EQ(umpire.run({"orders", "--imap"}).status, 0);
    server.deliver(mail_from("five@example.org", "Orders", "Move to D4"));
    server.spoil_last_mail();
    const kit::Ran broken = umpire.run({"orders", "--imap"});
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.err, HasSubstr("The mailbox could not all be read"));
    EXPECT_THAT(broken.out, HasSubstr("4 French Corps: move E5"));
    server.mend_last_mail();
    EXPECT_THAT(umpire.run({"orders", "--imap"}).out, HasSubstr("5 French Corps: move D4"));
    EXPECT_EQ(umpire.campaign.files("orders").size(), 2);
}

} // namespace
} // namespace vedette
