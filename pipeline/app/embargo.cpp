#include "pipeline/app/embargo.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/format.h>

#include <fstream>

namespace vedette::app {
namespace {

/// It has the number of the day on a line, and of each before it that was still kept back when it was played.
Path embargo_file(const Workspace& workspace) {
    return workspace.folder() / "post/embargo.txt";
}

/// It takes no turn, so that an operation that has one may ask.
Clock clock_of(const Workspace& workspace) {
    const Snapshots::Record record = workspace.access().snapshots.latest();
    return record.journal->latest() ? record.journal->latest()->position.clock : Clock{};
}

/// A line or a file that cannot be read keeps back the latest.
std::vector<int> days_noted(const Workspace& workspace) {
    std::vector<int> days;
    const bool is_noted = std::filesystem::exists(embargo_file(workspace));
    std::ifstream lines(embargo_file(workspace));
    for (std::string line; std::getline(lines, line);) {
        const std::optional<int> day = parse_int(trim(line));
        days.push_back(day ? *day : clock_of(workspace).day);
    }
    if (is_noted && !lines.eof()) {
        days.push_back(clock_of(workspace).day);
    }
    return days;
}

void note_embargo(Workspace& workspace, const std::vector<int>& days) {
    if (days.empty()) {
        std::filesystem::remove(embargo_file(workspace));
    } else {
        write_durably(embargo_file(workspace), fmt::format("{}\n", fmt::join(days, "\n")));
    }
}

} // namespace

DaysPlayed play_under_embargo(Workspace& workspace, const DayRequest& request, const Listener& listener,
                              const Job& job) {
    const auto others_out = workspace.keep_others_out();
    const Seal seal = workspace.seal();
    const Clock clock = clock_of(workspace);
    std::vector<int> days{clock.day_to_play()};
    for (int day = last_day_shown(workspace, clock.day) + 1; day <= clock.day; ++day) {
        days.push_back(day);
    }
    note_embargo(workspace, days);
    try {
        return play_days(workspace, request, listener, job);
    } catch (...) {
        if (workspace.seal() == seal) {
            days.erase(days.begin());
            note_embargo(workspace, days);
        }
        throw;
    }
}

void lift_embargo(Workspace& workspace, int day) {
    if (std::vector<int> days = days_noted(workspace); std::erase_if(days, [&](int each) { return each <= day; }) > 0) {
        note_embargo(workspace, days);
    }
}

std::optional<int> embargoed_day(Workspace& workspace) {
    const std::vector<int> days = days_noted(workspace);
    const int latest = days.empty() ? 0 : clock_of(workspace).day;
    return latest > 0 && contains(days, latest) ? std::optional(latest) : std::nullopt;
}

int last_day_shown(const Workspace& workspace, int latest) {
    const std::vector<int> days = days_noted(workspace);
    while (latest > 0 && contains(days, latest)) {
        --latest;
    }
    return latest;
}

void drop_embargo_on_unplayed_day(Workspace& workspace) {
    if (!embargoed_day(workspace)) {
        note_embargo(workspace, {});
    }
}

} // namespace vedette::app
