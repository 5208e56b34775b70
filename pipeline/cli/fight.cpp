#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"

namespace vedette {
namespace {

Exit run_fight(const Arguments& arguments) {
    Transaction transaction(arguments.folder());
    refuse_if_over(transaction, arguments);
    if (open_battles(transaction.position()).empty()) {
        say("There is no battle to fight.");
    }
    Diagnostics warnings;
    play_fight(transaction, fight_choices_from(arguments), warnings);
    commit_and_tell(transaction, warnings);
    write_and_name_sheets(arguments, Printing::pdf_too);
    say_what_next(transaction.take_news(), arguments);
    return open_battles(transaction.position()).empty() ? Exit::done : Exit::waiting;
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
