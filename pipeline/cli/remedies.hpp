#pragma once

#include "pipeline/app/listener.hpp"
#include "pipeline/cli/command.hpp"

namespace vedette {

// What comes from below, with each remedy as a command or a flag.

std::string words_of(const ReportLine& line, const Arguments& arguments = {});
/// "file:line: message"
std::string words_of(const Diagnostic& diagnostic, const Arguments& arguments = {});
/// A line for each diagnostic.
std::string words_of(const Refusal& refusal, const Arguments& arguments = {});

/// Any warnings, to standard error.
void remark(const Diagnostics& diagnostics, const Arguments& arguments);
/// News goes to standard output, and the rest to standard error. It must not outlive the arguments.
app::Listener terminal_listener(const Arguments& arguments);

} // namespace vedette
