#include "tests/unit/import/workbooks.hpp"

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/support/text.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <memory>

namespace vedette::intake {
namespace {

using TypedCells = std::vector<std::vector<std::string>>;

TypedCells typed_cells(const std::string& csv) {
    TypedCells rows;
    for (const std::string& line : lines_of(csv)) {
        std::vector<std::string>& cells = rows.emplace_back(1);
        bool quoted = false;
        for (const char letter : line) {
            if (letter == '"') {
                quoted = !quoted;
            } else if (letter == ',' && !quoted) {
                cells.emplace_back();
            } else {
                cells.back() += letter;
            }
        }
    }
    return rows;
}

std::size_t rows_spanned(const TypedCells& rows, std::size_t row, std::size_t column) {
    std::size_t count = 1;
    while (row + count < rows.size() && column < rows[row + count].size() && rows[row + count][column] == "^") {
        ++count;
    }
    return count;
}

bool is_covered(const std::string& cell) {
    return cell == "^" || cell == "<";
}

/// Empty for words.
std::string stored_number(const std::string& cell) {
    const auto number = parse_int(cell.ends_with('%') ? cell.substr(0, cell.size() - 1) : cell);
    return number ? fmt::format("{:.17g}", *number / (cell.ends_with('%') ? 100.0 : 1.0)) : "";
}

std::string xlsx_cell(const std::string& cell, std::string* strings, int& count) {
    const bool is_formula = cell.starts_with('=');
    const std::string value = xml::escaped(cell.substr(is_formula ? 1 : 0));
    const std::string formula = is_formula ? "<f>Z9</f>" : "";
    if (!stored_number(value).empty() || value.empty()) {
        return fmt::format(R"( s="{}">{}<v>{}</v>)", value.ends_with('%') ? 1 : 0, formula, stored_number(value));
    }
    if (is_formula) {
        return fmt::format(R"( t="{}">{}<v>{}</v>)", value.starts_with('#') ? "e" : "str", formula, value);
    }
    if (strings == nullptr) {
        return fmt::format(R"( t="inlineStr"><is><t>{}</t></is>)", value);
    }
    *strings += fmt::format("<si>\n<r><rPr><b/></rPr><t>{}</t></r><rPh><t>aside</t></rPh></si>", value);
    return fmt::format(R"( t="s"><v>{}</v>)", count++);
}

std::string xlsx_sheet(const TypedCells& rows, std::string* strings, int& count) {
    std::string data;
    std::string mergers;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        data += fmt::format(R"(<row r="{}">)", row + 1);
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const std::string& cell = rows[row][column];
            const auto letter = static_cast<char>('A' + column);
            if (!cell.empty() && !is_covered(cell)) {
                data += fmt::format(R"(<c r="{}{}"{}</c>)", letter, row + 1, xlsx_cell(cell, strings, count));
            }
            if (const std::size_t span = rows_spanned(rows, row, column); span > 1 && !is_covered(cell)) {
                mergers += fmt::format(R"(<mergeCell ref="{0}{1}:{0}{2}"/>)", letter, row + 1, row + span);
            }
        }
        data += "</row>";
    }
    return fmt::format("<worksheet><sheetData>{}</sheetData><mergeCells>{}</mergeCells></worksheet>", data, mergers);
}

std::string xlsx_link(const std::string& id, std::string_view type, const std::string& target) {
    return fmt::format(R"(<Relationship Id="{}" Target="{}" )"
                       R"(Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{}"/>)",
                       id, target, type);
}

std::string ods_cell(const std::string& cell, std::size_t repeats, std::size_t span) {
    std::string attributes =
        fmt::format(R"( table:number-columns-repeated="{}" table:number-rows-spanned="{}")", repeats, span);
    if (is_covered(cell)) {
        return fmt::format(R"(<table:covered-table-cell table:number-columns-repeated="{}"/>)", repeats);
    }
    const std::string value = cell.substr(cell.starts_with('=') ? 1 : 0);
    attributes += cell.starts_with('=') ? R"( table:formula="of:=[.Z9]")" : "";
    if (value.empty()) {
        return fmt::format("<table:table-cell{}/>", attributes);
    }
    attributes += stored_number(value).empty()
                      ? R"( office:value-type="string")"
                      : fmt::format(R"( office:value-type="{}" office:value="{}")",
                                    value.ends_with('%') ? "percentage" : "float", stored_number(value));
    return fmt::format("<table:table-cell{}><text:p>{}</text:p></table:table-cell>", attributes, xml::escaped(value));
}

