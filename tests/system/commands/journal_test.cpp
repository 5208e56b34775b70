#include "pipeline/journal/lock.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/umpire/squares.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

TEST(JournalFiles, AndAllOutputsAreTheSameWhateverTheFolderLocaleOrTimeZone) {
    const Umpire first;
    Umpire second("tests/cases/squares", "another name");
    second.environment = {
        {"TZ", "Pacific/Kiritimati"}, {"LC_ALL", "C.UTF-8"}, {"LANG", "tr_TR.UTF-8"}, {"LANGUAGE", "ja"}};
    const kit::Folder out;
    for (const Umpire* umpire : std::array<const Umpire*, 2>{&first, &second}) {
        order_an_attack_on_magdeburg(*umpire);
        umpire->expect(
            0, {"day", "--days", "2", "--auto", "--out", out.path() / (umpire == &first ? "a" : "b/deeper down")});
    }
    EXPECT_EQ(first.journal(), second.journal());
    EXPECT_TRUE(out.has("a/public/day-002/map.png"));
    EXPECT_TRUE(out.files("a") == out.files("b/deeper down"));
}

TEST(JournalFiles, KeepOldDaysAsTheyWereWhenTheCampaignIsEdited) {
    const Umpire umpire;
    umpire.order(1, "4 French Corps move to E5");
    umpire.expect(0, {"day", "--no-render"});
    const auto first_day = umpire.status();

    umpire.campaign.edit("campaign.xml", R"(rows="9")", R"(rows="11")");
    umpire.campaign.edit("campaign.xml", R"(name="4 French Corps" grade="average" at="C5")",
                         R"(name="The Iron Corps" was="4 French Corps" at="A1")");
    umpire.campaign.edit("campaign.xml", "</army>",
                         R"(<formation name="Guard" at="C11"><infantry strength="500"/></formation></army>)");
    umpire.campaign.edit("campaign.xml", "</rules>", R"(<set name="movement.corps" value="1 1 1"/></rules>)");
    EXPECT_EQ(umpire.status(), first_day);
    umpire.order(2, "The Iron Corps move to E1");
    umpire.expect(0, {"day", "--no-render"});
    EXPECT_EQ(umpire.formation("The Iron Corps")["at"], "E4");
    EXPECT_EQ(umpire.formation("Guard")["at"], "C11");
    EXPECT_EQ(umpire.status({"--day", "1"}), first_day);
    EXPECT_THAT(umpire.expect(0, {"rules", "--day", "1"}), HasSubstr("movement.corps = 3 3 3"));
    EXPECT_THAT(umpire.expect(0, {"rules"}), HasSubstr("movement.corps = 1 1 1"));
    EXPECT_EQ(umpire.campaign.files("journal/versions").size(), 2U);
}

TEST(JournalFiles, RefuseAnEditThatWouldLoseACorps) {
    const Umpire umpire;
    umpire.expect(0, {"day", "--no-render"});
    umpire.campaign.edit("campaign.xml", R"(name="4 French Corps")", R"(name="The Iron Corps")");
    EXPECT_THAT(umpire.expect(1, {"day"}), HasSubstr("If you have renamed it, add was=\"4 French Corps\""));
}

TEST(JournalFiles, OpenOldDaysFromACheckpointAndUndoAcrossOne) {
    const Umpire umpire;
    umpire.campaign.edit("campaign.xml", R"(last-day="14")", R"(last-day="99")");
    umpire.order(29, "4 French Corps move to C1");
    umpire.expect(0, {"day", "--days", "29", "--no-render"});
    const auto before = umpire.journal();
    umpire.expect(0, {"day", "--days", "2", "--no-render"});
    const std::string moved = umpire.campaign.read("journal/day-001/1-move.xml");
    std::filesystem::remove(umpire.campaign.path() / "journal/day-001/1-move.xml");
    EXPECT_EQ(umpire.formation("4 French Corps", {"--day", "30"})["at"], "C1");

    umpire.campaign.write("journal/day-001/1-move.xml", moved);
    EXPECT_EQ(umpire.formation("4 French Corps", {"--day", "29"})["at"], "C2");
    umpire.expect(0, {"undo"});
    umpire.expect(0, {"undo"});
    EXPECT_EQ(umpire.journal(), before);
}

