#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"
#include "pipeline/formats/rulings/ruling_reader.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_ruling(const Arguments& arguments) {
    Transaction transaction(arguments.folder());
    transaction.play(
        {.kind = EntryKind::ruling, .ruling = read_ruling(join(arguments.list("TEXT"), " "), transaction.take_news())});
    commit_and_tell(transaction, {});
    say(fmt::format("Next, to correct the maps and pages: {}\nTo take this ruling back: {}",
                    arguments.command_line("render"), arguments.command_line("undo", "--stage")));
    return Exit::done;
}

} // namespace

Command ruling_command() {
    Command command{
        "ruling",
        "Overrule anything; the journal records it, with your reason",
        {},
        {folder_option(),
         {"TEXT", Takes::list, "The ruling, in quotation marks, and then \"because\" and a reason if you like"}},
        run_ruling};
    for (const std::string& example : ruling_examples()) {
        command.examples.push_back(fmt::format("vedette ruling my-campaign \"{}\"", example));
    }
    return command;
}

} // namespace vedette
