#include "pipeline/formats/mail/html.hpp"
#include "pipeline/formats/mail/quotation.hpp"
#include "pipeline/support/text.hpp"

#include <gtest/gtest.h>

namespace vedette {
namespace {

std::string written_in(const std::string& body) {
    return join(split(take_apart(body, {"ORDERS", "END"}).written, "\n"), "\n");
}

TEST(Quotation, AttributionsAreCutWithTheReplyAboveOrBelow) {
    for (const std::string attribution :
         {"On Fri, 2 Oct 2026 at 23:00, Umpire <umpire@example.org> wrote:",
          "On Fri, Oct 2, 2026 at 11:00 PM The Umpire of the Campaign <\numpire@example.org> wrote:",
          "On 02/10/2026 23:00, Umpire wrote:", "Umpire wrote:",
          "Le ven. 2 oct. 2026 à 23:00, Umpire <umpire@example.org> a\nécrit\u00a0:",
          "Am 02.10.26 um 23:00 schrieb Umpire:",
          "Am Fr., 2. Okt. 2026 um 23:00 Uhr schrieb Umpire <umpire@example.org\n>:",
          "El vie, 2 oct 2026 a las 23:00, Umpire (<umpire@example.org>) escribió:",
          "Il giorno ven 2 ott 2026 alle ore 23:00 Umpire ha scritto:",
          "Op 2 okt 2026 om 23:00 heeft Umpire het volgende geschreven:",
          "Em sex., 2 de out. de 2026, Umpire escreveu:",
          "fre. 2. okt. 2026 kl. 23:00 skrev Umpire <umpire@example.org>:", "W dniu 2.10.2026 o 23:00, Umpire pisze:",
          "пт, 2 окт. 2026 г. в 23:00, Umpire <umpire@example.org>:"}) {
        const std::string quotation = attribution + "\n\n> 4 corps hold\n>> older\n";
        EXPECT_EQ(written_in("4 corps to E5\n" + quotation), "4 corps to E5") << attribution;
        EXPECT_EQ(written_in(quotation + "\n4 corps to E5\n"), "4 corps to E5") << attribution;
        EXPECT_EQ(take_apart(quotation, {"ORDERS", "END"}).quoted, "4 corps hold\nolder\n") << attribution;
    }
}

TEST(Quotation, OneWithoutMarksRunsToTheEndOfOurOwnMail) {
    for (const std::string heading :
         {"From: Umpire <umpire@example.org>\nSent: 02 October 2026 23:00\nTo: French CinC\nSubject: Day 1",
          "*From:* Umpire\n*Sent:* Friday\n*To:* French CinC",
          "Von: Umpire\nGesendet: Freitag\nAn: CinC\nBetreff: Day 1",
          "De\u00a0: Umpire\nEnvoyé\u00a0: vendredi\nÀ\u00a0: CinC\nObjet\u00a0: Day 1",
          "Van: Umpire\nVerzonden: vrijdag\nAan: CinC", "Från: Umpire\nSkickat: fredag\nTill: CinC",
          "-----Original Message-----", "-------- Message d'origine --------", "-----Ursprüngliche Nachricht-----",
          "On Friday, 2 October 2026 at 23:00:00 BST, Umpire <umpire@example.org> wrote:"}) {
        EXPECT_EQ(written_in("above\n\n" + heading + "\n\n4 corps hold\nEND\n\nbelow\n"), "above\nbelow") << heading;
    }
}

TEST(Quotation, SignaturesAreCutAndOrdersThatResembleThemAreNot) {
    EXPECT_EQ(written_in("4 corps hold\n-- \nThe Marshal\n> quoted\n5 corps hold"), "4 corps hold\n5 corps hold");
    EXPECT_EQ(written_in("4 corps hold\nSent from my iPhone\nVon meinem iPad gesendet\nEnvoyé de mon iPhone"),
              "4 corps hold");
    EXPECT_EQ(written_in("On day 2 move as I wrote before\nFrom: C5\nTo: E5"),
              "On day 2 move as I wrote before\nFrom: C5\nTo: E5");
}

TEST(Html, IsReadAsItWouldBeSeen) {
    EXPECT_EQ(html_as_text("<style>p{}</style><p>4<sup>th</sup> corps <s>hold</s>\n halt<br>Gr&ouml;ningen</p>"
                           "<table><tr><td>HQ</td><td>hold</td></tr></table><script>x</script>"
                           "<blockquote><div>a</div><blockquote><pre>b\nc</pre></blockquote></blockquote>é"),
              "4th corps halt\nGröningen\nHQ hold\n> a\n>> b\n>> c\né\n");
}

} // namespace
} // namespace vedette
