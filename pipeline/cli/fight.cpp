#include "pipeline/app/playing.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"
#include "pipeline/cli/remedies.hpp"

namespace vedette {
namespace {

Exit run_fight(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    const app::Outlook outlook = app::fight(workspace, fight_choices_from(arguments), terminal_listener(arguments));
    say_what_next(outlook, arguments);
    return outlook.battles.empty() ? Exit::done : Exit::waiting;
}

} // namespace

Command fight_command() {
    return {"fight",
            "The second stage: settle the battles, or write a result.txt for each that goes to the table",
            {"vedette fight my-campaign", "vedette fight my-campaign --computer colbitz"},
            with_fight_options({folder_option()}),
            run_fight};
}

} // namespace vedette
