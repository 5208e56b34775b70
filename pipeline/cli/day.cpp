#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/news.hpp"
#include "pipeline/cli/playing.hpp"
#include "pipeline/stages/render/backdrops.hpp"
#include "pipeline/support/long_work.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Plays the same stages, and commits none of them.
Exit preview_days(Transaction& transaction, const DayChoices& choices, const Arguments& arguments) {
    View news;
    bool closed = true;
    for (int left = arguments.number("--days").value_or(1); left > 0 && closed && !news.verdict; --left) {
        Diagnostics warnings;
        closed = play_day(transaction, choices, warnings);
        remark(warnings);
        news = transaction.take_news();
        tell_news(news);
    }
    if (!arguments.has("--no-render")) {
        const Path picture = arguments.out() / "umpire/preview.png";
        write_file(picture, MapPainter(backdrops_in(arguments.folder())).png(news));
        say(fmt::format("The map: {}", picture.string()));
    }
    say(fmt::format("That was a preview, and nothing is changed.{} Next, to play it: {}",
                    closed ? "" : " The day would then wait for the table.", arguments.command_line("day")));
    return closed ? Exit::done : Exit::waiting;
}

/// Each is committed before the next is begun.
void play_days(Transaction& transaction, const DayChoices& choices, int days) {
    LongWork work("Playing days", static_cast<std::size_t>(days));
    for (bool goes_on = true; days > 0 && goes_on; --days) {
        Diagnostics warnings;
        goes_on = play_day(transaction, choices, warnings) && !transaction.position().verdict &&
                  !awaits_last_battles(transaction.position());
        commit_and_tell(transaction, warnings);
        work.step();
    }
}

Exit run_day(const Arguments& arguments) {
    Transaction transaction(arguments.folder());
    refuse_if_over(transaction, arguments);
    const DayChoices choices{unreadable_from(arguments), fight_choices_from(arguments), arguments.has("--leave-open"),
                             arguments.has("--turn")};
    if (arguments.has("--preview")) {
        return preview_days(transaction, choices, arguments);
    }
    play_days(transaction, choices, arguments.number("--days").value_or(1));
    const bool renders = !arguments.has("--no-render");
    write_and_name_sheets(arguments, renders ? Printing::pdf_too : Printing::html_only);
    if (renders) {
        render_and_tell(arguments);
    }
    const Exit exit = say_what_next(transaction.take_news(), arguments);
    return choices.leave_open && transaction.position().clock.to_roll.empty() ? Exit::done : exit;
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
