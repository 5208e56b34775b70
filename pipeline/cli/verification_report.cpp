#include "pipeline/cli/verification_report.hpp"

#include "pipeline/support/english.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string agreement_text(const std::vector<int>& days_under_older_rules) {
    if (days_under_older_rules.empty()) {
        return "Every event, die and position is as the journal has it.";
    }
    std::vector<std::string> days;
    std::ranges::transform(days_under_older_rules, std::back_inserter(days),
                           [](int day) { return std::to_string(day); });
    return fmt::format(
        "Every seal is right.\nVedette's rules have changed since {0} {1} {2} played, and would now give "
        "another result there. The journal stands, and playing went on from the position that it "
        "records. Everything else is as the journal has it.",
        days.size() == 1 ? "day" : "days", list_of(days), days.size() == 1 ? "was" : "were");
}

} // namespace

Exit tell_verification(const Verification& found, const Arguments& arguments) {
    if (found.difference) {
        remark(to_string(*found.difference));
        remark(fmt::format("Stages found right before it: {}. Next: put that file back from a copy of the campaign's "
                           "folder, or ask the umpire for his.",
                           found.stages));
        return Exit::failed;
    }
    if (found.stages == 0) {
        say("Nothing has been played, so there is nothing to verify.");
        say(fmt::format("Next: {}", arguments.command_line("day")));
        return Exit::done;
    }
    say(fmt::format("Played {} again, to day {}, with {}. {}", count_of(found.stages, "stage"), found.last_day,
                    count_in_words(found.rulings, "ruling"), agreement_text(found.days_under_older_rules)));
    say(fmt::format("The SHA-256 hash of the seed is {}.", found.seeds.front().hash));
    for (auto seed = found.seeds.begin() + 1; seed != found.seeds.end(); ++seed) {
        say(fmt::format("But the seed was changed on day {}, to one whose hash is {}.", seed->from_day, seed->hash));
    }
    say("Next: compare that hash with the one that the campaign's site showed on its first day.");
    return Exit::done;
}

} // namespace vedette
