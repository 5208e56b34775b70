#include "pipeline/app/invitations.hpp"
#include "pipeline/formats/mail/page_links.hpp"
#include "pipeline/support/text.hpp"
#include "tests/system/post/club.hpp"

#include <glib.h>

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string key_of(const Umpire& umpire, const std::string& player) {
    const std::string first = lines_of(umpire.succeed({"invite", player}).out).at(0);
    EXPECT_THAT(first, testing::MatchesRegex("/play/vdt[0-9a-f]{32}"));
    return first.substr(6);
}

std::string text_written(const Umpire& umpire, const std::string& name) {
    return parse_mail(written_mail(umpire, name)).value().body;
}

TEST(Invitations, AKeyLastsUntilItIsRevokedEvenByAnotherProgram) {
    const Club club;
    app::Workspace desk(club.umpire.campaign.path());
    const std::string key = key_of(club.umpire, "Jan");
    EXPECT_EQ(app::invite(desk, "jan@example.org"), key);
    EXPECT_EQ(app::invited_player(desk, key), PlayerKey{"Jan"});
    const std::vector<app::Invitation> all = app::invitations(desk);
    ASSERT_EQ(all.size(), 2U);
    EXPECT_EQ(all[0].key, key);
    EXPECT_EQ(all[1].player + all[1].key.value_or(" has none"), "Paul has none");
    EXPECT_THAT(club.umpire.expect(1, {"invite", "Pual"}), HasSubstr("Paul"));

    club.umpire.campaign.edit("campaign.xml", "<town ", "<twon ");
    club.umpire.succeed({"invite", "jan", "--revoke"});
    for (const std::string& wrong : {key, key.substr(0, 20), std::string(), std::string("revoked")}) {
        EXPECT_FALSE(app::invited_player(desk, wrong)) << wrong;
    }
    club.umpire.campaign.edit("campaign.xml", "<twon ", "<town ");
    EXPECT_NE(key_of(club.umpire, "Jan"), key);
    for (const char* path : {".private", ".private/keys.tsv"}) {
        using std::filesystem::perms;
        EXPECT_EQ(status(club.umpire.campaign.path() / path).permissions() & ~perms::owner_all, perms::none) << path;
    }
}

TEST(Invitations, APublicAddressIsOneThatAPathCanFollow) {
    const Club club;
    app::Workspace desk(club.umpire.campaign.path());
    for (const char* bad : {"", "club.example.org", "https://", "https://a b", "https://a/?b", "ftp://a"}) {
        EXPECT_THROW(app::set_public_address(desk, bad), Failure) << bad;
    }
    app::set_public_address(desk, "https://club.example.org:8443/war/");
    const std::string key = key_of(club.umpire, "Jan");
    EXPECT_EQ(club.umpire.succeed({"invite", "Jan"}).out,
              "/play/" + key + "\nhttps://club.example.org:8443/war/play/" + key + "\n");
    app::set_public_address(desk, std::nullopt);
    EXPECT_FALSE(app::public_address(desk));
}

