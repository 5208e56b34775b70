#pragma once

#include "pipeline/cli/command.hpp"
#include "pipeline/stages/play/play.hpp"
#include "pipeline/stages/render/render.hpp"
#include "pipeline/stages/render/table_sheets.hpp"

// What the commands that play stages have in common.

namespace vedette {

Option anyway_option();
Option leave_open_option();
Option turn_option();
/// --auto, --computer and --table.
std::vector<Option> with_fight_options(std::vector<Option> others);

Unreadable unreadable_from(const Arguments& arguments);
FightChoices fight_choices_from(const Arguments& arguments);

/// Throws Failure if the campaign has its verdict.
void refuse_if_over(Transaction& transaction, const Arguments& arguments);

/// Commits what has been played, and tells the umpire of it. A Failure says whether it was committed.
void commit_and_tell(Transaction& transaction, const Diagnostics& warnings);

/// Writes the table sheet of each battle that waits, and names it.
void write_and_name_sheets(const Arguments& arguments, Printing printing);

/// Renders, and names the pages to open.
void render_and_tell(const Arguments& arguments);
/// Its warnings, and what to run when Pandoc has been installed.
void remark_on(const Rendered& rendered, const Arguments& arguments);

/// Says what the campaign needs next, and gives Exit::waiting if that is a result.
Exit say_what_next(const View& view, const Arguments& arguments);

} // namespace vedette
