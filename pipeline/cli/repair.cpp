#include "pipeline/app/upkeep.hpp"
#include "pipeline/cli/commands.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

void tell_of_losses(const app::Repairs& repairs, const Arguments& arguments) {
    for (const auto& [file, fault] : repairs.lost) {
        remark(fmt::format("{}: {}, and cannot be made again.", file, fault));
    }
    remark(fmt::format("Next: put {} back from a copy of the campaign's folder, and nothing else. Then: {}",
                       repairs.lost.size() == 1 ? "that" : "those", arguments.command_line("repair")));
    if (repairs.last_whole_day < 0) {
        remark("Without a copy, move journal/ out of the folder, and play the orders again from day 1.");
    } else {
        remark(fmt::format("Without a copy, go back to day {}, the last that is whole. The later days are kept in "
                           "undone/, and their orders can be played again: {}",
                           repairs.last_whole_day,
                           arguments.command_line("repair", fmt::format("--back-to {}", repairs.last_whole_day))));
    }
}

Exit run_repair(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    const app::Repairs repairs = app::repair_journal(workspace, arguments.number("--back-to"));
    for (const auto& [file, fault] : repairs.mended) {
        say(fmt::format("{}: {}. It has been made again.", file, fault));
    }
    for (const std::string& stray : repairs.strays) {
        say(fmt::format("{}: it is no part of this journal, and has been set aside.", stray));
    }
    if (repairs.kept_in) {
        say(fmt::format("Nothing was deleted: what was replaced or set aside is in {}/.", repairs.kept_in->string()));
    }
    if (!repairs.lost.empty()) {
        tell_of_losses(repairs, arguments);
        return Exit::failed;
    }
    if (repairs.last_day) {
        say(fmt::format("The journal is whole, and ends on day {}.\nNext: {}", *repairs.last_day,
                        arguments.command_line(repairs.has_rewritten ? "render" : "status")));
    } else {
        say(fmt::format("Nothing has been played, so there is nothing to repair.\nNext: {}",
                        arguments.command_line("day")));
    }
    return Exit::done;
}

} // namespace

Command repair_command() {
    return {"repair",
            "Check every file of the journal, and make again what is damaged or missing; nothing is deleted",
            {"vedette repair my-campaign", "vedette repair my-campaign --back-to 41"},
            {folder_option(), {"--back-to", Takes::number, "Set aside every day after this one", "DAY"}},
            run_repair};
}

} // namespace vedette
