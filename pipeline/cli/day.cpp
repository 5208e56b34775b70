#include "pipeline/app/playing.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/interruption.hpp"
#include "pipeline/cli/playing.hpp"
#include "pipeline/cli/remedies.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit tell_preview(const app::Preview& preview, const Arguments& arguments) {
    if (preview.map) {
        say(fmt::format("The map: {}", preview.map->string()));
    }
    say(fmt::format("That was a preview, and nothing is changed.{} Next, to play it: {}",
                    preview.would_close ? "" : " The day would then wait for the table.",
                    arguments.command_line("day")));
    return preview.would_close ? Exit::done : Exit::waiting;
}

Exit run_day(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    const app::DayRequest request{{unreadable_from(arguments), fight_choices_from(arguments),
                                   arguments.has("--leave-open"), arguments.has("--turn")},
                                  arguments.number("--days").value_or(1),
                                  arguments.has("--no-render") ? std::nullopt
                                                               : std::optional(arguments.out(workspace.name()))};
    if (arguments.has("--preview")) {
        return tell_preview(app::preview_days(workspace, request, terminal_listener(arguments)), arguments);
    }
    const auto [outlook, pages] = app::play_days(workspace, request, terminal_listener(arguments), terminal_job());
    if (pages) {
        remark_on(*pages, arguments);
        say(fmt::format("Your page:       {}\nThe public site: {}", pages->umpire_page.string(),
                        pages->public_index.string()));
    }
    const Exit exit = say_what_next(outlook, arguments);
    return request.choices.leave_open && outlook.clock.to_roll.empty() ? Exit::done : exit;
}

} // namespace

Command day_command() {
    return {"day",
            "Play the next day, or resume one, and make its maps and reports",
            {"vedette day my-campaign", "vedette day my-campaign --auto --days 3"},
            with_fight_options({folder_option(),
                                {"--days", Takes::number,
                                 "Play this many days, stopping early at a battle or the verdict", "N", false, 1},
                                {"--preview", Takes::nothing, "Show what would happen, and change nothing"},
                                {"--no-render", Takes::nothing, "Make no maps or pages"},
                                turn_option(),
                                anyway_option(),
                                leave_open_option(),
                                out_option()}),
            run_day};
}

} // namespace vedette
