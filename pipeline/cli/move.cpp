#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_move(const Arguments& arguments) {
    Transaction transaction(arguments.folder());
    refuse_if_over(transaction, arguments);
    if (transaction.has_begun() && transaction.position().clock.next != Stage::move) {
        const Clock& clock = transaction.position().clock;
        const std::string why = fmt::format("The marching of day {} is done. Next: {}", clock.day,
                                            arguments.command_line(name_of(clock.next)));
        if (clock.next != Stage::fight) {
            throw Failure(why);
        }
        say(why);
        return Exit::waiting;
    }
    Diagnostics warnings;
    play_move(transaction, {.unreadable = unreadable_from(arguments), .one_turn = arguments.has("--turn")}, warnings);
    commit_and_tell(transaction, warnings);
    if (transaction.position().clock.next == Stage::move) {
        return say_what_next(transaction.take_news(), arguments);
    }
    say(fmt::format("Next: {}", arguments.command_line(name_of(transaction.position().clock.next))));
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
