#pragma once

#include "pipeline/support/files.hpp"

// A bundle is a .tar.gz that starts with SHA256SUMS, so `tar` and `sha256sum -c` can open and check it without Vedette.

namespace vedette {

inline constexpr const char* checksums_name = "SHA256SUMS";

/// Whether a file of that name, from the top of the bundle, stays beneath it and is not hidden.
bool may_be_bundled(std::string_view name);

/// `files` are named from `folder`. The same files give the same bytes. Throws Failure.
void write_bundle(const Path& folder, const std::vector<std::string>& files, const Path& bundle);

/// Makes `folder`, which must be new or empty, from a bundle that may be anyone's, and gives how many files it has.
/// Throws Failure, and leaves nothing, if a file is damaged, missing, unlisted, too large, a link, or named to escape.
int restore_bundle(const Path& bundle, const Path& folder);

} // namespace vedette
