#pragma once

#include "pipeline/cli/command.hpp"

namespace vedette {

struct Invocation {
    const Command* command;
    Arguments arguments;
};

/// Nothing if help or the version was asked for, and has been printed. Throws WrongUsage.
std::optional<Invocation> parse_command_line(const std::vector<Command>& commands, int argc, const char* const* argv);

} // namespace vedette
