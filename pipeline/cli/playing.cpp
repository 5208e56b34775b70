#include "pipeline/cli/playing.hpp"

#include "pipeline/cli/news.hpp"
#include "pipeline/stages/play/turn_dice.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

Option anyway_option() {
    return {"--anyway", Takes::nothing, "Treat any order that cannot be read as not sent"};
}

Option turn_option() {
    return {"--turn", Takes::nothing,
            "Stop at the end of the turn, where a day has several, so that more orders can be given"};
}

Option leave_open_option() {
    return {"--leave-open", Takes::nothing, "Let the rest of the campaign march on while battles wait for the table"};
}

std::vector<Option> with_fight_options(std::vector<Option> others) {
    others.push_back({"--auto", Takes::nothing, "Give the computer every battle that has no result"});
    others.push_back(
        {"--computer", Takes::list, "Give the computer this battle, named by its id or its town", "BATTLE"});
    others.push_back({"--table", Takes::list, "Keep this battle for the table", "BATTLE"});
    return others;
}

Unreadable unreadable_from(const Arguments& arguments) {
    return arguments.has("--anyway") ? Unreadable::skip : Unreadable::stop;
}

FightChoices fight_choices_from(const Arguments& arguments) {
    return {arguments.has("--auto"), arguments.list("--computer"), arguments.list("--table")};
}

void refuse_if_over(Transaction& transaction, const Arguments& arguments) {
    if (transaction.has_begun() && transaction.position().verdict) {
        throw Failure(fmt::format(
            "The campaign is over. {}\nTo play on, take back its end with `{}`, and give it a later last-day.",
            transaction.position().verdict->reason, arguments.command_line("undo", "--stage")));
    }
}

void commit_and_tell(Transaction& transaction, const Diagnostics& warnings) {
    try {
        if (const auto aside = transaction.commit()) {
            remark(fmt::format("warning: a command that was stopped had left some stages that do not count. They are "
                               "kept in {}/.",
                               (transaction.folder() / *aside).string()));
        }
    } catch (const FailureAfterCommit& failure) {
        throw Failure(fmt::format("{}\nThat is in the journal, so do not give the command again; but the disk did not "
                                  "say that it is safe. Copy the campaign's folder to another disk.",
                                  failure.what()));
    } catch (const Failure& failure) {
        throw Failure(fmt::format("{}\nNothing is lost: the journal is as it was before {}. Mend that, and give the "
                                  "command again.",
                                  failure.what(),
                                  transaction.position().clock.day > 0
                                      ? fmt::format("this work on day {}", transaction.position().clock.day)
                                      : "this"));
    }
    remark(warnings);
    tell_news(transaction.take_news());
}

void write_and_name_sheets(const Arguments& arguments, Printing printing) {
    Diagnostics warnings;
    try {
        for (const Path& sheet : write_table_sheets(arguments.folder(), printing, warnings)) {
            say(fmt::format("The table sheet: {}", sheet.string()));
        }
    } catch (const std::runtime_error& trouble) {
        throw Failure(fmt::format("{}\nWhat was played is safe, but the table sheet is not made. Mend that, then: {}\n"
                                  "And for the pages: {}",
                                  trim(trouble.what()), arguments.command_line("fight"),
                                  arguments.command_line_to_render()));
    }
    remark(warnings);
}

void render_and_tell(const Arguments& arguments) {
    try {
        const Rendered rendered = render(arguments.folder(), arguments.out());
        remark_on(rendered, arguments);
        say(fmt::format("Your page:       {}\nThe public site: {}", rendered.umpire_page.string(),
                        rendered.public_index.string()));
    } catch (const std::runtime_error& trouble) {
        throw Failure(fmt::format("{}\nThe day is played and safe, but its pages are not made. Mend that, then: {}",
                                  trim(trouble.what()), arguments.command_line_to_render()));
    }
}

void remark_on(const Rendered& rendered, const Arguments& arguments) {
    remark(rendered.warnings);
    if (rendered.public_index.extension() != ".html") {
        remark(fmt::format("Then, for the web pages: {}", arguments.command_line_to_render()));
    }
}

Exit say_what_next(const View& view, const Arguments& arguments) {
    const Clock& clock = view.clock;
    if (view.verdict) {
        say(fmt::format("Next, when the secrets may be published: {}",
                        arguments.command_line("ruling", "\"reveal everything\"")));
        return Exit::done;
    }
    const Path folder = arguments.folder();
    for (const Battle& battle : view.battles) {
        if (!battle.result) {
            say(fmt::format("The battle of {} waits for its result in {}", battle.name,
                            (folder / result_file_of(battle.id)).string()));
        }
    }
    if (clock.next == Stage::fight) {
        say(fmt::format("Next: fill that in, then {}\nAdd --auto to have the computer fight{}.",
                        arguments.command_line("day"), clock.open ? ", or --leave-open to march on meanwhile" : ""));
        return Exit::waiting;
    }
    if (!clock.to_roll.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(clock.to_roll, std::back_inserter(names), &TurnRoll::who);
        say(fmt::format("Turn {} waits for {} for {}.\nNext: write the numbers in {}, then {}", clock.turn + 1,
                        clock.to_roll.front().dice.empty() ? "a die each" : "a tie to be thrown again", list_of(names),
                        (folder / dice_file_of(clock.day, clock.turn + 1)).string(), arguments.command_line("day")));
        return Exit::waiting;
    }
    if (clock.open && clock.next == Stage::move && clock.to_act.empty()) {
        say(fmt::format("Turn {} is over. {} draws the map.\nNext: add any new orders to {}/, then {}", clock.turn,
                        arguments.command_line("render"), (folder / "orders" / std::to_string(clock.day)).string(),
                        arguments.command_line("move", "--turn")));
    } else if (clock.open) {
        say(fmt::format("Next: {}", arguments.command_line(name_of(clock.next))));
    } else if (std::ranges::any_of(view.players, [](const Player& player) { return !player.addresses.empty(); })) {
        say(fmt::format("Next: {} writes the dispatches. When the orders for day {} come in: {}, then {}",
                        arguments.command_line("send"), clock.day + 1, arguments.command_line("orders", "FILE..."),
                        arguments.command_line("day")));
    } else {
        say(fmt::format("Next: put the orders for day {} in {}/, then {}", clock.day + 1,
                        (folder / "orders" / std::to_string(clock.day + 1)).string(), arguments.command_line("day")));
    }
    return Exit::done;
}

} // namespace vedette
