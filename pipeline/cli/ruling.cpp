#include "pipeline/app/playing.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_ruling(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    app::give_ruling(workspace, join(arguments.list("TEXT"), " "), terminal_listener(arguments));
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
    for (const std::string& example : app::example_rulings()) {
        command.examples.push_back(fmt::format("vedette ruling my-campaign \"{}\"", example));
    }
    return command;
}

} // namespace vedette
