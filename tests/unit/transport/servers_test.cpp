#include "pipeline/transport/mail/imap.hpp"
#include "pipeline/transport/mail/smtp.hpp"
#include "tests/kit/servers/servers.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace vedette {
namespace {

using testing::HasSubstr;

constexpr std::string_view short_mail = "Subject: Hello\r\n\r\n.\r\n.. dots\r\n";

Credentials credentials_for(const kit::Server& server) {
    return {.password = server.environment().at("VEDETTE_MAIL_PASSWORD"),
            .certificate_file = server.environment().at("VEDETTE_CA_FILE")};
}

TEST(Smtp, TellsARefusalFromABrokenConnectionFromADoubt) {
    const kit::SmtpServer server;
    Credentials credentials = credentials_for(server);
    server.make_trouble("refuse", "b@example.org");
    server.make_trouble("drop", "c@example.org");
    server.make_trouble("swallow", "d@example.org");
    SmtpSender sender(server.url(), "umpire@example.org", credentials);
    EXPECT_EQ(sender.send("a@example.org", short_mail).why, "");
    EXPECT_EQ(sender.send("b@example.org", short_mail).why, "the server said \"550 No such user\"");
    EXPECT_EQ(sender.send("a@example.org", short_mail).result, Handover::accepted);
    EXPECT_EQ(sender.send("c@example.org", short_mail).result, Handover::broke_off);
    EXPECT_EQ(sender.send("a@example.org", short_mail).result, Handover::accepted);
    EXPECT_EQ(sender.send("d@example.org", short_mail).result, Handover::unknown);
    ASSERT_EQ(server.taken().size(), 4);
    EXPECT_EQ(server.taken()[0].bytes, short_mail);
}

TEST(Smtp, NeedsTheRightPasswordAndATrustedCertificate) {
    const kit::SmtpServer server;
    Credentials credentials = credentials_for(server);
    const auto trouble = [&] {
        return SmtpSender(server.url(), "umpire@example.org", credentials).send("a@example.org", short_mail).why;
    };
    credentials.password = "wrong";
    EXPECT_THAT(trouble(), HasSubstr("refused the login"));
    credentials = credentials_for(server);
    credentials.certificate_file.reset();
    EXPECT_THAT(trouble(), HasSubstr("is not trusted"));
    EXPECT_TRUE(server.taken().empty());

    credentials = credentials_for(server);
    credentials.password.reset();
    credentials.netrc_file = server.folder().path() / "netrc";
    EXPECT_THAT(trouble(), HasSubstr("refused the login"));
    server.folder().write("netrc", fmt::format("machine 127.0.0.1 login umpire password {}\n", kit::Server::password));
    EXPECT_EQ(trouble(), "");
}

TEST(Smtp, RefusesAPasswordInTheAddressAndOtherProtocols) {
    EXPECT_THROW(SmtpSender("smtp://me:secret@127.0.0.1", "umpire@example.org", {}), Failure);
    EXPECT_THROW(SmtpSender("http://127.0.0.1", "umpire@example.org", {}), Failure);
    EXPECT_THROW(SmtpSender("", "umpire@example.org", {}), Failure);
}

TEST(Imap, FetchesOnlyWhatIsWantedAndKeepsWhatCameBeforeABreak) {
    kit::ImapServer server;
    Credentials credentials = credentials_for(server);
    server.deliver("From: a@example.org\nSubject: Hello\n\nfirst\n");
    server.deliver("From: aunt@example.net\nSubject: Tea\n\nprivate\n");
    server.deliver("From: work@example.net\nSubject: Re: Orders for day 1\n\nsecond\n");
    const MailSearch search{{"a@example.org", "b@example.org"}, "orders for day", {86400}};
    FetchedMail fetched = fetch_mail(server.url(), "umpire@example.org", credentials, search);
    EXPECT_EQ(fetched.trouble, "") << server.folder().read("log");
    EXPECT_THAT(fetched.mails, testing::ElementsAre(HasSubstr("first"), HasSubstr("second")));

    server.spoil_last_mail();
    fetched = fetch_mail(server.url() + "/INBOX", "umpire@example.org", credentials, search);
    EXPECT_THAT(fetched.trouble, HasSubstr("broke off"));
    EXPECT_THAT(fetched.mails, testing::ElementsAre(HasSubstr("first")));

    credentials.password = "wrong";
    EXPECT_THAT(fetch_mail(server.url(), "umpire@example.org", credentials, search).trouble,
                HasSubstr("refused the login"));
}

} // namespace
} // namespace vedette
