#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_night(const Arguments& arguments) {
    Transaction transaction(arguments.folder());
    refuse_if_over(transaction, arguments);
    const auto next = [&] { return transaction.position().clock.next; };
    if (next() == Stage::move) {
        throw Failure(fmt::format("Day {} has marching still to do. Next: {}",
                                  transaction.position().clock.day_to_play(), arguments.command_line("move")));
    }
    Diagnostics warnings;
    if (next() == Stage::fight && transaction.position().clock.open && arguments.has("--leave-open")) {
        play_fight(transaction, {}, warnings);
        if (next() == Stage::fight) {
            transaction.play({.kind = EntryKind::leave_open});
        }
    }
    if (next() == Stage::fight) {
        say(fmt::format("Night cannot fall while a battle waits. Next: {}", arguments.command_line("fight")));
        return Exit::waiting;
    }
    if (next() == Stage::night) {
        transaction.play({.kind = EntryKind::night});
    }
    commit_and_tell(transaction, warnings);
    say(fmt::format("Next: {}", arguments.command_line(transaction.position().clock.open ? "move" : "render")));
    return Exit::done;
}

} // namespace

Command night_command() {
    return {"night",
            "The last stage: supply, attrition and regrouping; it closes the day",
            {"vedette night my-campaign"},
            {folder_option(), leave_open_option()},
            run_night};
}

} // namespace vedette
