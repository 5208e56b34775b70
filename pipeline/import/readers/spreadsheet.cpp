#include "pipeline/import/readers/spreadsheet.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/import/readers/csv.hpp"
#include "pipeline/settings/declaration.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace vedette::intake {
namespace {

using orders::is_one_of;

struct SheetForm {
    SheetKind kind;
    /// The headings that each column goes by, as slugs, with its standard name first.
    std::vector<std::string_view> columns;
    /// It must have all the columns of one of these.
    std::vector<std::vector<std::string>> telltales;
};

const std::vector<SheetForm>& sheet_forms() {
    constexpr std::string_view size = "size|town-size";
    constexpr std::string_view walled = "walled|walls|fortress|fortified";
    constexpr std::string_view side = "side|nation|faction";
    static const std::vector<SheetForm> forms{
        {SheetKind::towns,
         {"town|name|place|city|town-name", "lat|latitude", "lon|long|lng|longitude", "x", "y", size, walled,
          "population|pop"},
         {{"town", "lat", "lon"}, {"town", "x", "y"}}},
        {SheetKind::roads, {"from", "to", "miles|distance|length", "class|kind|type|road"}, {{"from", "to"}}},
        {SheetKind::players,
         {"player|name|player-name", "email|e-mail|mail|address|email-address|e-mail-address", side,
          "commands|command|role"},
         {{"player", "email"}, {"player", "commands"}}},
        {SheetKind::armies,
         {side, "army", "corps|formation", "commander|general|leader", "grade|ability|commander-grade",
          "at|position|location|square|hex|place|start", "supplies|supply", "unit|brigade|regiment|name",
          "arm|type|kind", "strength|men|figures|points|full-strength", "grades|ratings", "class|quality",
          "fire|firing|volley-fire", "skirmish|skirmishing", "casualties|losses|casualties-so-far|cas",
          "pounds|pdr|calibre"},
         {{"corps", "unit"}, {"corps", "strength"}, {"corps", "arm"}}},
        {SheetKind::squares,
         {"square|ref|reference|grid|cell|map-square|grid-ref", "hex", "terrain|ground", "town|name|town-name", size,
          walled, "board|board-number|board-no|scenic-board", "road|roads|minor-road|minor-roads|road-edges",
          "main-road|main-roads|msr|main-supply-route", "river|rivers|river-edges", "river-name", "ford|fords"},
         {{"square"}, {"hex"}}},
    };
    return forms;
}

/// Empty for a heading that the form does not have. What is in brackets after it is passed over.
std::string standard_name(const std::string& heading, const SheetForm& form) {
    const std::string typed = heading.size() < 80 ? slug(heading.substr(0, heading.find_first_of("(["))) : "";
    const auto found = std::ranges::find_if(form.columns, [&](std::string_view all) { return is_one_of(typed, all); });
    return found == form.columns.end() ? "" : std::string(found->substr(0, found->find('|')));
}

std::vector<std::string> standard_names(const CsvRow& headings, const SheetForm& form) {
    std::vector<std::string> names;
    names.reserve(headings.cells.size());
    for (const std::string& heading : headings.cells) {
        names.push_back(standard_name(heading, form));
    }
    return names;
}

/// Of the forms whose telltale columns are there, the one that knows most of the headings.
const SheetForm* form_of(const CsvRow& headings) {
    const SheetForm* best = nullptr;
    std::ptrdiff_t fewest_unknown = std::ssize(headings.cells);
    for (const SheetForm& form : sheet_forms()) {
        const std::vector<std::string> names = standard_names(headings, form);
        const auto are_there = [&](const std::vector<std::string>& wanted) {
            return std::ranges::all_of(wanted, [&](const std::string& name) { return contains(names, name); });
        };
        if (std::ranges::any_of(form.telltales, are_there) && std::ranges::count(names, "") < fewest_unknown) {
            best = &form;
            fewest_unknown = std::ranges::count(names, "");
        }
    }
    return best;
}

void check_headings(const CsvRow& headings, const SheetForm& form, const Location& where, Diagnostics& diagnostics) {
    std::vector<std::string> known;
    known.reserve(form.columns.size());
    for (const std::string_view column : form.columns) {
        known.push_back(capitalised(replace_all(std::string(column.substr(0, column.find('|'))), "-", " ")));
    }
    std::map<std::string, std::string> seen;
    for (const std::string& heading : headings.cells) {
        const std::string name = standard_name(heading, form);
        if (name.empty() && !heading.empty()) {
            const auto meant = nearest(heading, known);
            diagnostics.warn(where, fmt::format("the column \"{}\" is left out.{}", heading,
                                                meant ? fmt::format(" Did you mean \"{}\"?", *meant) : ""));
        } else if (const auto [first, is_new] = seen.emplace(name, heading); !is_new && !name.empty()) {
            diagnostics.error(where,
                              fmt::format(R"(the columns "{}" and "{}" mean the same. Give one another heading.)",
                                          first->second, heading));
        }
    }
}

bool is_blank_cell(const std::string& cell) {
    return cell.empty() || (cell.size() <= 4 && is_one_of(fold(cell), "-|--|n/a|#n/a"));
}

/// "4.0E+03" is "4000".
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

/// Takes a spreadsheet's formatting off a number: "4,000" and "4000.00" are "4000". What is no number is left as it
/// is, for whatever reads it to refuse.
std::string unformatted(const std::string& cell, const std::string& column) {
    if (is_one_of(column, "lat|lon|x|y|miles")) {
        return without_exponent(cell);
    }
    if (!is_one_of(column, "strength|supplies|casualties|pounds|population")) {
        return cell;
    }
    const std::string typed = without_exponent(cell);
    const std::size_t point = typed.find_last_of(".,");
    const bool noughts = point != std::string::npos && is_one_of(typed.substr(point + 1), "0|00");
    const auto number = parse_int(noughts ? typed.substr(0, point) : typed);
    return number ? std::to_string(*number) : cell;
}

bool is_row_of_totals(const CsvRow& row) {
    const auto label = std::ranges::find_if_not(row.cells, &std::string::empty);
    return mentions(*label, "total|totals|subtotal");
}

} // namespace

