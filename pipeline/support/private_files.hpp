#pragma once

#include "pipeline/support/files.hpp"

namespace vedette {

/// Makes a folder that only its owner can open, unless it is there. Throws Failure.
void make_private_folder(const Path& folder);

/// As `write_durably`, for a file that only its owner can read.
void write_privately(const Path& path, std::string_view bytes);

} // namespace vedette
