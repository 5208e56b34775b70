#pragma once

#include "pipeline/support/enums.hpp"
#include "pipeline/support/files.hpp"

#include <array>

namespace vedette {

struct Rendered {
    /// The front page of the public site.
    Path public_index;
    /// The umpire's page for the latest day.
    Path umpire_page;
    /// How many files were written, and how many that should no longer exist were removed.
    int written = 0;
    int removed = 0;
    /// Warnings about notes and pictures, or that Pandoc is missing; the pages named above are then Markdown.
    Diagnostics warnings;
};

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

} // namespace vedette
