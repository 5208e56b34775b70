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
};

struct Csv {
    CsvRow headings;
    /// Those below the headings, but for blank rows and the headings repeated.
    std::vector<CsvRow> rows;
};

/// Reads a spreadsheet saved as text, in any encoding that `decode_text` knows, with commas, semicolons, tabs or bars
/// between its cells. The headings are the row near the top with most cells that `is_heading`, and at least two; with
/// no such row there is no table, and nothing is given. Throws BadInput.
std::optional<Csv> read_csv(std::string_view bytes, const std::string& file,
                            const std::function<bool(const std::string&)>& is_heading);

} // namespace vedette::intake
