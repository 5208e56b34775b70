#include "tests/system/post/mails.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(AFolderOfReplies, HasApplesMailReadAndEveryOtherFileNamed) {
    const Umpire umpire = on_friday_evening();
    const std::string mail = mail_from("cinc@example.org", "Orders", "4 corps to E5");
    umpire.home.write("replies/17.emlx", fmt::format("{:<10}\n{}<?xml version=\"1.0\"?><plist/>\n", mail.size(), mail));
    umpire.home.write("replies/Saved.mbox/mbox", "From x\n" + mail_from("five@example.org", "Orders", "5 corps to D4"));
    umpire.home.write("replies/Saved.mbox/table_of_contents", "\1\2");
    const kit::Words unread{"orders.msg", "orders.pdf", "orders.txt~", ".orders.txt", ".late.eml.icloud", "~$a.txt"};
    for (const std::string& name : unread) {
        umpire.home.write("replies/" + name, "\xD0\xCF\x11\xE0");
    }
    umpire.home.write("replies/old/a.txt", "4 corps hold");

    const kit::Ran ran = umpire.succeed({"orders", "replies"});
    EXPECT_THAT(ran.out, HasSubstr("(orders/1/17.eml)\n  4 French Corps: move E5\n\n"));
    EXPECT_THAT(ran.out, HasSubstr("(orders/1/five.eml)\n  5 French Corps: move D4\n\n"));
    for (const std::string& name : unread) {
        EXPECT_THAT(ran.err, HasSubstr("replies/" + name + ": warning: this was not read. "));
    }
    EXPECT_THAT(ran.err, HasSubstr("replies/old: warning: this was not read. It is a folder"));
    EXPECT_EQ(umpire.campaign.read("orders/1/17.eml"), mail);
    EXPECT_THAT(umpire.succeed({"orders", "replies/Saved.mbox/"}).err, HasSubstr("1 mail in the mailbox had been"));

    umpire.home.write("short.emlx", "900\n" + mail);
    EXPECT_THAT(umpire.expect(1, {"orders", "short.emlx"}), HasSubstr("short.emlx: it is cut short"));
}

TEST(TheDaysFolder, HasNoOrdersInALockOrAConflictedCopy) {
    const Umpire umpire = on_friday_evening();
    umpire.order(1, "4 French Corps move to D5");
    const kit::Words others{"~$mpire.txt", "umpire (conflicted copy 2026-10-03).txt",
                            "umpire.sync-conflict-20261003-190000-ABCDEFG.txt"};
    for (const std::string& name : others) {
        umpire.campaign.write("orders/1/" + name, name == others[0] ? "\3Own\3" : "5 French Corps move to A4");
    }
    const kit::Ran ran = umpire.succeed({"day", "--no-render"});
    for (const std::string& name : others) {
        EXPECT_THAT(ran.err, HasSubstr("orders/1/" + name + ": warning: this was not read. "));
    }
    EXPECT_EQ(umpire.formation("4 French Corps")["at"], "D5");
    EXPECT_EQ(umpire.formation("5 French Corps")["at"], "B4");
}

TEST(TheDaysFolder, WarnsOfTwoTextsThatDisagreeButNotOfOneThatAdds) {
    const Umpire umpire = on_friday_evening();
    umpire.campaign.write("orders/1/a.txt", "4 French Corps move to D5\n5 French Corps hold");
    umpire.campaign.write("orders/1/b.txt", "4 French Corps accept battle\n5 French Corps hold");
    EXPECT_THAT(umpire.succeed({"check"}).err, Not(HasSubstr("disagrees")));
    umpire.campaign.write("orders/1/b.txt", "\n4 French Corps move to C4");
    for (const kit::Words& command : {kit::Words{"orders"}, {"check"}, {"day", "--no-render"}}) {
        EXPECT_THAT(umpire.succeed(command).err,
                    HasSubstr("orders/1/b.txt:2: warning: \"4 French Corps move to C4\" disagrees with \"4 French "
                              "Corps move to D5\" in orders/1/a.txt:1, and replaces it."));
    }
}

} // namespace
} // namespace vedette
