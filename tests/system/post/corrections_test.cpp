#include "tests/kit/servers/servers.hpp"
#include "tests/system/post/mails.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(ACorrection, SaysWhatHasChangedButQuotesOnlyWhatWasSent) {
    const kit::SmtpServer server;
    Umpire umpire = on_friday_evening();
    umpire.environment.merge(server.environment());
    umpire.set("mail.smtp", server.url());
    umpire.set("mail.umpire", "umpire@example.org");
    umpire.set("mail.code-words", "yes");
    umpire.campaign.write("notes/0.md", "It rains.\n\nThe roads are long.\n");
    umpire.succeed({"send", "--smtp", "--to", "French CinC"});
    umpire.succeed({"send", "--to", "Prussian CinC"});
    umpire.campaign.write("notes/0.md", "It snows & blows.\n\nThe roads are long.\n");
    umpire.succeed({"send", "--smtp", "--corrections", "--to", "French CinC", "--to", "Prussian CinC"});

    ASSERT_EQ(server.taken().size(), 3);
    EXPECT_THAT(parse_mail(server.taken()[1].bytes)->body,
                testing::StartsWith("This dispatch replaces the one that you had.\n\nIt now says:\n\n“It snows & "
                                    "blows.”\n\nIt no longer says:\n\n“It rains.”\n\n"));
    EXPECT_THAT(server.taken()[1].bytes, HasSubstr("<p>It no longer says:</p>"));
    EXPECT_THAT(parse_mail(server.taken()[2].bytes)->body,
                testing::AllOf(HasSubstr("It now says"), Not(HasSubstr("It rains"))));
    EXPECT_THAT(umpire.campaign.read("post/1/dispatches.tsv"), Not(testing::ContainsRegex("[a-z]+-[a-z]+-[0-9]{3}")));
}

} // namespace
} // namespace vedette
