#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_move(const Arguments& arguments) {
    Desk desk(arguments.folder());
    refuse_if_over(desk, arguments);
    if (desk.has_begun() && desk.position().clock.next != Stage::move) {
        const Clock& clock = desk.position().clock;
        const std::string why = fmt::format("The marching of day {} is done. Next: {}", clock.day,
                                            arguments.command_line(name_of(clock.next)));
        if (clock.next != Stage::fight) {
            throw Failure(why);
        }
        say(why);
        return Exit::waiting;
    }
    Diagnostics warnings;
    play_move(desk, {.unreadable = unreadable_from(arguments), .one_turn = arguments.has("--turn")}, warnings);
    commit_and_tell(desk, warnings);
    if (desk.position().clock.next == Stage::move) {
        return say_what_next(desk.take_news(), arguments);
    }
    say(fmt::format("Next: {}", arguments.command_line(name_of(desk.position().clock.next))));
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
