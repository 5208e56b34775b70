#pragma once

#include "pipeline/settings/settings.hpp"

namespace vedette {

/// An error for each `mail.zone` or `mail.deadline`, of whatever day, by which no deadline could be set.
void check_mail_settings(const Rulebook& rules, Diagnostics& diagnostics);

} // namespace vedette
