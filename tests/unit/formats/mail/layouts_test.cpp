#include "pipeline/formats/mail/quotation.hpp"
#include "pipeline/support/text.hpp"

#include <gtest/gtest.h>

namespace vedette {
namespace {

std::string left_as_his(const std::string& body) {
    return join(split(take_apart(body, {"ORDERS", "END"}).written, "\n"), "\n");
}

TEST(Layouts, WhatEachProgramPutsAboveAQuotationIsKnown) {
    for (const std::string heading :
         {("________________________________\nFrom: Jo <u@example.org>\n"
           "Sent: Thursday, December 24, 2026 7:00 PM\nTo: Me\nSubject: Day 1"),
          "Subject: Day 1\nDate: Thu, 24 Dec 2026 19:00\nTo: Me\nFrom: Jo",
          "From: Jo\n\nSent: Thursday\n\nTo: Me\n\nSubject: Day 1",
          "Gesendet: Donnerstag, 24. Dezember 2026 um 19:00 Uhr\nVon: \"Jo\" <u@example.org>\nAn: Me\nBetreff: Day 1",
          "Kimden: Jo <u@example.org>\nGönderildi: 24 Aralık 2026 19:00\nKime: Me\nKonu: Day 1",
          "发件人： Jo <u@example.org>\n发送时间： 2026年12月24日 19:00\n收件人： Me\n主题： Day 1",
          "From: u@example.org Sent: December 24, 2026 7:00 PM To: Me Subject: Day 1",
          "Sent from my BlackBerry 10 smartphone.\n  Original Message  \nFrom: Jo\nSent: Thursday\nTo: Me",
          ("Sent from my Galaxy\n-------- Original message --------\n"
           "From: Jo\nDate: 24/12/2026 19:00 (GMT+00:00)\nTo: Me"),
          "---- On Thu, 24 Dec 2026 19:00:00 +0100 Jo <u@example.org> wrote ---",
          "---- On Thu, 24 Dec 2026 19:00:00 +0100 Jo\n<u@example.org> wrote ----",
          ("Sent with Proton Mail secure email.\n\n------- Original Message -------\n"
           "On Thursday, December 24th, 2026 at 7:00 PM, Jo wrote:"),
          "On 24 Dec 2026 at 19:00 +0100, u@example.org, wrote:",
          "   On Thursday, December 24, 2026 at\n07:00:00 PM GMT+1, Jo\n<u@example.org>\nwrote:",
          "24 Ara 2026 Per 19:00 tarihinde Jo <u@example.org> şunu yazdı:", "Begin forwarded message:",
          "---------- Forwarded message ---------"}) {
        const std::string body = "A wing of 2030 men holds\n" + heading + "\n\n5 corps attack\n";
        EXPECT_EQ(left_as_his(body), "A wing of 2030 men holds") << heading;
        const Reply reply = take_apart(body, {"ORDERS", "END"});
        ASSERT_EQ(reply.strays.size(), 1U) << heading;
        EXPECT_EQ(reply.strays[0].text, "5 corps attack");
    }
}

TEST(Layouts, AMemorandumIsNoQuotation) {
    for (const std::string memorandum :
         {"From: Davout\nTo: 4 Corps\nDate: 1 May 1813, 06:00\nSubject: the march\nMove to E5",
          "To: Napoleon\nFrom: Davout\nSubject: the march\nI shall hold"}) {
        EXPECT_EQ(left_as_his(memorandum), memorandum);
    }
    EXPECT_EQ(left_as_his("To: Napoleon\n\nFrom: Umpire\nSent: Friday\nTo: Me\n\nold"), "To: Napoleon");
}

} // namespace
} // namespace vedette