TEST(Invitations, ALinkIsInHisOwnDispatchAndReminderAndNowhereElse) {
    const Club club;
    const Umpire& umpire = club.umpire;
    umpire.campaign.edit("campaign.xml", "<depot", R"(<player name="Ney" email="ney@example.org"/><depot)");
    app::Workspace desk(umpire.campaign.path());
    app::set_public_address(desk, "https://a-rather-long-name-for-a-wargames-club.example.org");
    umpire.succeed({"invite", "Paul", "--revoke"});
    umpire.succeed({"send", "--test"});
    EXPECT_FALSE(app::invitations(desk)[0].key);
    std::string said = umpire.expect(0, {"send"});
    said += umpire.expect(0, {"send", "--remind"});
    const std::string key = app::invitations(desk)[0].key.value();
    const std::string link = *app::public_address(desk) + "/play/" + key;
    EXPECT_THAT(text_written(umpire, "day-000/jan"), HasSubstr(link));
    EXPECT_THAT(text_written(umpire, "day-000/jan-reminder"), HasSubstr(link));
    EXPECT_THAT(text_written(umpire, "day-000/paul"), Not(HasSubstr("/play/")));

    const std::string date = "2 Jan 2001 12:00 +0000";
    const std::string reply = reply_to(written_mail(umpire, "day-000/jan"), "jan@example.org", "4 Corps hold", date);
    const std::string broken = replace_all(reply, key, key.substr(0, 15) + "\n> " + key.substr(15));
    EXPECT_THAT(receive(umpire, broken).out, HasSubstr("(orders/1/mail-1.eml)\n  4 Corps: hold where it is\n\n"));
    umpire.home.remove("mail-1.eml");
    said += receive(umpire, mail_from("jan@example.org", link, "Message for Ney: see <" + link + "> now", date)).out;
    EXPECT_THAT(said, HasSubstr("Letter to Ney: \"see  now\""));
    EXPECT_THAT(umpire.expect(0, {"orders", "mail-1.eml"}), Not(HasSubstr("mail-1-3")));
    umpire.home.remove("mail-1.eml");
    said += umpire.expect(0, {"orders", "--receipts"});
    said += umpire.expect(0, {"day"});
    said += umpire.expect(0, {"send"});

    EXPECT_THAT(text_written(umpire, "day-001/ney"), HasSubstr("see now"));

    app::revoke_invitation(desk, "Jan");
    app::invite(desk, "Jan");
    EXPECT_THAT(umpire.expect(0, {"send", "--corrections"}), HasSubstr("Jan needs no correction."));
    EXPECT_THAT(said, Not(HasSubstr(key.substr(15))));
    for (const auto& [name, bytes] : umpire.home.files()) {
        const bool is_his = name.ends_with("/jan.eml") || name.ends_with("/jan-reminder.eml");
        EXPECT_TRUE(is_his || replace_all(bytes, "=\r\n", "").find(key.substr(15)) == std::string::npos) << name;
    }
}

TEST(Invitations, AKeyIsBlankedInAnEncodedMailWhichIsStillTheSameMail) {
    const std::string key = new_page_key();
    const std::string text = "4 Corps hold\n\n> https://club.example.org/play/" + key + "\n> and so on\n";
    const std::vector<guchar> bytes(text.begin(), text.end());
    const std::unique_ptr<char, decltype(&g_free)> encoded(g_base64_encode(bytes.data(), bytes.size()), g_free);
    const std::string top = "From: jan@example.org\nContent-Transfer-Encoding: ";
    const std::string plain = parse_mail(top + "7bit\n\n" + text)->body;
    for (const std::string& mail : {top + "base64\n\n" + std::string(encoded.get()).insert(76, "\r\n"),
                                    top + "quoted-printable\n\n" + std::string(text).insert(60, "=\r\n")}) {
        ASSERT_EQ(parse_mail(mail)->body, plain);
        const std::string blanked = parse_mail(with_page_keys_blanked(mail))->body;
        EXPECT_THAT(blanked, HasSubstr("/play/vdt" + std::string(32, '0') + "\n> and so on"));
        EXPECT_EQ(without_page_links(blanked), without_page_links(parse_mail(mail)->body));
    }
    EXPECT_EQ(without_page_links("a vdt12 https://example.org/ " + key + ".\n"), "a vdt12 https://example.org/ .\n");
}

TEST(Invitations, ARestoredCopyHasNoKeysAndItsEveningIsOff) {
    Club club;
    const std::string key = key_of(club.umpire, "Jan");
    app::Workspace desk(club.umpire.campaign.path());
    app::set_public_address(desk, "https://club.example.org");
    club.evening("1 23:00", 0, {"--on"});
    club.umpire.play(1);
    club.umpire.succeed({"archive", "--only", "bundle"});
    const Path bundle = club.umpire.out.path() / "archive/umpire/tiny.tar.gz";
    const Path restored = club.umpire.home.path() / "restored";
    const Path next = club.umpire.home.path() / "next";
    ASSERT_EQ(kit::run_vedette({"restore", bundle, restored}).status, 0);
    ASSERT_EQ(kit::run_vedette({"new", next, "--after", club.umpire.campaign.path()}).status, 0);
    for (const Path& copy : {restored, next}) {
        app::Workspace other(copy);
        EXPECT_FALSE(app::invited_player(other, key));
        EXPECT_FALSE(app::public_address(other));
        EXPECT_THAT(kit::run_vedette({"evening", copy}).out, HasSubstr("The evening is off"));
    }
}

} // namespace
} // namespace vedette
