#include "pipeline/formats/mail/compose.hpp"
#include "pipeline/formats/mail/mail.hpp"
#include "pipeline/support/diagnostics.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

Instant at(const char* text) {
    return parse_instant(text, "UTC").value();
}

TEST(Mail, PlainTextIsPreferredAndFlowedLinesAreJoined) {
    const Mail mail =
        parse_mail("Received: by mx.example.org; Sat, 03 Oct 2026 20:01:00 +0000\n"
                   "Received: by other.example.org; Sat, 03 Oct 2026 19:00:00 +0000\n"
                   "From: =?utf-8?q?Mar=C3=A9chal?= <CinC@Example.org>\nSubject: =?iso-8859-1?q?Gr=F6ningen?=\n"
                   "Content-Type: multipart/mixed; boundary=a\n\n--a\n"
                   "Content-Type: multipart/alternative; boundary=b\n\n--b\n"
                   "Content-Type: text/plain; charset=iso-8859-2; format=flowed\n\n"
                   "4 corps \nto \xa3\xf3"
                   "d\xbc\n> one \n> two\n--b\nContent-Type: text/html\n\n<p>other</p>\n--b--\n--a\n"
                   "Content-Type: application/pdf; name=orders.pdf\n\n%PDF\n--a--\n")
            .value();
    EXPECT_EQ(mail.from, "cinc@example.org");
    EXPECT_EQ(mail.subject, "Gröningen");
    EXPECT_EQ(mail.received, at("2026-10-03 20:01"));
    EXPECT_EQ(mail.body, "4 corps to Łódź\n> one two\n");
    ASSERT_EQ(mail.attachments.size(), 1);
    EXPECT_FALSE(mail.attachments[0].text);
}

TEST(Mail, ANameOrASecondAddressLendsNoAuthority) {
    EXPECT_EQ(parse_mail("From: \"cinc@example.org\" <other@example.net>\n\nhold\n")->from, "other@example.net");
    EXPECT_EQ(parse_mail("From: cinc@example.org, other@example.net\n\nhold\n")->from, "");
    EXPECT_FALSE(parse_mail("4 corps hold\n"));
    EXPECT_TRUE(parse_mail("From: a@example.org\nAuto-Submitted: auto-replied\n\nAway\n")->automatic);
}

TEST(Mail, AMailboxIsSplitOnlyWhereAMailBegins) {
    const auto entries = split_mbox("From a Sat Oct  3 2026\nFrom: a@example.org\n\nFrom here on\nhold\n>From there\n\n"
                                    "From - Sat Oct  3 2026\r\nFrom: b@example.org\r\n\r\nhalt");
    ASSERT_EQ(entries.size(), 2);
    EXPECT_EQ(entries[0].bytes, "From: a@example.org\n\nFrom here on\nhold\nFrom there\n\n");
    EXPECT_EQ(entries[1].line, 9);
}

TEST(Compose, NothingInANameOrASubjectStartsAHeader) {
    OutgoingMail outgoing{{"Umpire", "umpire@example.org"},
                          {"Ney\r\nBcc: spy@example.net", "ney@example.org"},
                          "Düben\nBcc: spy@example.net =?utf-8?q?=0A?=",
                          at("2026-10-02 21:00"),
                          "Grüße\n.\n",
                          "<p>x</p>",
                          {{"map.png", "PNG"}}};
    const std::string bytes = compose_mail(outgoing);
    EXPECT_THAT(bytes, testing::Not(testing::HasSubstr("\nBcc")));
    EXPECT_THAT(bytes, testing::ContainsRegex("Content-Id: <[0-9a-f.]+@example.org>"));
    EXPECT_EQ(bytes, compose_mail(outgoing));
    EXPECT_EQ(parse_mail(bytes)->subject, "Düben Bcc: spy@example.net = ?utf-8?q?=0A?=");
    EXPECT_EQ(parse_mail(bytes)->body, "Grüße\n.\n");
    outgoing.to.address = "ney@example.org>\r\nRCPT TO:<spy@example.net";
    EXPECT_THROW(compose_mail(outgoing), Failure);
}

TEST(ComposedMail, HasNoNameOrSubjectThatDecodesToAControlCode) {
    const std::string bytes = compose_mail(
        {.from = {"Blücher=1B", "umpire@example.org"}, .to = {"Düben=0A", "ney@example.org"}, .subject = "Düben=0A"});
    EXPECT_THAT(bytes, testing::Not(testing::ContainsRegex("=0A|=1B")));
    EXPECT_EQ(parse_mail(bytes)->from, "umpire@example.org");
    EXPECT_EQ(parse_mail(bytes)->subject, "Düben=0A");
}

TEST(Deadline, IsTheNextSuchTimeOnTheZonesClocks) {
    EXPECT_EQ(next_time_of_day("22:00", "CET", at("2026-10-02 21:00")), at("2026-10-03 20:00"));
    EXPECT_EQ(next_time_of_day("10pm", "CET", at("2026-10-24 21:00")), at("2026-10-25 21:00")); // The clocks go back.
    EXPECT_EQ(instant_text(at("2026-10-03 20:00"), "CET"), "22:00 CEST on Saturday 3 October");
    EXPECT_THROW(next_time_of_day("teatime", "CET", {}), Failure);
    EXPECT_THROW(next_time_of_day("22:00", "Europe/Atlantis", {}), Failure);
}

TEST(AMailsLabel, MayBeAStandardOneOverOtherBytes) {
    for (const auto& [label, bytes] : {std::pair("iso-8859-1", "Bl\xFC"
                                                               "cher\x92s"),
                                       {"iso-8859-1", "Blücher’s"},
                                       {"utf-8", "Bl\xFC"
                                                 "cher\x92s"},
                                       {"us-ascii", "Blücher’s"},
                                       {"utf-7", "Bl+APw-cher+IBk-s"}}) {
        const std::string mail =
            std::string("From: a@example.org\nContent-Type: text/plain; charset=") + label + "\n\n";
        EXPECT_EQ(parse_mail(mail + bytes).value().body, "Blücher’s") << label;
    }
}

} // namespace
} // namespace vedette
