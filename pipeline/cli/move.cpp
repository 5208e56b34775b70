#include "pipeline/app/playing.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"
#include "pipeline/cli/remedies.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_move(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    const app::Outlook outlook =
        app::march(workspace, {.unreadable = unreadable_from(arguments), .one_turn = arguments.has("--turn")},
                   terminal_listener(arguments));
    if (outlook.clock.next == Stage::move) {
        return say_what_next(outlook, arguments);
    }
    say(fmt::format("Next: {}", arguments.command_line(name_of(outlook.clock.next))));
    return Exit::done;
}

} // namespace

Command move_command() {
    return {"move",
            "The first stage of a day: take the orders, and march",
            {"vedette move my-campaign"},
            {folder_option(), turn_option(), anyway_option()},
            run_move};
}

} // namespace vedette
