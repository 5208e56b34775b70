#pragma once

#include "pipeline/support/diagnostics.hpp"

#include <functional>
#include <optional>
#include <string_view>

namespace vedette::intake {

struct CsvRow {
    int line = 0;
    /// Trimmed, with single spaces, and without the empty ones at the end.
    std::vector<std::string> cells;
    /// How many cells it was saved with, empty ones too.
    std::size_t width = 0;
};

struct Csv {
    /// Those above the headings, but for blank ones.
    std::vector<CsvRow> titles;
    CsvRow headings;
    /// Those below the headings, but for blank rows and the headings repeated.
    std::vector<CsvRow> rows;
};

using HeadingTest = std::function<bool(const std::string&)>;

/// Trimmed, with single spaces.
std::string tidy_cell(std::string cell);

/// The headings are the row near the top with most cells that are headings, and at least two. With no such row there
/// is no table, and nothing is given.
std::optional<Csv> table_among(std::vector<CsvRow> rows, const HeadingTest& is_heading);

/// Reads a spreadsheet saved as text, in any encoding that `decode_text` knows, with commas, semicolons, tabs or bars
/// between its cells, and finds its headings as `table_among` does. Throws BadInput.
std::optional<Csv> read_csv(std::string_view bytes, const std::string& file, const HeadingTest& is_heading);

} // namespace vedette::intake
