#include "pipeline/import/readers/spreadsheet.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/import/readers/headings.hpp"
#include "pipeline/import/readers/number_columns.hpp"
#include "pipeline/import/readers/workbook.hpp"
#include "pipeline/settings/declaration.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <set>
#include <utility>

namespace vedette::intake {
namespace {

using orders::is_one_of;

bool is_blank_cell(const std::string& cell) {
    return cell.empty() || (cell.size() <= 4 && is_one_of(fold(cell), "-|--|n/a|#n/a"));
}

std::string unformatted(const std::string& cell, const std::string& column) {
    if (is_one_of(column, "lat|lon|x|y|miles")) {
        return without_exponent(cell);
    }
    const bool is_whole =
        is_number_column(column) ||
        is_one_of(column, "strength|infantry|cavalry|artillery|guns|supplies|casualties|pounds|population|arrives");
    return is_whole && (is_number_column(column) || !cell.starts_with('(')) ? plain_figure(cell) : cell;
}

/// "C", "AB"
std::string column_letters(std::size_t column) {
    return (column < 26 ? "" : column_letters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

class RowReader {
public:
    RowReader(const CsvRow& headings, std::vector<std::string> names, const std::string& file, Diagnostics& diagnostics)
        : headings_(headings), names_(std::move(names)), file_(file), diagnostics_(diagnostics) {}

    /// Nothing, if the row is left out.
    std::optional<Record> read(const CsvRow& row) {
        Record record{{file_, row.line}};
        if (is_totals(row)) {
            diagnostics_.warn(record.where, "this row of totals is left out.");
            return std::nullopt;
        }
        if (row.cells.size() > headings_.width) {
            diagnostics_.error(record.where,
                               fmt::format("\"{}\" is beyond the last heading. Give its column one; or, if a cell has "
                                           "a comma in it, put quotation marks round that cell.",
                                           row.cells.back()));
            return std::nullopt;
        }
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (!is_blank_cell(row.cells[column])) {
                take(row.cells[column], column, record);
            }
        }
        if (!record.cells.empty()) {
            return record;
        }
        if (const auto said = std::ranges::find_if_not(row.cells, is_blank_cell); said != row.cells.end()) {
            diagnostics_.warn(record.where, fmt::format("\"{}\" is taken as a remark.", *said));
        }
        return std::nullopt;
    }

private:
    /// By its first cell, or by one that would otherwise name troops.
    bool is_totals(const CsvRow& row) const {
        bool is_first = true;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const std::string& cell = row.cells[column];
            const bool is_name =
                column < names_.size() && is_one_of(names_[column], "army|corps|division|commander|unit|arm");
            if (!cell.empty() && (std::exchange(is_first, false) || is_name) &&
                mentions(cell, "total|totals|subtotal|subtotals|sum") && !has_address(row)) {
                return true;
            }
        }
        return false;
    }

    /// A town or a player may be called anything.
    bool has_address(const CsvRow& row) const {
        for (std::size_t column = 0; column < std::min(row.cells.size(), names_.size()); ++column) {
            if (!row.cells[column].empty() && is_one_of(names_[column], "lat|x|to|email")) {
                return true;
            }
        }
        return false;
    }

    void take(const std::string& cell, std::size_t column, Record& record) {
        if (column >= names_.size() || headings_.cells[column].empty()) {
            if (unheaded_.insert(column).second) {
                diagnostics_.warn(record.where, fmt::format("column {} has no heading, so it is left out, with \"{}\".",
                                                            column_letters(column), cell));
            }
        } else if (names_[column].empty()) {
            return;
        } else if (cell == unsaved_value) {
            diagnostics_.error(record.where, fmt::format("the formula under \"{}\" was saved without its value. Open "
                                                         "the workbook in a spreadsheet program, and save it again.",
                                                         headings_.cells[column]));
        } else if (is_failed_formula(cell)) {
            diagnostics_.error(record.where, fmt::format("the formula under \"{}\" gives {}. Mend it.",
                                                         headings_.cells[column], cell));
        } else {
            std::string& last = last_[column];
            last = is_ditto(cell) ? last : unformatted(cell, names_[column]);
            record.cells[names_[column]] = last;
        }
    }

    const CsvRow& headings_;
    std::vector<std::string> names_;
    const std::string& file_;
    Diagnostics& diagnostics_;
    std::set<std::size_t> unheaded_;
    /// For a ditto mark.
    std::map<std::size_t, std::string> last_;
};

std::optional<Spreadsheet> spreadsheet_of(std::optional<Csv> table, const std::string& file, Diagnostics& diagnostics,
                                          const OwnNumbers& numbers) {
    if (!table) {
        return std::nullopt;
    }
    join_heading_rows(*table);
    auto columns = columns_under(table->headings, file, diagnostics, numbers);
    if (!columns) {
        return std::nullopt;
    }
    Spreadsheet sheet{.kind = columns->kind, .name = Path(file).stem().string()};
    for (const CsvRow& title : table->titles) {
        sheet.title = *std::ranges::find_if_not(title.cells, &std::string::empty);
        diagnostics.warn({file, title.line},
                         fmt::format("\"{}\" is above the headings, and is taken as a title.", sheet.title));
    }
    RowReader reader(table->headings, std::move(columns->names), file, diagnostics);
    for (const CsvRow& row : table->rows) {
        if (auto record = reader.read(row)) {
            sheet.records.push_back(std::move(*record));
        }
    }
    return sheet;
}

} // namespace

const std::string& Record::operator[](const std::string& column) const {
    static const std::string blank;
    const std::string* found = find_in(cells, column);
    return found != nullptr ? *found : blank;
}

bool Spreadsheet::has_column(const std::string& column) const {
    return std::ranges::any_of(records, [&](const Record& row) { return row.has(column); });
}

std::optional<Spreadsheet> read_spreadsheet(std::string_view bytes, const std::string& file, Diagnostics& diagnostics,
                                            const OwnNumbers& numbers) {
    return spreadsheet_of(read_csv(bytes, file, is_known_heading), file, diagnostics, numbers);
}

std::optional<Spreadsheet> read_spreadsheet(std::vector<CsvRow> rows, const std::string& file, Diagnostics& diagnostics,
                                            const OwnNumbers& numbers) {
    return spreadsheet_of(table_among(std::move(rows), is_known_heading), file, diagnostics, numbers);
}

std::string without_exponent(const std::string& cell) {
    const std::string typed = replace_all(cell, ",", ".");
    double number = 0;
    const auto [stop, error] =
        std::from_chars(typed.data(), typed.data() + typed.size(), number, std::chars_format::scientific);
    if (error != std::errc() || *stop != '\0' || !std::isfinite(number)) {
        return cell;
    }
    std::string text = fmt::format("{:.6f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string plain_figure(const std::string& cell) {
    const bool is_owed = cell.size() > 2 && cell.starts_with('(') && cell.ends_with(')');
    const std::string with_sign = is_owed ? '-' + cell.substr(1, cell.size() - 2) : cell;
    const std::string typed = without_exponent(with_sign);
    const std::size_t point = typed.find_last_of(".,");
    const bool noughts = point != std::string::npos && is_one_of(typed.substr(point + 1), "0|00");
    // The mark in "0.125" or "1.125E+00" parts no thousands.
    const bool is_fraction = !noughts && point != std::string::npos &&
                             (typed != with_sign || is_one_of(fold(typed.substr(0, point)), "0|-0|+0"));
    const auto number = is_fraction ? std::nullopt : parse_int(noughts ? typed.substr(0, point) : typed);
    return number ? std::to_string(*number) : cell;
}

bool is_ditto(const std::string& cell) {
    return is_one_of(fold(cell), "\"|''|〃|ditto|do.");
}

bool is_failed_formula(const std::string& cell) {
    return is_one_of(cell, "#REF!|#VALUE!|#DIV/0!|#NAME?|#NUM!|#NULL!");
}

xml::Node element_from(std::string name, const Location& where) {
    return {.name = std::move(name), .file = where.file, .line = where.line};
}

void put(xml::Node& element, const std::string& attribute, const std::string& value) {
    if (!value.empty()) {
        element.set(attribute, value);
        find_by(element.attributes, &xml::Attribute::name, attribute)->line = element.line;
    }
}

std::string tick_in(const std::string& cell) {
    const auto flag = is_one_of(fold(cell), "x|✓|✔|walled|walls") ? std::optional(true) : parse_flag(cell);
    if (!flag) {
        return cell;
    }
    return *flag ? "yes" : "";
}

} // namespace vedette::intake
