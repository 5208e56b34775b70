#include "pipeline/support/text.hpp"
#include "tests/system/safety/rehearsal.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace vedette::safety {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

void succeed(const Words& command, const Path& folder = {}) {
    const kit::Ran ran =
        kit::run_program(command, {{{"GIT_CONFIG_GLOBAL", "/dev/null"}, {"GIT_CONFIG_NOSYSTEM", "1"}}, "", folder});
    ASSERT_EQ(ran.status, 0) << join(command, " ") << '\n' << ran.err;
}

/// Runs Vedette as someone whom permissions bind. For root that means as nobody, who may be unable to reach the build.
class OrdinaryUser {
public:
    OrdinaryUser() {
        std::filesystem::copy(kit::vedette_program(), home_.path());
        std::filesystem::copy(data_folder() / "templates", home_.path() / "templates",
                              std::filesystem::copy_options::recursive);
        succeed({"chmod", "-R", "a+rwX", home_.text()});
    }

    kit::Ran run(const Umpire& umpire, const Words& words) const {
        Words command = umpire.command_line(words);
        command.insert(command.begin(), {"env", "PATH=/nowhere", "HOME=" + home_.text(), "VEDETTE_DATA=" + home_.text(),
                                         "ASAN_OPTIONS=exitcode=86:detect_leaks=0", home_.path() / "vedette"});
        if (::geteuid() == 0) {
            command.insert(command.begin(), {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
        }
        return kit::run_program(command, {.working_folder = home_.path()});
    }

private:
    kit::Folder home_;
};

TEST(AReadOnlyFolder, CanBeLookedAtAndRenderedButIsNotPlayed) {
    const Umpire umpire = bare_umpire();
    const Umpire in_peace = bare_umpire();
    for (const Umpire* each : {&umpire, &in_peace}) {
        order_an_attack_on_burg(*each);
        each->home.write("jan.txt", "From: Jan\n4 Corps hold\n");
        each->expect(0, {"day", "--no-render"});
    }
    succeed({"chmod", "-R", "a+rwX", umpire.home.path()});
    succeed({"chmod", "-R", "a-w", umpire.campaign.path()});
    const Files before = umpire.campaign.files();
    const OrdinaryUser user;
    for (const Words& words : {Words{"status"}, {"check"}, {"verify"}, {"repair"}, {"render"}}) {
        const kit::Ran ran = user.run(umpire, words);
        EXPECT_EQ(ran.status, 0) << words.front() << '\n' << ran.err;
    }
    for (const Words& words :
         {Words{"day"}, {"move"}, {"undo"}, {"ruling", "rally 4 Corps"}, {"orders", umpire.home.path() / "jan.txt"}}) {
        const kit::Ran ran = user.run(umpire, words);
        EXPECT_EQ(ran.status, 1) << words.front();
        EXPECT_THAT(ran.err, AllOf(HasSubstr(umpire.campaign.text()), HasSubstr("Permission denied")));
        EXPECT_EQ(ran.out, "") << "nothing is told that has not been saved";
    }
    EXPECT_THAT(differences(umpire.campaign.files(), before), IsEmpty());

    succeed({"chmod", "-R", "a+w", umpire.campaign.path()});
    std::filesystem::remove_all(umpire.home.path() / "out");
    succeed({"chmod", "a-w", umpire.home.path()});
    EXPECT_THAT(user.run(umpire, {"day", "--auto"}).err,
                AllOf(HasSubstr("out: cannot write: Permission denied"), HasSubstr("The day is played and safe")));
    succeed({"chmod", "a+w", umpire.home.path()});
    EXPECT_EQ(user.run(umpire, {"render"}).status, 0);
    in_peace.expect(0, {"day", "--auto"});
    EXPECT_THAT(differences(umpire.home.files(), in_peace.home.files()), IsEmpty());
}

TEST(WithoutPandoc, TheDayIsPlayedAndThePagesFollowWhenItIsInstalled) {
    const Umpire umpire = bare_umpire();
    const Umpire in_peace = bare_umpire();
    in_peace.install("pandoc");
    in_peace.expect(0, {"day"});
    const std::string render = "vedette render " + umpire.campaign.text() + " --out " + umpire.out.text();
    EXPECT_THAT(umpire.expect(0, {"day"}), AllOf(HasSubstr("sudo apt install pandoc"), HasSubstr(render)));
    EXPECT_THAT(differences(umpire.journal(), in_peace.journal()), IsEmpty());
    EXPECT_THAT(umpire.expect(1, {"send"}), HasSubstr("sudo apt install pandoc"));

    install_script(umpire, "pandoc", "echo 'out of order' >&2; exit 1");
    EXPECT_THAT(umpire.expect(1, {"render"}), HasSubstr("out of order"));
    umpire.install("pandoc");
    umpire.expect(0, {"render"});
    EXPECT_THAT(differences(umpire.home.files(), in_peace.home.files()), IsEmpty());
}

TEST(AFullDisk, IsReportedWhenItIsWhatIsPrintedThatCannotBeWritten) {
    const Umpire umpire = bare_umpire();
    const kit::Ran ran = kit::run_program(
        {"sh", "-c", R"("$0" status "$1" --json >/dev/full)", kit::vedette_program(), umpire.campaign.path()});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("could not all be written"));
}

/// A command that stands still at one of its calls, for as long as this lasts.
class Paused {
public:
    Paused(const Umpire& umpire, const Words& words, std::size_t call)
        : process_(start(umpire, words, with_fault(umpire, "stop", call))) {
        if (int status = 0; ::waitpid(process_, &status, WUNTRACED) != process_ || !WIFSTOPPED(status)) {
            throw Failure("the command did not stand still");
        }
    }
    Paused(const Paused&) = delete;
    Paused& operator=(const Paused&) = delete;
    ~Paused() {
        int status = 0;
        ::kill(process_, SIGCONT);
        ::waitpid(process_, &status, 0);
        EXPECT_EQ(status, 0);
    }

private:
    pid_t process_ = 0;
};

TEST(TwoCommandsAtOnce, TheSecondIsRefusedUnlessItOnlyLooks) {
    const Umpire umpire = bare_umpire();
    order_an_attack_on_burg(umpire);
    umpire.home.write("jan.txt", "From: Jan\n4 Corps hold\n");
    umpire.expect(0, {"day", "--no-render"});
    umpire.home.write("a.csv", "Square,Terrain\nE2,woods\n");
    const Words day{"day", "--auto", "--no-render"};
    const std::string status = umpire.expect(0, {"status"});
    const SavedHome before(umpire);
    const std::vector<Call> calls = Rehearsal(umpire, day, 0).calls();
    const Files in_peace = umpire.home.files();
    before.put_back();
    {
        ASSERT_EQ(calls.at(calls.size() - 2).path, "/campaign/journal/head.xml");
        const Paused first(umpire, day, calls.size() - 1);
        for (const Words& words : {day,
                                   {"move"},
                                   {"fight"},
                                   {"night"},
                                   {"undo"},
                                   {"ruling", "rally 4 Corps"},
                                   {"orders", "jan.txt"},
                                   {"send"},
                                   {"render"},
                                   {"repair"},
                                   {"import", "a.csv"},
                                   {"archive", "--only", "bundle"}}) {
            EXPECT_THAT(umpire.expect(1, words), HasSubstr("another vedette command is at work"));
        }
        EXPECT_EQ(umpire.expect(0, {"status"}), status);
        umpire.expect(0, {"verify"});
    }
    EXPECT_THAT(differences(umpire.home.files(), in_peace), IsEmpty());
}

TEST(TwoCommandsAtOnce, NoDayIsPlayedWhileItsOrdersAreFiledOrItsPagesMade) {
    const Umpire umpire = bare_umpire();
    umpire.home.write("jan.txt", "From: Jan\n4 Corps hold\n");
    for (const Words& words : {Words{"orders", umpire.home.path() / "jan.txt"}, {"render"}}) {
        const Paused first(umpire, words, 1);
        EXPECT_THAT(umpire.expect(1, {"day"}), HasSubstr("another vedette command is at work"));
    }
}

/// With a mail on file, a decision about it, a note, and a battle that waits with its result typed in.
void stop_in_mid_battle(const Umpire& umpire) {
    order_an_attack_on_burg(umpire);
    umpire.campaign.write("notes/1.md", "# The eve\n\nAll is quiet.\n");
    umpire.expect(0, {"day"});
    umpire.expect(3, {"day", "--no-render"});
    give_the_result(umpire);
    umpire.home.write("jan.eml", "From: jan@example.org\nSubject: Orders\n\n4 Corps move to\nAtlantis\n");
    umpire.expect(1, {"orders", "jan.eml"});
    umpire.expect(0, {"orders", "--retype", "1", "--with", "4 Corps move to A2"});
    std::filesystem::create_directories(umpire.campaign.path() / "orders/4");
}

Files with_unix_line_ends(Files files) {
    for (auto& [name, bytes] : files) {
        bytes = name.ends_with(".png") ? bytes : replace_all(bytes, "\r\n", "\n");
    }
    return files;
}

void expect_to_play_on_alike(const Umpire& original, const Umpire& copy) {
    for (const Umpire* umpire : {&original, &copy}) {
        umpire->expect(0, {"day", "--auto", "--days", "2"});
        umpire->expect(0, {"undo"});
        umpire->expect(0, {"day", "--auto"});
    }
    EXPECT_THAT(copy.expect(0, {"repair"}), testing::StartsWith("The journal is whole"));
    copy.expect(0, {"verify"});
    EXPECT_THAT(differences(with_unix_line_ends(copy.journal()), original.journal()), IsEmpty());
    // The manifest, which is not a page, has checksums of the umpire's files as they are, line ends and all.
    EXPECT_THAT(differences(copy.out.files(), original.out.files()), testing::IsSubsetOf({".vedette/manifest"}));
}

TEST(ACopy, WithNewTimesAndNoEmptyFoldersPlaysOnAlike) {
    const Umpire original = bare_umpire();
    stop_in_mid_battle(original);
    const Umpire copy = bare_umpire();
    copy.campaign.remove("");
    for (const auto& [name, bytes] : original.home.files()) {
        write_file(copy.home.path() / name, bytes);
    }
    expect_to_play_on_alike(original, copy);
}

TEST(ACopy, ThroughGitWithWindowsLineEndsPlaysOnAlike) {
    const Umpire original = bare_umpire();
    stop_in_mid_battle(original);
    const kit::Folder repository;
    const Umpire copy = bare_umpire();
    copy.campaign.remove("");
    const auto git = [&](const Umpire& umpire, Words words) {
        words.insert(words.begin(),
                     {"git", "-c", "core.autocrlf=true", "-c", "user.name=Umpire", "-c",
                      "user.email=umpire@example.org", "--git-dir=" + repository.text(), "--work-tree=."});
        succeed(words, umpire.home.path());
    };
    git(original, {"init"});
    git(original, {"add", "."});
    git(original, {"commit", "-m", "Day 2"});
    git(copy, {"checkout", "HEAD", "--", "."});
    for (const char* name :
         {"journal/head.xml", "battles/2-burg/.battle", "post/3/decisions.tsv", "orders/3/jan.eml"}) {
        ASSERT_THAT(copy.campaign.read(name), testing::EndsWith("\r\n")) << name;
    }
    expect_to_play_on_alike(original, copy);
}

} // namespace
} // namespace vedette::safety
