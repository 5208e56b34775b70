#include "pipeline/support/text.hpp"
#include "pipeline/transport/mail/imap.hpp"
#include "pipeline/transport/mail/smtp.hpp"
#include "tests/kit/servers/servers.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

Credentials with_password_of(const kit::Server& server) {
    return {.password = kit::Server::password, .certificate_file = server.environment().at("VEDETTE_CA_FILE")};
}

Delivery send_a_word(SmtpSender&& sender) {
    return sender.send("a@example.org", "Subject: Hello\r\n\r\nHello\r\n");
}

TEST(Netrc, GivesTheLineForTheLoginAndTheWholeOfItsPassword) {
    const kit::SmtpServer server;
    Credentials credentials = with_password_of(server);
    credentials.password.reset();
    credentials.netrc_file = server.folder().path() / "netrc";
    const auto login_by = [&](const std::string& netrc) {
        server.folder().write("netrc", replace_all(netrc, "HOST", "machine 127.0.0.1"));
        const Delivery delivery = send_a_word({server.url(), "umpire@example.org", credentials});
        return delivery.why.empty() ? server.folder().read("login") : delivery.why;
    };
    EXPECT_EQ(login_by("HOST password open-sesame"), "umpire@example.org");
    EXPECT_EQ(login_by("# Mine\ndefault login b password no\nHOST\n login a\n password \"open-sesame\" port 25\n"),
              "a");
    EXPECT_EQ(login_by("HOST login a password no\nHOST login umpire@example.org password open-sesame"),
              "umpire@example.org");
    credentials.user = "b";
    EXPECT_EQ(login_by("HOST login a password no\nHOST password open-sesame login b"), "b");
    EXPECT_EQ(login_by("HOST password open-sesame"), "b");
    EXPECT_THAT([&] { login_by("HOST login a password open-sesame"); },
                testing::ThrowsMessage<Failure>(HasSubstr("netrc:1: this password is for a, and none is for b.")));
    EXPECT_THAT([&] { login_by("\nHOST login b password open sesame"); },
                testing::ThrowsMessage<Failure>(
                    testing::AllOf(HasSubstr("netrc:2: this password has a space in it."), Not(HasSubstr("sesame")))));
}

TEST(Smtp, GivesTheServersOwnWordsForAPassingRefusal) {
    const kit::SmtpServer server;
    server.make_trouble("defer", "umpire@example.org");
    const Delivery delivery = send_a_word({server.url(), "umpire@example.org", with_password_of(server)});
    EXPECT_EQ(delivery.why,
              "127.0.0.1 said \"454 4.7.0 Too many logins, 4.7.0 come back later\", which may pass if you try later");
    EXPECT_TRUE(delivery.is_server_unusable());
}

TEST(Smtp, GoesOnAfterAMailThatTheServerIsSlowOver) {
    const kit::SmtpServer server;
    server.make_trouble("dawdle", "b@example.org");
    SmtpSender sender(server.url(), "umpire@example.org", with_password_of(server), std::chrono::seconds(3));
    const Delivery slow = sender.send("b@example.org", "Subject: Hello\r\n\r\nHello\r\n");
    EXPECT_EQ(slow.result, Handover::unknown);
    EXPECT_FALSE(slow.is_server_unusable()) << slow.why;
    EXPECT_EQ(send_a_word(std::move(sender)).why, "");
}

TEST(Imap, OpensAMailboxOfAnyNameAndSaysIfThereIsNone) {
    const kit::ImapServer server("namespace {\n  inbox = yes\n  separator = /\n}\n");
    const auto fetch = [&](const std::string& name) {
        return fetch_mail(server.url() + '/' + name, "umpire@example.org", with_password_of(server),
                          {{"a@example.org"}, "orders", {86400}});
    };
    for (const auto& [typed, kept] : {std::pair("[Gmail]/All Mail", "[Gmail].All Mail"),
                                      {"Entwürfe & Grüße", "Entw&APw-rfe &- Gr&APwA3w-e"},
                                      {"台北 100%", "&U,BTFw- 100%"},
                                      {"Old%20Orders/", "Old Orders"},
                                      {"D&APw-ben", "D&APw-ben"}}) {
        server.add_mailbox(kept, std::string("From: a@example.org\n\n") + kept);
        const FetchedMail fetched = fetch(typed);
        EXPECT_THAT(fetched.mails, testing::ElementsAre(HasSubstr(kept))) << fetched.trouble;
    }
    const std::string trouble = fetch("Ordres").trouble;
    EXPECT_THAT(trouble, HasSubstr("would not open the mailbox \"Ordres\", and said \"NO Mailbox doesn't exist"));
    EXPECT_THAT(trouble, Not(HasSubstr("password")));
}

} // namespace
} // namespace vedette
