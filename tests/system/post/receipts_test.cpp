#include "pipeline/stages/orders/sent.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/servers/servers.hpp"
#include "tests/system/post/mails.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string receipt_to_the_chief(const Umpire& umpire) {
    umpire.run({"orders", "--receipts"});
    return written_mail(umpire, "day-000/french-cinc-receipt");
}

TEST(Receipts, SayHowEachPartWasReadAndWhereTheMarchWillEnd) {
    const Umpire umpire = on_friday_evening();
    receive(
        umpire,
        "Message-ID: <b@example.org>\nReferences: <a@example.org>\n" +
            mail_from(
                "cinc@example.org", "My orders",
                "Hello\n\n4 corps move to Magdeburg\n\nHQ move from A1 to D5\n\nMessage for French 5 Corps: keep up"));
    const std::string receipt = receipt_to_the_chief(umpire);
    for (const char* header : {"Auto-Submitted: auto-replied\r\n", "In-Reply-To: <b@example.org>\r\n",
                               "References: <a@example.org> <b@example.org>\r\n", "Subject: Re: My orders\r\n"}) {
        EXPECT_THAT(receipt, HasSubstr(header));
    }
    const char* march = "Read as your order for 4 French Corps: move to Magdeburg (H5). If nothing hinders it, "
                        "it will be at F5 tonight, and reach Magdeburg (H5) on day 2, 2 May 1813.\n";
    for (const char* words : {march, "Read as your letter to French 5 Corps: \"keep up\"\n",
                              "Not understood, and so not obeyed: \"HQ move from A1 to D5\": ",
                              "I think: Davout move to D5\n", "Passed over, as giving no order: \"Hello\"\n",
                              "You have given no order today to Davout. Its last order stands: hold.\n"}) {
        EXPECT_THAT(parse_mail(receipt)->body, HasSubstr(words));
    }
    umpire.expect(0, {"day", "--anyway", "--no-render"});
    EXPECT_EQ(umpire.formation("4 French Corps")["at"], "F5");
    umpire.play(1);
    EXPECT_EQ(umpire.formation("4 French Corps")["at"], "H5");
}

TEST(Receipts, PromiseNoMarchToACorpsThatTheOrderWillNotReach) {
    const Umpire umpire = on_friday_evening();
    umpire.order(1, "4 corps move to F5");
    umpire.play(1);
    receive(umpire, mail_from("cinc@example.org", "Orders", "4 corps move to Colbitz"));
    umpire.expect(0, {"orders", "--receipts"});
    EXPECT_THAT(parse_mail(written_mail(umpire, "day-001/french-cinc-receipt"))->body,
                HasSubstr("move to Colbitz (H2). It is too far from its headquarters"));
    umpire.play(1);
    EXPECT_EQ(umpire.formation("4 French Corps")["at"], "F5");
}

TEST(Receipts, NoneAnswersAProgramAListOrAStranger) {
    const Umpire umpire = on_friday_evening();
    int number = 0;
    for (const std::string header :
         {"Auto-Submitted: auto-replied", "Auto-Submitted: auto-generated", "Precedence: bulk",
          "List-Id: <club.example.org>", "Return-Path: <>", "X-Autoreply: yes"}) {
        const std::string name = std::to_string(++number);
        umpire.campaign.write("orders/1/" + name + ".eml",
                              header + "\n" + mail_from("cinc@example.org", name, "4 corps hold"));
    }
    receive(umpire, mail_from("nobody@example.net", "Orders", "5 corps to D4"));
    umpire.order(1, "1 Prussian Corps hold");
    umpire.run({"orders", "--receipts"});
    EXPECT_THAT(umpire.expect(0, {"orders", "--take", "1", "--as", "French 5 Corps", "--receipts"}),
                HasSubstr("since it is not from his own address"));
    EXPECT_THAT(umpire.out.files(), testing::IsEmpty());

    receive(umpire, "Auto-Submitted: no\n" + mail_from("cinc@example.org", "By hand", "4 corps hold"));
    receive(umpire, "In-Reply-To: " + parse_mail(receipt_to_the_chief(umpire))->message_id + "\n" +
                        mail_from("cinc@example.org", "Re: By hand", "Thanks!"));
    EXPECT_THAT(umpire.run({"orders", "--receipts"}).out, HasSubstr("since it only answers a receipt"));
    EXPECT_EQ(umpire.out.files().size(), 1U);
}

