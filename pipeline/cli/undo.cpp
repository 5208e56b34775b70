#include "pipeline/app/upkeep.hpp"
#include "pipeline/cli/commands.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_undo(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    const bool one_stage = arguments.has("--stage");
    const auto [day, kept_in] = app::undo(workspace, one_stage ? app::Undoing::stage : app::Undoing::day);
    const std::string what =
        day == 0 ? "ruling before day 1" : fmt::format("{} {}", one_stage ? "stage or ruling of day" : "day", day);
    say(fmt::format("{}{} is taken back, and kept in {}/. Your orders, results and notes are where they were.",
                    one_stage ? "The last " : (day == 0 ? "Every " : "All of "), what, kept_in.string()));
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
