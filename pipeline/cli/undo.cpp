#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string take_back(Journal& journal, Journal::Undo what, const Arguments& arguments) {
    try {
        return journal.undo(what);
    } catch (const FailureAfterCommit& failure) {
        throw Failure(fmt::format("{}\nIt is taken back, so do not give the command again; but its files may not be in "
                                  "undone/ yet. Mend that, then: {}",
                                  failure.what(), arguments.command_line("repair")));
    } catch (const Failure& failure) {
        throw Failure(fmt::format(
            "{}\nNothing is lost: the journal is as it was before this. Mend that, and give the command again.",
            failure.what()));
    }
}

Exit run_undo(const Arguments& arguments) {
    Transaction transaction(arguments.folder());
    if (!transaction.has_begun()) {
        throw Failure("nothing has been played, so there is nothing to undo.");
    }
    const int day = transaction.position().clock.day;
    const bool one_stage = arguments.has("--stage");
    const std::string aside =
        take_back(transaction.journal(), one_stage ? Journal::Undo::stage : Journal::Undo::day, arguments);
    const std::string what =
        day == 0 ? "ruling before day 1" : fmt::format("{} {}", one_stage ? "stage or ruling of day" : "day", day);
    say(fmt::format("{}{} is taken back, and kept in {}/. Your orders, results and notes are where they were.",
                    one_stage ? "The last " : (day == 0 ? "Every " : "All of "), what,
                    (transaction.folder() / aside).string()));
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