TEST(Receipts, GiveNoCodeWordAndPassOnNothingOfAForgers) {
    const Umpire umpire = on_friday_evening();
    umpire.set("mail.code-words", "yes");
    const std::string word = code_word("squares", {.key = {"French CinC"}, .addresses = {"cinc@example.org"}});
    receive(umpire,
            "Reply-To: forger@example.net\n" + mail_from("cinc@example.org", "Orders", "4 corps move to Colbitz"));
    const std::string held = receipt_to_the_chief(umpire);
    EXPECT_THAT(parse_mail(held)->body, HasSubstr("Your mail is held, and nothing in it counts yet, because it lacks"));
    EXPECT_THAT(parse_mail(held)->body, Not(HasSubstr("Colbitz")));
    EXPECT_THAT(held, Not(HasSubstr("forger@")));

    const std::string spaced = replace_all(word, "-", " ");
    receive(umpire, mail_from("cinc@example.org", "Orders " + word, "4 corps hold\n\nCheers, " + spaced,
                              "3 Oct 2026 20:00 +0200"));
    umpire.run({"orders", "--receipts"});
    const Mail second = parse_mail(written_mail(umpire, "day-000/french-cinc-receipt-2")).value();
    EXPECT_THAT(second.body, HasSubstr("Read as your order for 4 French Corps: hold."));
    EXPECT_THAT(parse_mail(held)->body + second.subject + second.body, Not(HasSubstr(split(word, "-").at(1))));
}

TEST(Receipts, EachGoesOnceWhateverTheServerDoes) {
    const kit::SmtpServer server;
    Umpire umpire = on_friday_evening();
    umpire.set("mail.umpire", "umpire@example.org");
    umpire.set("mail.smtp", server.url());
    umpire.environment.merge(server.environment());
    const auto recipients = [&] {
        std::vector<std::string> all;
        std::ranges::transform(server.taken(), std::back_inserter(all), &kit::TakenMail::recipients);
        return join(all, " ");
    };
    receive(umpire, "Reply-To: other@example.net\n" + mail_from("cinc@example.org", "Orders", "4 corps to E5"));
    receive(umpire, mail_from("five@example.org", "Orders", "5 corps to D4"));
    umpire.expect(0, {"orders", "--smtp"});
    umpire.expect(0, {"orders", "--receipts"});
    EXPECT_THAT(umpire.expect(0, {"orders", "--receipts"}), HasSubstr("2 receipts had been written before."));
    EXPECT_EQ(recipients(), "");

    server.make_trouble("refuse", "five@example.org");
    umpire.expect(1, {"orders", "--receipts", "--smtp"});
    EXPECT_EQ(recipients(), "cinc@example.org");
    server.end_trouble("refuse", "five@example.org");
    server.make_trouble("swallow", "five@example.org");
    umpire.expect(1, {"orders", "--receipts", "--smtp"});
    server.end_trouble("swallow", "five@example.org");
    const std::string so_far = recipients();
    EXPECT_THAT(umpire.expect(0, {"orders", "--receipts", "--smtp"}), HasSubstr("French 5 Corps may have the receipt"));
    EXPECT_EQ(recipients(), so_far);

    receive(umpire, mail_from("cinc@example.org", "Again", "4 corps to D5", "3 Oct 2026 20:00 +0200"));
    umpire.expect(0, {"orders", "--receipts", "--smtp"});
    umpire.expect(0, {"orders", "--receipts", "--smtp"});
    EXPECT_EQ(recipients(), so_far + " cinc@example.org");
    EXPECT_THAT(parse_mail(server.taken().back().bytes)->body, HasSubstr("it will reach D5 tonight."));
}

} // namespace
} // namespace vedette
