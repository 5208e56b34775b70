// The progress bar and Ctrl-C, on a real terminal device.

#include "pipeline/cli/progress_bar.hpp"
#include "tests/kit/umpire/umpire.hpp"

#include <pty.h>
#include <sys/wait.h>

#include <csignal>

namespace vedette {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

struct Screen {
    std::string text;
    int ended_by_signal = 0;
};

/// Runs the program on a terminal, and types Ctrl-C once it has shown a bar.
Screen interrupted(std::vector<std::string> words) {
    words.insert(words.begin(), kit::vedette_program().string());
    std::vector<char*> pointers;
    std::ranges::transform(words, std::back_inserter(pointers), [](std::string& word) { return word.data(); });
    pointers.push_back(nullptr);
    int terminal = -1;
    const pid_t child = forkpty(&terminal, nullptr, nullptr, nullptr);
    if (child == 0) {
        static_cast<void>(std::signal(SIGINT, SIG_DFL));
        execv(pointers.front(), pointers.data());
        _exit(127);
    }
    Screen screen;
    std::array<char, 4096> block{};
    bool typed = false;
    for (ssize_t got = 0; (got = read(terminal, block.data(), block.size())) > 0;) {
        screen.text.append(block.data(), static_cast<std::size_t>(got));
        typed = typed || (screen.text.find("-] ") != std::string::npos && write(terminal, "\x03", 1) == 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    close(terminal);
    screen.ended_by_signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    return screen;
}

TEST(ProgressBar, SaysHowFarAndHowLong) {
    EXPECT_EQ(progress_line("Drawing", 0.25, 1s, 80), "Drawing [#####---------------] 25%");
    EXPECT_EQ(progress_line("Drawing", 0.25, 60s, 80), "Drawing [#####---------------] 25%, about 3 min left");
    EXPECT_EQ(progress_line("Drawing", 0.5, 9s, 80), "Drawing [##########----------] 50%, about 10 s left");
    EXPECT_EQ(progress_line("Drawing", 0.5, 9s, 12), "Drawing [###");
}

TEST(ProgressBar, IsNotShownWithoutATerminal) {
    EXPECT_EQ(Umpire().run({"simulate", "--games", "40", "--no-render"}).err, "");
}

TEST(ControlC, StopsASimulation) {
    const Umpire umpire;
    const Screen screen = interrupted({"simulate", umpire.campaign.text(), "--games", "100000", "--no-render"});
    EXPECT_THAT(screen.text, testing::AllOf(HasSubstr("Playing games [-"), HasSubstr("Stopped.")));
    EXPECT_EQ(screen.ended_by_signal, SIGINT);
}

TEST(ControlC, StopsBetweenDaysAndKeepsThosePlayed) {
    const Umpire umpire;
    umpire.campaign.edit("campaign.xml", R"(last-day="14")", R"(last-day="9000")");
    const Screen screen = interrupted({"day", umpire.campaign.text(), "--days", "9000", "--no-render"});
    EXPECT_THAT(screen.text, testing::AllOf(HasSubstr("Playing days ["), HasSubstr("Stopped.")));
    EXPECT_EQ(screen.ended_by_signal, SIGINT);
    const int played = umpire.status()["day"];
    EXPECT_GT(played, 0);
    umpire.expect(0, {"day", "--no-render"});
    EXPECT_EQ(umpire.status()["day"], played + 1);
}

TEST(ControlC, StopsARenderingWhichTheNextOneFinishes) {
    const Umpire umpire;
    umpire.expect(0, {"day", "--days", "4", "--no-render"});
    const kit::Folder stopped;
    const Screen screen = interrupted({"render", umpire.campaign.text(), "--out", stopped.text()});
    EXPECT_THAT(screen.text, HasSubstr("Stopped."));
    const kit::Folder whole;
    umpire.expect(0, {"render", "--out", stopped.text()});
    umpire.expect(0, {"render", "--out", whole.text()});
    EXPECT_TRUE(stopped.files() == whole.files());
}

} // namespace
} // namespace vedette
