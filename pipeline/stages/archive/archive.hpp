#pragma once

#include "pipeline/stages/series/series.hpp"
#include "pipeline/support/enums.hpp"

#include <array>

namespace vedette {

enum class ArchivePart { book, csv, replay, bundle };
constexpr auto names_of(ArchivePart /*value*/) {
    return std::array{"book", "csv", "replay", "bundle"};
}

struct Archived {
    /// `out`/archive/public, or the folder of another reader.
    Path folder;
    std::vector<Path> files;
    /// It has every secret, so it goes to `out`/archive/umpire whoever the reader is.
    std::optional<Path> bundle;
    Diagnostics warnings;
};

/// `reader` is as for annals_of. Throws BadInput and Failure.
Archived write_archive(const Series& series, const std::string& reader, const std::vector<ArchivePart>& parts,
                       const Path& out);

} // namespace vedette
