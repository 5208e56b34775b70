#pragma once

#include "pipeline/stages/edits/edit.hpp"

namespace vedette {

/// An error for each part of an edit that cannot be carried out whole, and a warning for each that does nothing.
void object_to(const Edit& edit, Diagnostics& diagnostics);

/// An error for whatever the next dawn would find in its way, with the newcomers and the rules of that day. While a day
/// is in progress there is yet time for the way to clear, so they are warnings.
void check_next_dawn(const Snapshot& next, const Settings& last_played, Diagnostics& diagnostics);

} // namespace vedette
