#pragma once

#include "pipeline/support/files.hpp"

namespace vedette {

/// The files of a folder that orders are read from, with those inside any of Apple Mail's mailboxes, by their paths
/// from `base`. Every other gets a warning.
std::vector<std::string> order_files_in(const Path& base, const Path& folder, Diagnostics& diagnostics);

/// False, with a warning, for a file that only shows that another is open in an editor.
bool is_more_than_a_lock(const Path& file, Diagnostics& diagnostics);

} // namespace vedette
