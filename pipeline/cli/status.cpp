#include "pipeline/app/status.hpp"

#include "pipeline/app/json.hpp"
#include "pipeline/cli/columns.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_status(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    const app::Status status = app::status(workspace, {arguments.number("--day"), arguments.text("--as")});
    if (arguments.has("--json")) {
        say(app::json_of(status.view));
        return Exit::done;
    }
    const app::StatusTable table = app::table_of(status.view);
    say(table.title);
    say_in_columns(table.rows);
    say(table.verdict.empty() ? "" : '\n' + table.verdict);
    if (status.outlook) {
        say_what_next(*status.outlook, arguments);
    } else {
        say(fmt::format("Next, for the maps and reports: {}", arguments.command_line("render")));
    }
    return Exit::done;
}

} // namespace

Command status_command() {
    return {"status",
            "Show the position, for the umpire or as someone knows it",
            {"vedette status my-campaign", "vedette status my-campaign --day 3 --as French"},
            {folder_option(),
             {"--day", Takes::number, "At the end of this day; 0 is the start", "N"},
             {"--as", Takes::text, "As this side or player knows it, or \"public\"", "SIDE"},
             {"--json", Takes::nothing, "For a program to read"}},
            run_status};
}

} // namespace vedette
