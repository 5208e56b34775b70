#pragma once

#include "pipeline/cli/command.hpp"

namespace vedette {

/// Runs the command that the arguments name, and turns whatever stops it into a message and an exit status.
Exit run_command_line(int argc, const char* const* argv);

/// In the order that --help lists them.
std::vector<Command> all_commands();

Command new_command();
Command import_command();
Command proof_command();
Command demo_command();
Command desk_command();
Command check_command();
Command orders_command();
Command day_command();
Command move_command();
Command fight_command();
Command night_command();
Command render_command();
Command send_command();
Command evening_command();
Command invite_command();
Command status_command();
Command route_command();
Command odds_command();
Command simulate_command();
Command rules_command();
Command ruling_command();
Command undo_command();
Command repair_command();
Command verify_command();
Command publish_command();
Command archive_command();
Command restore_command();

} // namespace vedette
