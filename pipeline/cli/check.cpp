#include "pipeline/app/playing.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_check(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    const app::Checked checked = app::check(workspace);
    const app::Outlook& outlook = checked.outlook;
    remark(checked.warnings, arguments);
    if (!checked.edits.empty()) {
        say(fmt::format("By the edits to campaign.xml, on day {}:\n  {}", outlook.clock.day + 1,
                        join(checked.edits, "\n  ")));
    }
    say(fmt::format("{} has no mistakes. It has {} for day {}.", checked.campaign,
                    count_in_words(checked.orders, "order"), outlook.clock.day + 1));
    if (checked.orders == 0 || outlook.clock.open || std::holds_alternative<app::CampaignOver>(outlook.next_step)) {
        say_what_next(outlook, arguments);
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
