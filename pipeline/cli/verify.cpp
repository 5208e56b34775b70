#include "pipeline/upkeep/verify/verify.hpp"

#include "pipeline/cli/commands.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_verify(const Arguments& arguments) {
    const Verification found = verify_journal(arguments.folder());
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
    say(fmt::format("Played {} again, to day {}, with {}. Every event, die and position is as the journal has it.",
                    count_of(found.stages, "stage"), found.last_day, count_in_words(found.rulings, "ruling")));
    say(fmt::format("The SHA-256 hash of the seed is {}.", found.seeds.front().hash));
    for (auto seed = found.seeds.begin() + 1; seed != found.seeds.end(); ++seed) {
        say(fmt::format("But the seed was changed on day {}, to one whose hash is {}.", seed->from_day, seed->hash));
    }
    say("Next: compare that hash with the one that the campaign's site showed on its first day.");
    return Exit::done;
}

} // namespace

Command verify_command() {
    return {"verify",
            "Play the journal again, and name the first difference",
            {"vedette verify my-campaign"},
            {folder_option()},
            run_verify};
}

} // namespace vedette
