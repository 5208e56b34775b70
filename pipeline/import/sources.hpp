#pragma once

#include "pipeline/import/readers/atlas.hpp"
#include "pipeline/support/files.hpp"

namespace vedette::intake {

struct SourceFile {
    Path path;
    std::string bytes;
};

/// The files of an import, sorted by what they turn out to hold.
struct Sources {
    Atlas atlas;
    std::vector<Record> squares;
    std::vector<Spreadsheet> armies;
    std::vector<Record> players;
    std::optional<SourceFile> tiled;
    std::optional<SourceFile> picture;

    bool has_atlas() const { return !atlas.source.file.empty(); }
};

/// Goes by what is in each file, not by its name. Throws BadInput, with the mistakes of them all.
Sources read_sources(const std::vector<Path>& files, Diagnostics& diagnostics);

} // namespace vedette::intake
