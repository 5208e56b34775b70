#include "pipeline/formats/mail/mail.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

Mail mail_labelled(const std::string& label, const std::string& bytes) {
    return parse_mail("From: a@example.org\nContent-Type: text/plain; charset=" + label + "\n\n" + bytes).value();
}

TEST(AStrayByte, CostsOneLetterAndIsRemarkedOn) {
    for (const auto& [label, bytes, text] : {std::tuple("utf-8", "Düben \x81 hold", "Düben  hold"),
                                             {"utf-8", "Düben \xE9 hold", "Düben  hold"},
                                             {"us-ascii", "4 corps\x08hold", "4 corps hold"},
                                             {"iso-8859-1", "K\xF6ln \x8D hold", "Köln  hold"},
                                             {"windows-1250", "\xA3\x81 hold", "Ł hold"}}) {
        const Mail mail = mail_labelled(label, bytes);
        EXPECT_EQ(mail.body, text) << label;
        EXPECT_THAT(mail.remarks, testing::ElementsAre(testing::HasSubstr("no letters"))) << label;
    }
}

TEST(AStrayByte, IsNotTheSameAsAFileThatIsNoText) {
    const Mail mail = mail_labelled("utf-8", "PK\3\4\x14\1\2\x81");
    EXPECT_EQ(mail.body, "");
    EXPECT_EQ(mail.attachments.size(), 1);
}

TEST(AMailsLabel, MayNameASmallerSetThanItUses) {
    for (const auto& [label, bytes, text] : {std::tuple("gb2312", "\xD6\xEC\xE9\x46\xBB\xF9", "朱镕基"),
                                             {"ks_c_5601-1987", "\x8C\x63", "똠"},
                                             {"Shift_JIS", "\x87\x40", "①"}}) {
        const Mail mail = mail_labelled(label, bytes);
        EXPECT_EQ(mail.body, text) << label;
        EXPECT_THAT(mail.remarks, testing::IsEmpty()) << label;
    }
}

} // namespace
} // namespace vedette
