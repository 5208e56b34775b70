#include "pipeline/upkeep/repair/repair.hpp"

#include "pipeline/cli/commands.hpp"
#include "pipeline/journal/names.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

void tell_of_losses(const repair::Plan& plan, const Arguments& arguments) {
    for (const auto& [file, fault] : plan.lost) {
        remark(fmt::format("{}: {}, and cannot be made again.", file, fault));
    }
    remark(fmt::format("Next: put {} back from a copy of the campaign's folder, and nothing else. Then: {}",
                       plan.lost.size() == 1 ? "that" : "those", arguments.command_line("repair")));
    if (plan.last_whole_day < 0) {
        remark("Without a copy, move journal/ out of the folder, and play the orders again from day 1.");
    } else {
        remark(fmt::format("Without a copy, go back to day {}, the last that is whole. The later days are kept in "
                           "undone/, and their orders can be played again: {}",
                           plan.last_whole_day,
                           arguments.command_line("repair", fmt::format("--back-to {}", plan.last_whole_day))));
    }
}

Exit run_repair(const Arguments& arguments) {
    const Path folder = arguments.folder();
    const std::optional<int> back_to = arguments.number("--back-to");
    const auto [plan, set_aside] = repair::repair_journal(folder, back_to);
    for (const repair::Mending& mending : plan.mendings) {
        if (!back_to || mending.damage.file != journal_file::head) {
            say(fmt::format("{}: {}. It has been made again.", mending.damage.file, mending.damage.fault));
        }
    }
    for (const std::string& stray : plan.strays) {
        say(fmt::format("{}: it is no part of this journal, and has been set aside.", stray));
    }
    if (!set_aside.empty()) {
        say(fmt::format("Nothing was deleted: what was replaced or set aside is in {}/.",
                        (folder / "undone").string()));
    }
    if (!plan.lost.empty()) {
        tell_of_losses(plan, arguments);
        return Exit::failed;
    }
    if (!plan.end) {
        say(fmt::format("Nothing has been played, so there is nothing to repair.\nNext: {}",
                        arguments.command_line("day")));
    } else {
        say(fmt::format("The journal is whole, and ends on day {}.\nNext: {}", plan.end->day,
                        arguments.command_line(plan.mendings.empty() ? "status" : "render")));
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