std::string ods_row(const TypedCells& rows, std::size_t row) {
    std::string cells;
    for (std::size_t column = 0, repeats = 1; column < rows[row].size(); column += repeats) {
        const auto is_like = [&](std::size_t other) {
            return other < rows[row].size() && rows[row][other] == rows[row][column] &&
                   rows_spanned(rows, row, other) == rows_spanned(rows, row, column);
        };
        repeats = 1;
        while (is_like(column + repeats)) {
            ++repeats;
        }
        cells += ods_cell(rows[row][column], repeats, rows_spanned(rows, row, column));
    }
    return "<table:table-row>" + cells + ods_cell("", 16'000, 1) + "</table:table-row>";
}

} // namespace

std::string zip_of(const kit::Files& files) {
    std::string zip;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    const auto append = [](archive*, void* whole, const void* bytes, std::size_t size) {
        static_cast<std::string*>(whole)->append(static_cast<const char*>(bytes), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer.get(), &zip, nullptr, append, nullptr);
    for (const auto& [name, bytes] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), std::ssize(bytes));
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), bytes.data(), bytes.size());
    }
    archive_write_close(writer.get());
    return zip;
}

std::string xlsx_of(const TypedSheets& sheets, bool inline_strings) {
    kit::Files files;
    std::string strings;
    int count = 0;
    std::string listed;
    std::string links = xlsx_link("a", "sharedStrings", "sharedStrings.xml") + xlsx_link("b", "styles", "styles.xml");
    for (const auto& [name, csv] : sheets) {
        const std::string id = fmt::format("sheet{}", files.size() + 1);
        files["xl/worksheets/" + id + ".xml"] =
            xlsx_sheet(typed_cells(csv), inline_strings ? nullptr : &strings, count);
        listed += fmt::format(R"(<sheet name="{}" state="{}" r:id="{}"/>)", name,
                              name.starts_with("Hidden") ? "hidden" : "visible", id);
        links += xlsx_link(id, "worksheet", fmt::format("{}worksheets/{}.xml", inline_strings ? "/xl/" : "", id));
    }
    files["_rels/.rels"] = "<Relationships>" + xlsx_link("a", "officeDocument", "xl/workbook.xml") + "</Relationships>";
    files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    files["xl/workbook.xml"] = "<?xml version=\"1.0\"?>\r\n<workbook><sheets>" + listed + "</sheets></workbook>";
    files["xl/sharedStrings.xml"] = "<sst>" + strings + "</sst>";
    files["xl/styles.xml"] = R"(<styleSheet><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>)"
                             R"(<cellXfs><xf numFmtId="3"/><xf numFmtId="9"/></cellXfs></styleSheet>)";
    return zip_of(files);
}

std::string ods_of(const TypedSheets& sheets) {
    std::string tables;
    for (const auto& [name, csv] : sheets) {
        tables += fmt::format(R"(<table:table table:name="{}" table:style-name="{}">)", name,
                              name.starts_with("Hidden") ? "ta2" : "ta1");
        const TypedCells rows = typed_cells(csv);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            tables += ods_row(rows, row);
        }
        tables += R"(<table:table-row table:number-rows-repeated="1048000">)" + ods_cell("", 16'384, 1) +
                  "</table:table-row></table:table>";
    }
    return ods_holding(tables, R"(<style:style style:name="ta2"><style:table-properties table:display="false"/>)"
                               "</style:style>");
}

std::string ods_holding(const std::string& tables, const std::string& styles) {
    return zip_of({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                   {"content.xml", fmt::format("<office:document-content><office:automatic-styles>{}"
                                               "</office:automatic-styles><office:body><office:spreadsheet>{}"
                                               "</office:spreadsheet></office:body></office:document-content>",
                                               styles, tables)}});
}

} // namespace vedette::intake
