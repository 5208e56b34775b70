#pragma once

#include "pipeline/cli/command.hpp"

namespace vedette {

struct MailReport;

/// Prints a line for each mail. False if any could not be sent.
bool show(const MailReport& report);

} // namespace vedette
