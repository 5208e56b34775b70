#include "tests/system/post/mails.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Each part has its own headers.
std::string mail_in_parts(const std::string& from, const std::string& kind, const kit::Words& parts) {
    std::string mail = fmt::format(
        "From: {}\nSubject: Orders\nDate: 3 Oct 2026 20:00 +0200\nContent-Type: multipart/{}; boundary=cut\n\n", from,
        kind);
    for (const std::string& part : parts) {
        mail += "--cut\n" + part + "\n";
    }
    return mail + "--cut--\n";
}

std::string forwarded_by(const std::string& from, const std::string& mail) {
    return mail_in_parts(from, "mixed", {"\nAs promised.", "Content-Type: message/rfc822\n\n" + mail});
}

std::string mail_with_a_strike() {
    return mail_in_parts("cinc@example.org", "alternative",
                         {"\n4 corps to E5\nHQ to D5",
                          "Content-Type: text/html\n\n<p>4 corps to E5</p><p><strike>HQ to D5</strike></p>"});
}

std::string mail_with_a_picture() {
    return mail_in_parts("cinc@example.org", "mixed",
                         {"\nMore later.", "Content-Type: image/png; name=sketch.png\n\nPNG",
                          "Content-Type: application/pkcs7-signature; name=smime.p7s\n\nx"});
}

TEST(AMailsParts, AreNotObeyedWhereTheyAreStruckOut) {
    const kit::Ran ran = receive(on_friday_evening(), mail_with_a_strike());
    EXPECT_THAT(
        ran.out,
        HasSubstr(".eml)\n  4 French Corps: move E5\n  Note: \"HQ to D5\" is struck out, and was not read.\n\n"));
}

TEST(AMailsParts, AreNamedIfTheyAreNotRead) {
    EXPECT_THAT(receive(on_friday_evening(), mail_with_a_picture()).out,
                HasSubstr("  Note: The picture \"sketch.png\" was not read.\n"
                          "  Note: The signature or key \"smime.p7s\" was not checked.\n"));
}

TEST(AMailsIdentity, IsWhatTheFirstReleaseRecorded) {
    const Umpire umpire = on_friday_evening();
    receive(umpire, mail_with_a_strike());
    receive(umpire, mail_with_a_picture());
    receive(umpire, forwarded_by("five@example.org", mail_from("five@example.org", "Orders", "5 corps to D4")));
    receive(umpire, mail_in_parts("cinc@example.org", "mixed",
                                  {"Content-Type: text/plain; charset=gb2312\n\n\xC4\xE3\xA1\xA4\xA1\xAA"}));
    EXPECT_EQ(umpire.campaign.read("post/1/filed.tsv"), "id\tfile\n"
                                                        "d268e8d9fdc18ba9\torders/1/mail-1.eml\n"
                                                        "9a8a09c527448531\torders/1/mail-2.eml\n"
                                                        "8789bac414fcb0a1\torders/1/mail-3.eml\n"
                                                        "7d019a8a1ebab4c0\torders/1/mail-4.eml\n");
}

TEST(AForwardedMail, CountsAsItsWritersIfHeOrTheUmpirePassedItOn) {
    const std::string attached = mail_from("cinc@example.org", "Orders", "4 corps to E5");
    const std::string gmail =
        "---------- Forwarded message ---------\nFrom: Davout <cinc@example.org>\n"
        "Date: Sat, Oct 3, 2026 at 7:00 PM\nSubject: Orders\nTo: <a@example.org>\n\n4 corps to E5";
    const std::string apple = "Begin forwarded message:\n\n> From: Davout <cinc@example.org>\n> Subject: Orders\n"
                              "> Date: 3 October 2026 at 19:00\n>\n> 4 corps to E5\n>> HQ to D5";
    for (const std::string& mail :
         {forwarded_by("umpire@example.org", attached), forwarded_by("cinc@example.org", attached),
          mail_from("umpire@example.org", "Fwd: Orders", gmail), mail_from("cinc@example.org", "FW: Orders", apple)}) {
        const Umpire umpire = on_friday_evening();
        umpire.set("mail.umpire", "umpire@example.org");
        const kit::Ran ran = receive(umpire, mail);
        EXPECT_EQ(ran.status, 0) << mail << ran.err;
        EXPECT_THAT(ran.out, HasSubstr("From French CinC (orders/1/mail-1.eml)\n  4 French Corps: move E5\n\n"))
            << mail;
    }
}

TEST(AForwardedMail, IsHeldIfAnotherPassedItOnOrItIsOld) {
    const Umpire umpire = on_friday_evening();
    const std::string orders = mail_from("cinc@example.org", "Orders", "4 corps to E5");
    const kit::Ran ran = receive(umpire, forwarded_by("prussia@example.org", orders));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("problem 1: it was forwarded by prussia@example.org, who did not write it."));
    EXPECT_THAT(ran.out, Not(HasSubstr("\n  4 French Corps")));

    const kit::Ran direct = receive(umpire, orders);
    EXPECT_THAT(direct.out, HasSubstr("(orders/1/mail-2.eml)\n  4 French Corps: move E5\n"));
    EXPECT_THAT(direct.out, HasSubstr("has come by itself too, and counts once."));

    umpire.succeed({"day", "--anyway", "--no-render"});
    EXPECT_THAT(receive(umpire, forwarded_by("cinc@example.org", orders)).err,
                HasSubstr("it was filed for an earlier day, as orders/1/mail-2.eml."));
}

} // namespace
} // namespace vedette
