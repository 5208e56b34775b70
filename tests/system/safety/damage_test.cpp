#include "pipeline/support/text.hpp"
#include "tests/system/safety/repeater.hpp"

#include <nlohmann/json.hpp>

namespace vedette::safety {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

/// 31 days with every kind of file: a result from the table, a ruling, a checkpoint, and two versions of the campaign.
void play_a_month(const Umpire& umpire) {
    order_an_attack_on_burg(umpire);
    umpire.expect(3, {"day", "--no-render", "--days", "2"});
    give_the_result(umpire);
    umpire.expect(0, {"day", "--no-render"});
    umpire.expect(0, {"ruling", "place 4 Corps at A2"});
    umpire.set("supply.carried", "9");
    umpire.order(30, "4 Corps move to A1\n");
    umpire.expect(0, {"day", "--no-render", "--days", "29", "--auto"});
}

/// The version of the campaign that a file of the journal names.
std::string version_in(const Umpire& umpire, const std::string& file) {
    const std::string text = umpire.campaign.read(file);
    return "journal/versions/" + text.substr(text.rfind(" version=\"", text.find(">\n", 50)) + 10, 16) + ".xml";
}

int day_of(const Umpire& umpire) {
    return umpire.status().at("day");
}

struct Harm {
    std::string fault;
    /// Nothing removes the file.
    std::optional<std::string> (*change)(const std::string& whole);
};

const std::vector<Harm> harms{
    {"is missing", [](const std::string&) { return std::optional<std::string>(); }},
    {"cut short", [](const std::string&) { return std::optional<std::string>(""); }},
    {"cut short", [](const std::string& whole) { return std::optional(whole.substr(0, whole.size() / 2)); }},
    {"cut short", [](const std::string& whole) { return std::optional(whole.substr(0, whole.size() - 9)); }},
    {"cut short", [](const std::string& whole) { return std::optional(std::string(whole.size(), '\0')); }},
    {"been changed", [](const std::string& whole) { return std::optional(replace_all(whole, "UTF-8", "UTF-9")); }},
};

TEST(ADamagedFile, IsNamedAndMadeAgainByteForByte) {
    const Umpire umpire = bare_umpire();
    play_a_month(umpire);
    Words files{version_in(umpire, "journal/head.xml")};
    for (const std::string name : {"head", "day-030/checkpoint", "day-000/1-start", "day-002/1-move", "day-002/2-fight",
                                   "day-003/1-move", "day-029/2-night", "day-031/2-night"}) {
        files.push_back("journal/" + name + ".xml");
    }
    const Files journal = umpire.journal();
    Repeater verify(umpire, {"verify"});
    Repeater repair(umpire, {"repair"});
    for (const std::string& file : files) {
        for (const Harm& harm : harms) {
            SCOPED_TRACE(file + ' ' + harm.fault);
            const std::optional<std::string> left = harm.change(umpire.campaign.read(file));
            left ? umpire.campaign.write(file, *left) : umpire.campaign.remove(file);
            // Nothing says what kind of stage a missing one was, so it is named by its day.
            const bool is_nameless = !left && file.starts_with("journal/day") && !file.ends_with("checkpoint.xml");
            EXPECT_THAT(verify.expect(1), AllOf(HasSubstr(is_nameless ? Path(file).parent_path().string() : file),
                                                HasSubstr(harm.fault), HasSubstr("Run `vedette repair`")));
            EXPECT_THAT(repair.expect(0),
                        AllOf(HasSubstr(file + ": it "), HasSubstr("The journal is whole, and ends on day 31.")));
            ASSERT_THAT(differences(umpire.journal(), journal), IsEmpty());
            const Files kept = left ? Files{{"repair/" + file, *left}} : Files();
            EXPECT_EQ(umpire.campaign.files("undone"), kept);
            umpire.campaign.remove("undone");
        }
    }
}

TEST(Repair, ChangesNothingInAWholeJournalOrWhereThereIsNone) {
    const Umpire umpire = bare_umpire();
    EXPECT_THAT(umpire.expect(0, {"repair"}), HasSubstr("nothing to repair"));
    play_a_month(umpire);
    // As a program that keeps two computers in step leaves them.
    umpire.campaign.write("journal/day-002/1-move (conflicted copy).xml",
                          umpire.campaign.read("journal/day-001/1-move.xml"));
    umpire.campaign.write("journal/day-031 - Copy/1-move.xml", "");
    const Files before = umpire.home.files();
    EXPECT_THAT(umpire.expect(0, {"repair"}), HasSubstr("The journal is whole"));
    umpire.expect(0, {"verify"});
    EXPECT_THAT(differences(umpire.home.files(), before), IsEmpty());
}

TEST(Repair, MendsMuchAtOnce) {
    const Umpire umpire = bare_umpire();
    play_a_month(umpire);
    const Files journal = umpire.journal();
    umpire.campaign.remove(version_in(umpire, "journal/head.xml"));
    for (const char* name : {"head.xml", "day-000", "day-001", "day-028", "day-029", "day-030"}) {
        umpire.campaign.remove(std::string("journal/") + name);
    }
    const std::string ruling = umpire.campaign.read("journal/day-002/4-ruling.xml");
    umpire.campaign.write("journal/day-002/4-ruling.xml", ruling.substr(0, ruling.find("<events")));
    EXPECT_THAT(umpire.expect(1, {"day"}), HasSubstr("journal/head.xml: this part of the journal is damaged"));
    umpire.expect(0, {"repair"});
    EXPECT_THAT(differences(umpire.journal(), journal), IsEmpty());
}

TEST(Repair, BringsForwardAHeadThatWasPutBackFromAnOldCopy) {
    const Umpire umpire = bare_umpire();
    umpire.expect(0, {"day", "--no-render"});
    const std::string old_head = umpire.campaign.read("journal/head.xml");
    umpire.expect(0, {"day", "--no-render", "--days", "2"});
    const Files journal = umpire.journal();
    umpire.campaign.write("journal/head.xml", old_head);
    EXPECT_THAT(umpire.expect(1, {"day"}), HasSubstr("it is from day 1, and later days are there"));
    umpire.expect(0, {"repair"});
    EXPECT_THAT(differences(umpire.journal(), journal), IsEmpty());
}

TEST(Repair, SetsAsideAStageFromAnotherGame) {
    const Umpire umpire = bare_umpire();
    const Umpire other = bare_umpire();
    other.order(2, "4 Corps move to B2\n");
    other.expect(0, {"day", "--no-render", "--days", "2"});
    other.expect(0, {"undo", "--stage"});
    other.expect(0, {"ruling", "place 4 Corps at A2"});
    umpire.expect(0, {"day", "--no-render", "--days", "3"});
    const Files journal = umpire.journal();
    for (const char* file : {"journal/day-002/1-move.xml", "journal/day-002/2-ruling.xml"}) {
        umpire.campaign.write(file, other.campaign.read(file));
    }
    umpire.expect(1, {"verify"});
    umpire.expect(0, {"repair"});
    EXPECT_THAT(differences(umpire.journal(), journal), IsEmpty());
    EXPECT_EQ(umpire.campaign.files("undone").size(), 2U);
}

/// As when a program that keeps two computers in step brings back a file that was moved.
TEST(Repair, SetsAsideARulingThatWasUndoneAndHasComeBack) {
    const Umpire umpire = bare_umpire();
    umpire.expect(0, {"day", "--no-render"});
    umpire.expect(0, {"ruling", "place 4 Corps at A2"});
    const std::string ruling = umpire.campaign.read("journal/day-001/3-ruling.xml");
    umpire.expect(0, {"undo", "--stage"});
    umpire.expect(0, {"day", "--no-render"});
    const Files journal = umpire.journal();
    umpire.campaign.write("journal/day-001/3-ruling.xml", ruling);
    umpire.expect(1, {"verify"});
    EXPECT_THAT(umpire.expect(0, {"repair"}), HasSubstr("day-001/3-ruling.xml: it is no part of this journal"));
    EXPECT_THAT(differences(umpire.journal(), journal), IsEmpty());
}

TEST(Repair, NamesWhatOnlyACopyCanGiveBack) {
    const Umpire umpire = bare_umpire();
    play_a_month(umpire);
    const SavedHome whole(umpire);
    const Files journal = umpire.journal();
    const std::string old_version = version_in(umpire, "journal/day-001/1-move.xml");
    for (const auto& [file, named, last_whole] : std::vector<std::array<std::string, 3>>{
             {"journal/day-002/4-ruling.xml", "journal/day-002/4-*.xml: it is missing", "--back-to 1"},
             {"journal/day-002/1-move.xml", "journal/day-002/1-*.xml: it is missing", "--back-to 1"},
             {old_version, old_version + ": it is missing", "play the orders again from day 1"}}) {
        whole.put_back();
        const std::string copy = umpire.campaign.read(file);
        umpire.campaign.remove(file);
        umpire.campaign.remove("orders");
        umpire.campaign.remove("journal/head.xml");
        EXPECT_THAT(umpire.expect(1, {"repair"}), AllOf(HasSubstr(named), HasSubstr(last_whole)));
        // The head comes from the checkpoint, so the campaign is not held up meanwhile.
        EXPECT_EQ(day_of(umpire), 31);
        umpire.campaign.write(file, copy);
        umpire.expect(0, {"repair"});
        EXPECT_THAT(differences(umpire.journal(), journal), IsEmpty());
    }
}

TEST(Repair, GoesBackToTheLastWholeDayAndDeletesNothing) {
    const Umpire umpire = bare_umpire();
    order_an_attack_on_burg(umpire);
    umpire.expect(0, {"day", "--no-render"});
    const Files after_one_day = umpire.journal();
    const Words three_days{"day", "--no-render", "--auto", "--days", "3"};
    umpire.expect(0, three_days);
    const Files after_four_days = umpire.journal();
    umpire.campaign.write("journal/head.xml", "");
    umpire.campaign.write("journal/day-002/1-move.xml", "");
    umpire.campaign.remove("orders/2");
    const Files damaged = umpire.home.files();

    EXPECT_THAT(umpire.expect(1, {"repair"}), AllOf(HasSubstr("journal/day-002/1-move.xml: it has been cut short"),
                                                    HasSubstr("go back to day 1, the last that is whole")));
    umpire.expect(1, {"repair", "--back-to", "3"});
    EXPECT_THAT(differences(umpire.home.files(), damaged), IsEmpty());
    EXPECT_THAT(umpire.expect(0, {"repair", "--back-to", "1"}), HasSubstr("ends on day 1."));
    EXPECT_THAT(differences(umpire.journal(), after_one_day), IsEmpty());
    const Files now = umpire.home.files();
    for (const auto& [name, bytes] : damaged) {
        EXPECT_THAT(now, Contains(Pair(testing::EndsWith(Path(name).filename()), bytes))) << name;
    }
    order_an_attack_on_burg(umpire);
    umpire.expect(0, three_days);
    EXPECT_THAT(differences(umpire.journal(), after_four_days), IsEmpty());
}

TEST(Repair, CannotGuessALastStageThatIsLostWithTheHead) {
    const Umpire umpire = bare_umpire();
    umpire.expect(0, {"day", "--no-render", "--days", "2"});
    umpire.campaign.write("journal/head.xml", "");
    umpire.campaign.write("journal/day-002/2-night.xml", "");
    EXPECT_THAT(umpire.expect(1, {"repair"}),
                AllOf(HasSubstr("journal/day-002/2-night.xml"), HasSubstr("--back-to 1")));
    umpire.expect(0, {"repair", "--back-to", "1"});
    EXPECT_EQ(day_of(umpire), 1);
}

TEST(ADay, IsNotPlayedOnTopOfALastStageThatIsMissing) {
    const Umpire umpire = bare_umpire();
    umpire.expect(0, {"day", "--no-render"});
    umpire.campaign.remove("journal/day-001/2-night.xml");
    const Files before = umpire.home.files();
    EXPECT_THAT(umpire.expect(1, {"day", "--no-render"}), HasSubstr("journal/day-001: this part of the journal"));
    EXPECT_THAT(differences(umpire.home.files(), before), IsEmpty());
}

TEST(ANewerJournal, IsRefusedUntouchedByEveryCommand) {
    const Umpire umpire = bare_umpire();
    umpire.expect(0, {"day", "--no-render"});
    umpire.home.write("a.csv", "Square,Terrain\nE2,woods\n");
    umpire.campaign.edit("journal/head.xml", R"(format="1")", R"(format="2")");
    const Files before = umpire.home.files();
    const std::map<std::string, Words> more{
        {"ruling", {"rally 4 Corps"}}, {"route", {"A1", "B1"}}, {"odds", {"4 Corps", "1 Corps"}},
        {"publish", {"--to", "html"}}, {"invite", {"Jan"}},     {"desk", {"--no-browser", "--port", "0"}},
        {"import", {"a.csv"}}};
    const std::string help = kit::run_vedette({"--help"}).out;
    int tried = 0;
    for (const std::string& line : lines_of(help.substr(help.find("Commands:")))) {
        const std::string command = line.starts_with("  ") && line.at(2) != ' ' ? split(line, " ").at(0) : "demo";
        if (command != "demo" && command != "restore" && command != "new") { // Those make a folder of their own.
            Words words = more.contains(command) ? more.at(command) : Words();
            words.insert(words.begin(), command);
            EXPECT_THAT(umpire.expect(1, words), HasSubstr("from a newer Vedette")) << command;
            ++tried;
        }
    }
    EXPECT_GE(tried, 20);
    EXPECT_THAT(kit::run_vedette({"new", umpire.home.path() / "next", "--after", umpire.campaign.path()}).err,
                HasSubstr("from a newer Vedette"));
    EXPECT_THAT(differences(umpire.home.files(), before), IsEmpty());

    umpire.campaign.remove("journal/head.xml");
    umpire.campaign.edit("journal/day-001/2-night.xml", R"(format="1")", R"(format="2")");
    const Files headless = umpire.home.files();
    EXPECT_THAT(umpire.expect(1, {"repair", "--back-to", "0"}), HasSubstr("from a newer Vedette"));
    EXPECT_THAT(differences(umpire.home.files(), headless), IsEmpty());
}

} // namespace
} // namespace vedette::safety
