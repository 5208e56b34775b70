#include "pipeline/import/readers/workbook.hpp"

#include "pipeline/support/encoding.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <charconv>
#include <utility>

namespace vedette::intake {
namespace {

constexpr std::string_view zip_mark = "PK\x03\x04";
/// Of an .xls, and of an .xlsx that has a password.
constexpr std::string_view compound_file_mark = "\xD0\xCF\x11\xE0";
constexpr long most_sheet_rows = 1L << 24;
constexpr long most_sheet_columns = 1L << 14;

} // namespace

bool is_workbook(std::string_view bytes) {
    return bytes.starts_with(zip_mark) || bytes.starts_with(compound_file_mark);
}

std::vector<Worksheet> read_workbook(std::string_view bytes, const std::string& file) {
    if (!bytes.starts_with(zip_mark)) {
        throw BadInput({file}, "this is an old kind of workbook, or has a password. Save it as .xlsx or .ods with no "
                               "password, or save each of its sheets as CSV.");
    }
    const WorkbookParts parts(bytes, file);
    WorkbookDraft draft(parts);
    if (parts.has("content.xml")) {
        add_ods_sheets(parts, draft);
    } else if (parts.has("_rels/.rels")) {
        add_xlsx_sheets(parts, draft);
    }
    std::vector<Worksheet> sheets = draft.sheets();
    if (sheets.empty()) {
        throw BadInput({file}, "this has no sheets that can be read. Give a workbook as .xlsx or .ods, or save each of "
                               "its sheets as CSV.");
    }
    return sheets;
}

void WorkbookDraft::begin_sheet(std::string name, bool is_hidden) {
    end_sheet();
    spend(limit::kilobyte);
    sheets_.push_back({is_utf8(name) ? tidy_cell(std::move(name)) : "", is_hidden});
}

void WorkbookDraft::put(long row, long column, std::string_view text) {
    if (trim(text).empty()) {
        return;
    }
    if (sheets_.empty() || row < 0 || row >= most_sheet_rows || column < 0 || column >= most_sheet_columns) {
        parts_.refuse_as_damaged("a cell is outside its sheet");
    }
    std::vector<std::string>& cells = rows_[row];
    const auto width = std::max(cells.size(), static_cast<std::size_t>(column) + 1);
    spend(text.size() + width - cells.size());
    const auto decoded = decode_text(text);
    if (!decoded) {
        parts_.refuse_as_damaged("a cell holds what is not text");
    }
    cells.resize(width);
    cells[static_cast<std::size_t>(column)] = tidy_cell(*decoded);
}

void WorkbookDraft::merge_down(long row, long column, long last_row) {
    if (last_row > row) {
        spend(1);
        mergers_.push_back({row, column, last_row});
    }
}

std::vector<Worksheet> WorkbookDraft::sheets() {
    end_sheet();
    return std::move(sheets_);
}

void WorkbookDraft::spend(std::size_t bytes) {
    if (bytes > left_) {
        throw BadInput({parts_.file()}, fmt::format("its cells come to over {} MB, the limit for a spreadsheet. Leave "
                                                    "out the rows and columns that the campaign does not need.",
                                                    limit::csv_bytes / limit::megabyte));
    }
    left_ -= bytes;
}

void WorkbookDraft::end_sheet() {
    for (const auto& [row, column, last_row] : std::exchange(mergers_, {})) {
        const std::vector<std::string>* cells = find_in(rows_, row);
        const auto index = static_cast<std::size_t>(column);
        const std::string text = cells != nullptr && index < cells->size() ? (*cells)[index] : "";
        for (auto below = rows_.upper_bound(row);
             !text.empty() && !parse_int(text) && below != rows_.end() && below->first <= last_row; ++below) {
            put(below->first, column, text);
        }
    }
    for (auto& [row, cells] : std::exchange(rows_, {})) {
        while (!cells.empty() && cells.back().empty()) {
            cells.pop_back();
        }
        if (!cells.empty()) {
            sheets_.back().rows.push_back({static_cast<int>(row) + 1, std::move(cells), most_sheet_columns});
        }
    }
}

std::string number_shown(std::string_view stored, bool is_share) {
    double number = 0;
    const auto [stop, error] = std::from_chars(stored.data(), stored.data() + stored.size(), number);
    if (error != std::errc() || stop != stored.data() + stored.size()) {
        return std::string(stored);
    }
    return is_share ? fmt::format("{:.12g}%", number * 100) : fmt::format("{:.12g}", number);
}

} // namespace vedette::intake