const std::string& Record::operator[](const std::string& column) const {
    static const std::string blank;
    const std::string* found = find_in(cells, column);
    return found != nullptr ? *found : blank;
}

std::optional<Spreadsheet> read_spreadsheet(std::string_view bytes, const std::string& file, Diagnostics& diagnostics) {
    const auto csv = read_csv(bytes, file, [](const std::string& cell) {
        return !cell.empty() && std::ranges::any_of(sheet_forms(), [&](const SheetForm& form) {
            return !standard_name(cell, form).empty();
        });
    });
    const SheetForm* form = csv ? form_of(csv->headings) : nullptr;
    if (form == nullptr) {
        return std::nullopt;
    }
    check_headings(csv->headings, *form, {file, csv->headings.line}, diagnostics);
    const std::vector<std::string> names = standard_names(csv->headings, *form);
    Spreadsheet sheet{form->kind};
    for (const CsvRow& row : csv->rows) {
        Record record{{file, row.line}};
        if (is_row_of_totals(row)) {
            diagnostics.warn(record.where, "this row of totals is left out.");
            continue;
        }
        if (row.cells.size() > names.size()) {
            diagnostics.error(record.where,
                              fmt::format("\"{}\" is beyond the last heading. Give its column one; or, if a cell has a "
                                          "comma in it, put quotation marks round that cell.",
                                          row.cells.back()));
            continue;
        }
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (!names[column].empty() && !is_blank_cell(row.cells[column])) {
                record.cells[names[column]] = unformatted(row.cells[column], names[column]);
            }
        }
        if (!record.cells.empty()) {
            sheet.records.push_back(std::move(record));
        }
    }
    return sheet;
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
    const auto flag = is_one_of(fold(cell), "x|✓|✔|walled") ? std::optional(true) : parse_flag(cell);
    if (!flag) {
        return cell;
    }
    return *flag ? "yes" : "";
}

} // namespace vedette::intake
