#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_check(const Arguments& arguments) {
    Transaction transaction(arguments.folder());
    Diagnostics diagnostics;
    const DayOrders orders = check_all(transaction, diagnostics);
    diagnostics.stop_on_errors();
    remark(diagnostics);
    const View view = transaction.take_news();
    say(fmt::format("{} has no mistakes. It has {} for day {}.", view.theatre->name,
                    count_in_words(std::ssize(orders.instructions), "order"), view.clock.day + 1));
    if (orders.instructions.empty() || view.clock.open || view.verdict) {
        say_what_next(view, arguments);
    } else {
        say(fmt::format("Next: {}", arguments.command_line("day")));
    }
    return Exit::done;
}

} // namespace

Command check_command() {
    return {"check",
            "Find every mistake in the campaign, the next day's orders and any results; change nothing",
            {"vedette check my-campaign"},
            {folder_option()},
            run_check};
}

} // namespace vedette
