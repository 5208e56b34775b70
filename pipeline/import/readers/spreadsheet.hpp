#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/import/readers/csv.hpp"

#include <map>

namespace vedette::intake {

/// Those that the campaign has declared.
using OwnNumbers = std::vector<house::Number>;

enum class SheetKind { squares, players, armies, towns, roads };

/// A row of a spreadsheet, or a line of a list, by the standard names of its columns.
struct Record {
    Location where;
    std::map<std::string, std::string> cells;

    /// Empty for a blank cell, or a column that is not there.
    const std::string& operator[](const std::string& column) const;
    bool has(const std::string& column) const { return !(*this)[column].empty(); }
};

struct Spreadsheet {
    SheetKind kind = SheetKind::squares;
    std::vector<Record> records;
    /// The sheet's own name, or else that of its file.
    std::string name;
    /// What stands just above the headings, if anything.
    std::string title;

    bool has_column(const std::string& column) const;
};

/// Knows what a spreadsheet is of by its headings. Nothing, if the text has none. Throws BadInput.
std::optional<Spreadsheet> read_spreadsheet(std::string_view bytes, const std::string& file, Diagnostics& diagnostics,
                                            const OwnNumbers& numbers = {});
/// The same, for the rows of a workbook's sheet.
std::optional<Spreadsheet> read_spreadsheet(std::vector<CsvRow> rows, const std::string& file, Diagnostics& diagnostics,
                                            const OwnNumbers& numbers = {});

/// Takes a spreadsheet's formatting off a whole number: "4,000" and "4000.00" are "4000", and "(4)" is "-4". Anything
/// else is left as it is, for whatever reads it to refuse.
std::string plain_figure(const std::string& cell);
/// "4.0E+03" is "4000".
std::string without_exponent(const std::string& cell);
bool is_ditto(const std::string& cell);
/// "#REF!"
bool is_failed_formula(const std::string& cell);

/// An element whose mistakes will be reported at a line of what it was made from.
xml::Node element_from(std::string name, const Location& where);
/// Leaves out an attribute whose value is empty.
void put(xml::Node& element, const std::string& attribute, const std::string& value);
/// A cell that is ticked with an x is "yes", and one that says no is empty.
std::string tick_in(const std::string& cell);

} // namespace vedette::intake
