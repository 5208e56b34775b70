#include "pipeline/app/pages.hpp"
#include "pipeline/cli/commands.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_proof(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    const Path picture = app::draw_proof(workspace, arguments.out(workspace.name()));
    say(fmt::format("The proof sheet: {}", picture.string()));
    say(fmt::format("Next, if its roads, rivers and towns are where you meant them: {}",
                    arguments.command_line("day")));
    return Exit::done;
}

} // namespace

Command proof_command() {
    return {"proof",
            "Draw what Vedette believes about the map, over your own picture if you have one",
            {"vedette proof my-campaign"},
            {folder_option(), out_option()},
            run_proof};
}

} // namespace vedette
