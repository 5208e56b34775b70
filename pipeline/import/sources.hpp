#pragma once

#include "pipeline/import/readers/atlas.hpp"
#include "pipeline/import/readers/table_sheet.hpp"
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
    std::vector<TableSheet> tables;
    /// What their columns may be named after.
    OwnNumbers numbers;

    bool has_tables_alone() const {
        return !tables.empty() && !has_atlas() && squares.empty() && armies.empty() && players.empty() && !tiled &&
               !picture;
    }
    bool has_atlas() const { return !atlas.source.file.empty(); }
};

/// Goes by what is in each file, not by its name. Throws BadInput, with the mistakes of them all.
Sources read_sources(const std::vector<Path>& files, OwnNumbers numbers, Diagnostics& diagnostics);

} // namespace vedette::intake
