#include "pipeline/app/playing.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_ruling(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    const app::RulingGiven given =
        app::give_ruling(workspace, join(arguments.list("TEXT"), " "), terminal_listener(arguments));
    say("Next, to correct the maps and pages: " + arguments.command_line("render"));
    if (given.needs_corrections) {
        say("Then, since the dispatches have gone, to write to any player whom it concerns: " +
            arguments.command_line("send", "--corrections"));
    }
    say("To take this ruling back: " + arguments.command_line("undo", "--stage"));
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
    for (const std::string& example : app::example_rulings()) {
        command.examples.push_back(fmt::format("vedette ruling my-campaign \"{}\"", example));
    }
    return command;
}

} // namespace vedette