TEST(JournalFiles, CountOnlyUpToTheHead) {
    const Umpire clean;
    const Umpire stopped;
    for (const Umpire* umpire : {&clean, &stopped}) {
        order_an_attack_on_magdeburg(*umpire);
        umpire->expect(0, {"day", "--no-render"});
    }
    // As if the program had been stopped between writing a stage and renaming the head.
    const std::string head = stopped.campaign.read("journal/head.xml");
    stopped.expect(0, {"ruling", "place 4 French Corps at A1"});
    stopped.campaign.write("journal/head.xml", head);
    EXPECT_EQ(stopped.status(), clean.status());
    for (const Umpire* umpire : {&clean, &stopped}) {
        umpire->expect(0, {"day", "--auto", "--no-render"});
    }
    EXPECT_EQ(stopped.journal(), clean.journal());
}

TEST(JournalFiles, AreNamedWhenDamagedAndLeftAloneWhenNewer) {
    const Umpire umpire;
    order_an_attack_on_magdeburg(umpire);
    umpire.expect(0, {"day", "--days", "2", "--auto", "--no-render"});
    const std::string name = "journal/day-001/2-night.xml";
    const std::string whole = umpire.campaign.read(name);
    const std::vector<std::string> look{"status", "--day", "1"};

    umpire.campaign.write(name, whole.substr(0, whole.size() / 2));
    EXPECT_THAT(umpire.expect(1, look),
                HasSubstr(name + ": this part of the journal is damaged: it has been cut short"));
    umpire.campaign.write(name, replace_all(whole, "supplies=\"3\"", "supplies=\"4\""));
    EXPECT_THAT(umpire.expect(1, look), HasSubstr("it has been changed"));
    std::filesystem::remove(umpire.campaign.path() / name);
    EXPECT_THAT(umpire.expect(1, look),
                HasSubstr("journal/day-001: this part of the journal is damaged: its last stage is missing"));
    umpire.campaign.write(name, whole);

    umpire.campaign.edit("journal/head.xml", "format=\"1\"", "format=\"2\"");
    const auto before = umpire.campaign.files();
    EXPECT_THAT(umpire.expect(1, {"day"}), HasSubstr("from a newer Vedette"));
    umpire.expect(1, {"undo"});
    EXPECT_EQ(umpire.campaign.files(), before);
}

TEST(JournalFiles, ComeToNoHarmFromWindowsLineEnds) {
    const Umpire plain;
    const Umpire windows;
    for (const Umpire* umpire : {&plain, &windows}) {
        order_an_attack_on_magdeburg(*umpire);
        umpire->expect(0, {"day", "--no-render"});
    }
    for (const auto& [name, bytes] : windows.campaign.files()) {
        windows.campaign.write(name, replace_all(bytes, "\n", "\r\n"));
    }
    for (const Umpire* umpire : {&plain, &windows}) {
        umpire->expect(0, {"day", "--auto", "--no-render"});
    }
    EXPECT_EQ(windows.campaign.read("journal/head.xml"), plain.campaign.read("journal/head.xml"));
    EXPECT_EQ(windows.status({"--day", "1"}), plain.status({"--day", "1"}));
}

TEST(JournalFiles, AreChangedByOneCommandAtATime) {
    const Umpire umpire;
    {
        const FolderLock held(umpire.campaign.path());
        EXPECT_THAT(umpire.expect(1, {"day"}), HasSubstr("another vedette command is at work"));
        EXPECT_FALSE(umpire.campaign.has("journal"));
        umpire.expect(0, {"status"});
    }
    umpire.expect(0, {"day", "--no-render"});
}

} // namespace
} // namespace vedette
