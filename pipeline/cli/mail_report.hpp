#pragma once

#include "pipeline/cli/command.hpp"
#include "pipeline/model/requests/post.hpp"

namespace vedette {

/// Prints a line for each mail. False if any could not be sent.
bool show(const MailReport& report, const Arguments& arguments);

} // namespace vedette
