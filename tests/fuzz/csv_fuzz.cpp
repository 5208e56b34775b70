#include "pipeline/import/readers/armies.hpp"
#include "pipeline/import/readers/atlas.hpp"
#include "pipeline/import/readers/csv.hpp"
#include "pipeline/import/readers/squares_sheet.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/text.hpp"
#include "tests/fuzz/checks.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace vedette::fuzz {
namespace {

std::optional<intake::Csv> table_in(std::string_view bytes) {
    return intake::read_csv(bytes, "sheet.csv", [](const std::string& cell) { return !cell.empty(); });
}

std::string saved_with_quotes(const std::vector<std::string>& cells) {
    std::string line;
    for (const std::string& cell : cells) {
        line += (line.empty() ? "\"" : ";\"") + replace_all(cell, "\"", "\"\"") + '"';
    }
    return line + "\r\n";
}

void require_same_when_saved_again(const intake::Csv& csv, std::string_view text) {
    const std::vector<std::string> headings{"First heading", "Second heading"};
    std::string saved = saved_with_quotes(headings);
    std::vector<std::vector<std::string>> rows;
    for (const intake::CsvRow& row : csv.rows) {
        require_line_of(text, row.line);
        require(!row.cells.empty() && !row.cells.back().empty(), "a row ends with a cell that has something in it");
        if (row.cells != headings) {
            saved += saved_with_quotes(rows.emplace_back(row.cells));
        }
    }
    int asked = 0; // Only the first row's cells are called headings, so that no later row is taken for them.
    const auto again = intake::read_csv(saved, "sheet.csv", [&](const std::string& cell) {
        return (cell == headings[0] || cell == headings[1]) && ++asked <= 2;
    });
    require(again && std::ranges::equal(again->rows, rows, {}, &intake::CsvRow::cells),
            "cells saved again, with quotation marks and semicolons, are the same cells", saved);
}

/// The part of campaign.xml that an import would make of it.
xml::Node element_of(const intake::Spreadsheet& sheet, Diagnostics& diagnostics) {
    intake::Atlas atlas;
    xml::Node parts{.name = "parts"};
    switch (sheet.kind) {
    case intake::SheetKind::squares: return intake::map_of_squares(sheet.records, {}, diagnostics);
    case intake::SheetKind::armies:
        parts.children = intake::sides_of(intake::army_rows_of({sheet}, diagnostics), {}, diagnostics);
        return parts;
    case intake::SheetKind::players:
        parts.add("side").set("name", "French");
        parts.add("side").set("name", "Prussian");
        intake::seat_players(sheet.records, parts.children, diagnostics);
        return parts;
    case intake::SheetKind::towns: intake::add_town_rows(atlas, sheet.records, diagnostics); break;
    case intake::SheetKind::roads:
        atlas = {.towns = {{"Leipzig", {12.375, 51.34}}, {"Wurzen", {12.739, 51.371}}, {"Torgau", {12.996, 51.56}}},
                 .listed_roads = sheet.records};
        break;
    }
    diagnostics.stop_on_errors();
    intake::tidy(atlas, {.guess_roads = true}, diagnostics);
    return intake::town_map_of(atlas, {.guess_roads = true}, diagnostics);
}

} // namespace

void csv(std::string_view bytes) {
    const std::string text = decode_text(bytes).value_or("");
    Diagnostics diagnostics;
    try {
        if (const auto table = table_in(bytes)) {
            require_same_when_saved_again(*table, text);
        }
        auto sheet = intake::read_spreadsheet(bytes, "sheet.csv", diagnostics);
        if (!sheet) {
            sheet = {intake::SheetKind::armies, intake::read_army_list(text, "list.txt", diagnostics)};
        }
        if (!sheet->records.empty()) {
            const std::string written = xml::write(element_of(*sheet, diagnostics));
            Diagnostics faults;
            require(xml::parse(written, "map.xml", faults).has_value(), "an import writes well-formed XML",
                    faults.text());
        }
    } catch (const BadInput& refusal) {
        require(*refusal.what() != '\0', "a refusal has a cause");
        require_text(refusal.what());
    }
    require_well_told(diagnostics, text);
}

} // namespace vedette::fuzz
