#pragma once

#include "limits/limits.hpp"
#include "pipeline/import/readers/csv.hpp"
#include "pipeline/import/readers/workbook_parts.hpp"

namespace vedette::intake {

struct Worksheet {
    std::string name;
    bool is_hidden = false;
    /// Those that have anything in them, with their numbers as lines.
    std::vector<CsvRow> rows;
};

/// The text of a cell whose formula was saved without its value, as programs that do not calculate save it.
inline constexpr std::string_view unsaved_value = "#UNSAVED!";

/// Whether it is a zip, or the older kind of file that Excel wrote.
bool is_workbook(std::string_view bytes);

/// The sheets of an .xlsx or .ods, with each cell as text. Throws BadInput.
std::vector<Worksheet> read_workbook(std::string_view bytes, const std::string& file);

/// A workbook as it is gathered, cell by cell, within the size that a spreadsheet may have. Rows and columns count
/// from 0. Each member throws BadInput past that size.
class WorkbookDraft {
public:
    explicit WorkbookDraft(const WorkbookParts& parts) : parts_(parts) {}

    void begin_sheet(std::string name, bool is_hidden);
    void put(long row, long column, std::string_view text);
    /// Words in a cell that is merged with those below hold for each row. A number does not: it would count twice.
    void merge_down(long row, long column, long last_row);
    std::vector<Worksheet> sheets();

private:
    struct Merger {
        long row;
        long column;
        long last_row;
    };

    void spend(std::size_t bytes);
    void end_sheet();

    const WorkbookParts& parts_;
    std::vector<Worksheet> sheets_;
    std::map<long, std::vector<std::string>> rows_;
    std::vector<Merger> mergers_;
    std::size_t left_ = limit::csv_bytes;
};

/// A number as a workbook stores it, without the noise of its last figures: "0.2" is "0.2", or as a share "20%".
std::string number_shown(std::string_view stored, bool is_share);

void add_xlsx_sheets(const WorkbookParts& parts, WorkbookDraft& draft);
void add_ods_sheets(const WorkbookParts& parts, WorkbookDraft& draft);

} // namespace vedette::intake
