#include "pipeline/app/upkeep.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/interruption.hpp"
#include "pipeline/cli/verification_report.hpp"

namespace vedette {
namespace {

Exit run_verify(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    return tell_verification(app::verify(workspace, terminal_job()), arguments);
}

} // namespace

Command verify_command() {
    return {"verify",
            "Play the journal again, and name the first difference",
            {"vedette verify my-campaign"},
            {folder_option()},
            run_verify};
}

} // namespace vedette
