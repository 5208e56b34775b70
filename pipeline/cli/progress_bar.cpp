#include "pipeline/cli/progress_bar.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <mutex>
#include <optional>

namespace vedette {
namespace {

using namespace std::chrono_literals;

struct Bar {
    std::mutex guard;
    std::optional<std::string> title;
    std::chrono::steady_clock::time_point began;
    std::chrono::steady_clock::time_point drawn;
    /// The width of what is on the screen.
    std::size_t shown = 0;
};

Bar& the_bar() {
    static Bar only;
    return only;
}

std::size_t terminal_columns() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

/// Spaces and carriage returns work on every terminal.
void show_over_last(const std::string& line) {
    std::size_t& shown = the_bar().shown;
    if (shown > 0 || !line.empty()) {
        const std::string text = fmt::format("\r{:{}}{}", line, std::max(shown, line.size()), line.empty() ? "\r" : "");
        static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
        shown = line.size();
    }
}

std::string time_left(double share_done, std::chrono::seconds so_far) {
    if (share_done < 0.01 || so_far < 3s) {
        return "";
    }
    const auto left = static_cast<long>(static_cast<double>(so_far.count()) * (1 - share_done) / share_done);
    return left < 90 ? fmt::format(", about {} s left", left + 1)
                     : fmt::format(", about {} min left", (left + 30) / 60);
}

} // namespace

std::string progress_line(const std::string& title, double share_done, std::chrono::seconds so_far,
                          std::size_t columns) {
    constexpr std::size_t width = 20;
    const std::string bar(static_cast<std::size_t>(width * share_done), '#');
    const std::string line = fmt::format("{} [{:-<{}}] {}%{}", title, bar, width, static_cast<int>(100 * share_done),
                                         time_left(share_done, so_far));
    return line.substr(0, columns);
}

void show_headway(const Headway& headway) {
    Bar& bar = the_bar();
    const std::scoped_lock lock(bar.guard);
    const auto now = std::chrono::steady_clock::now();
    if (headway.state == Headway::State::begun && !bar.title) {
        bar.title = headway.title;
        bar.began = now;
    } else if (headway.state == Headway::State::over && headway.title == bar.title) {
        bar.title.reset();
        show_over_last("");
    } else if (headway.title == bar.title && now - bar.began > 500ms && now - bar.drawn > 100ms &&
               isatty(STDERR_FILENO) != 0) {
        bar.drawn = now;
        const auto so_far = std::chrono::duration_cast<std::chrono::seconds>(now - bar.began);
        show_over_last(progress_line(headway.title, headway.share, so_far, terminal_columns() - 1));
    }
}

void wipe_progress_bar() {
    const std::scoped_lock lock(the_bar().guard);
    show_over_last("");
}

} // namespace vedette
