#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_undo(const Arguments& arguments) {
    Desk desk(arguments.folder());
    const int day = desk.has_begun() ? desk.position().clock.day : 0;
    const bool one_stage = arguments.has("--stage");
    const std::string aside = desk.journal().undo(one_stage ? Journal::Undo::stage : Journal::Undo::day);
    const std::string what =
        day == 0 ? "ruling before day 1" : fmt::format("{} {}", one_stage ? "stage or ruling of day" : "day", day);
    say(fmt::format("{}{} is taken back, and kept in {}/. Your orders, results and notes are where they were.",
                    one_stage ? "The last " : (day == 0 ? "Every " : "All of "), what,
                    (desk.folder() / aside).string()));
    say(fmt::format("Next: mend what was wrong, then {}", arguments.command_line("day")));
    return Exit::done;
}

} // namespace

Command undo_command() {
    return {"undo",
            "Take back the latest day; nothing is deleted",
            {"vedette undo my-campaign"},
            {folder_option(), {"--stage", Takes::nothing, "Take back only the last stage or ruling"}},
            run_undo};
}

} // namespace vedette
