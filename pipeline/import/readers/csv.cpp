#include "pipeline/import/readers/csv.hpp"

#include "limits/limits.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::intake {
namespace {

constexpr std::size_t most_title_rows = 40;
/// As many as a spreadsheet program has. Any more are read as a new row.
constexpr std::size_t most_columns = 16'384;

class CsvScanner {
public:
    CsvScanner(std::string_view text, char separator) : rest_(text), stops_{separator, '\n'} {}

    bool done() const { return rest_.empty(); }
    /// The line of a quotation mark that nothing closed, or 0.
    int open_quote() const { return open_quote_; }

    CsvRow row() {
        CsvRow row{line_};
        for (bool more = true; more && row.cells.size() < most_columns;) {
            row.cells.push_back(tidy_cell(cell()));
            more = rest_.starts_with(stops_.front());
            take(1);
        }
        row.width = row.cells.size();
        while (!row.cells.empty() && row.cells.back().empty()) {
            row.cells.pop_back();
        }
        return row;
    }

private:
    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        line_ += static_cast<int>(std::ranges::count(taken, '\n'));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string cell() {
        std::string text;
        take(rest_.find_first_not_of(' '));
        for (bool first = true; rest_.starts_with('"'); first = false) {
            take(1);
            open_quote_ = rest_.find('"') == std::string_view::npos ? line_ : open_quote_;
            text.append(first ? "" : "\"").append(take(rest_.find('"')));
            take(1);
        }
        return text.append(take(rest_.find_first_of(stops_)));
    }

    std::string_view rest_;
    std::string stops_;
    int line_ = 1;
    int open_quote_ = 0;
};

std::string csv_text(std::string_view bytes, const std::string& file) {
    if (bytes.size() > limit::csv_bytes) {
        throw BadInput({file}, fmt::format("this is larger than {} MB, the limit for a spreadsheet. Leave out the rows "
                                           "and columns that the campaign does not need.",
                                           limit::csv_bytes / limit::megabyte));
    }
    auto text = decode_text(bytes);
    if (!text) {
        throw BadInput({file}, "this is not text. Give a spreadsheet as CSV, .xlsx or .ods.");
    }
    return std::move(*text);
}

struct HeadingRow {
    std::size_t index = 0;
    std::ptrdiff_t known = 1;

    bool is_found() const { return known > 1; }
};

HeadingRow likeliest_headings(const std::vector<CsvRow>& rows, const HeadingTest& is_heading) {
    HeadingRow best;
    for (std::size_t index = 0; index < std::min(rows.size(), most_title_rows); ++index) {
        if (const auto known = std::ranges::count_if(rows[index].cells, is_heading); known > best.known) {
            best = {index, known};
        }
    }
    return best;
}

Csv parted_at(std::size_t headings, std::vector<CsvRow> rows) {
    Csv csv{.headings = rows[headings]};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!rows[index].cells.empty() && rows[index].cells != csv.headings.cells) {
            (index < headings ? csv.titles : csv.rows).push_back(std::move(rows[index]));
        }
    }
    return csv;
}

} // namespace

std::string tidy_cell(std::string cell) {
    return join(split(replace_all(std::move(cell), "\u00A0", " "), " \t\n"), " ");
}

std::optional<Csv> table_among(std::vector<CsvRow> rows, const HeadingTest& is_heading) {
    const HeadingRow best = likeliest_headings(rows, is_heading);
    return best.is_found() ? std::optional(parted_at(best.index, std::move(rows))) : std::nullopt;
}

std::optional<Csv> read_csv(std::string_view bytes, const std::string& file, const HeadingTest& is_heading) {
    const std::string text = csv_text(bytes, file);
    std::vector<CsvRow> rows;
    std::optional<CsvScanner> below;
    HeadingRow best;
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvScanner scanner(text, separator);
        std::vector<CsvRow> top;
        while (top.size() < most_title_rows && !scanner.done()) {
            top.push_back(scanner.row());
        }
        if (const HeadingRow found = likeliest_headings(top, is_heading); found.known > best.known) {
            best = found;
            rows = std::move(top);
            below = scanner;
        }
    }
    if (!below) {
        return std::nullopt;
    }
    while (!below->done()) {
        if (CsvRow row = below->row(); !row.cells.empty()) {
            rows.push_back(std::move(row));
        }
    }
    if (below->open_quote() != 0) {
        throw BadInput({file, below->open_quote()}, "a quotation mark opens here and is never closed. Take it out.");
    }
    return parted_at(best.index, std::move(rows));
}

} // namespace vedette::intake
