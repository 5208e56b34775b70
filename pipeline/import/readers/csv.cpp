#include "pipeline/import/readers/csv.hpp"

#include "limits/limits.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::intake {
namespace {

constexpr int most_title_rows = 40;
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
            row.cells.push_back(join(split(replace_all(cell(), "\u00A0", " "), " \t\n"), " "));
            more = rest_.starts_with(stops_.front());
            take(1);
        }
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
    const bool workbook = bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0");
    auto text = workbook ? std::nullopt : decode_text(bytes);
    if (!text) {
        throw BadInput({file}, "this is not text. If it is a workbook, save each of its sheets as CSV.");
    }
    return std::move(*text);
}

} // namespace

std::optional<Csv> read_csv(std::string_view bytes, const std::string& file,
                            const std::function<bool(const std::string&)>& is_heading) {
    const std::string text = csv_text(bytes, file);
    Csv csv;
    std::optional<CsvScanner> below;
    std::ptrdiff_t most = 1;
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvScanner scanner(text, separator);
        for (int count = 0; count < most_title_rows && !scanner.done(); ++count) {
            CsvRow row = scanner.row();
            if (const auto known = std::ranges::count_if(row.cells, is_heading); known > most) {
                most = known;
                csv.headings = std::move(row);
                below = scanner;
            }
        }
    }
    if (!below) {
        return std::nullopt;
    }
    while (!below->done()) {
        if (CsvRow row = below->row(); !row.cells.empty() && row.cells != csv.headings.cells) {
            csv.rows.push_back(std::move(row));
        }
    }
    if (below->open_quote() != 0) {
        throw BadInput({file, below->open_quote()}, "a quotation mark opens here and is never closed. Take it out.");
    }
    return csv;
}

} // namespace vedette::intake
