#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/import/readers/armies.hpp"
#include "pipeline/import/readers/army_words.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

namespace vedette::intake {
namespace {

void move_cell(Record& row, const std::string& from, const std::string& to) {
    if (auto cell = row.cells.extract(from)) {
        row.cells[to] = std::move(cell.mapped());
    }
}

void rename_column(Spreadsheet& sheet, const std::string& from, const std::string& to) {
    for (Record& row : sheet.records) {
        move_cell(row, from, to);
    }
}

std::string column_for_body(const std::string& name) {
    return mentions(name, "division") ? "division" : "corps";
}

/// "French", from "FRENCH ARMY" or "french-oob".
std::string side_in_title(const std::string& title) {
    std::vector<std::string> words = split(title, " _-:()");
    if (words.size() > 2 && fold(words[0]) == "army" && fold(words[1]) == "of") {
        return title;
    }
    std::erase_if(words, [](const std::string& word) {
        return mentions(word, "the|army|armies|forces|side|oob|orbat|order|of|battle") || parse_int(word);
    });
    for (std::string& word : words) {
        const bool is_shouted = std::ranges::all_of(word, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
        word = fold(word) == "and" ? "and" : capitalised(is_shouted && word.size() > 3 ? fold(word) : word);
    }
    const bool is_hyphenated = fold(title).find(fold(join(words, "-"))) != std::string::npos;
    return words.empty() ? title : join(words, is_hyphenated ? "-" : " ");
}

/// A row with one cell, that stands over the rows below it. Its column need not be the one for what it names.
bool is_banner(const Record& row) {
    return row.cells.size() == 1 &&
           orders::is_one_of(row.cells.begin()->first, "side|army|corps|division|unit|commander");
}

/// Whether a banner names the side of what follows, which is then a corps or a general.
bool names_a_side(const std::string& text, const Record& next) {
    const Listed kind = kind_named(text);
    const bool opens_command =
        next.has("army") || next.has("corps") || next.has("commander") || kind_named(next["unit"]) == Listed::corps;
    return opens_command && (kind == Listed::unknown || kind == Listed::army || kind == Listed::side) &&
           !mentions(text, "reserve|reserves|reinforcements|guard|vanguard|garrison|garrisons");
}

void place_banners(Spreadsheet& sheet, bool may_have_sides, Diagnostics& diagnostics) {
    const bool has_strengths = std::ranges::any_of(sheet.records, counts_troops);
    const bool has_divisions_alone = sheet.has_column("division") && !sheet.has_column("corps");
    for (std::size_t index = 0; index < sheet.records.size(); ++index) {
        Record& row = sheet.records[index];
        if (!is_banner(row)) {
            continue;
        }
        const auto [column, text] = *row.cells.begin();
        const Listed kind = kind_named(text);
        if (kind == Listed::corps && (column == "side" || (column == "unit" && has_strengths))) {
            move_cell(row, column, has_divisions_alone ? "corps" : column_for_body(text));
        } else if (may_have_sides && index + 1 < sheet.records.size() && names_a_side(text, sheet.records[index + 1])) {
            row.cells = {{"side", side_in_title(text)}};
            diagnostics.warn(row.where,
                             fmt::format("there is no Side column, so this side is called {}.", row["side"]));
        } else if (column == "unit" && has_strengths && kind == Listed::unknown) {
            diagnostics.warn(row.where, fmt::format("\"{}\" is taken as a remark.", text));
            row.cells.clear();
        }
    }
    std::erase_if(sheet.records, [](const Record& row) { return row.cells.empty(); });
}

/// For a sheet that has no column of sides, and does not begin with a side's name.
void find_side(Spreadsheet& sheet, bool is_alone, Diagnostics& diagnostics) {
    const Location where = sheet.records.front().where;
    const bool has_banners = sheet.has_column("side");
    if (is_alone && !has_banners && sheet.has_column("army")) {
        rename_column(sheet, "army", "side");
        diagnostics.warn(where, "there is no Side column, so each army is taken as a side.");
    } else if (has_banners ? !sheet.title.empty() : !is_alone) {
        const std::string side = side_in_title(has_banners ? sheet.title : sheet.name);
        sheet.records.front().cells["side"] = side;
        diagnostics.warn(where, fmt::format("there is no Side column, so this side is called {}.", side));
    }
}

/// With no column of corps, the largest body that there is marches as one.
void find_corps(Spreadsheet& sheet) {
    if (sheet.has_column("corps")) {
        return;
    }
    if (sheet.has_column("division")) {
        rename_column(sheet, "division", "corps");
        return;
    }
    for (Record& row : sheet.records) {
        if (counts_troops(row)) {
            row.cells["corps"] = row["unit"];
        }
    }
}

/// "Grade" and "Rating" head the troops' quality as often as their general's.
void find_quality(Spreadsheet& sheet) {
    const auto is_of_troops = [](const Record& row) {
        return row.has("grade") && counts_troops(row) && !row.has("commander") && !row.has("corps");
    };
    const auto is_troops_word = [](const Record& row) {
        return quality_meant(row["grade"]) && !grade_meant(row["grade"]);
    };
    const auto rated = std::ranges::count_if(sheet.records, is_of_troops);
    if (!sheet.has_column("quality") &&
        (std::ranges::any_of(sheet.records, is_troops_word) || (rated > 1 && !sheet.has_column("grades")))) {
        rename_column(sheet, "grade", "quality");
    }
}

bool names_troops(const Record& row) {
    return row.has("unit") || row.has("arm");
}

/// Whether the units that follow, up to the next body of its rank, come to its strength.
bool sums_up(const Record& head, std::span<const Record> below) {
    constexpr std::size_t most_units = 200;
    long sum = 0;
    for (const Record& row : below.first(std::min(below.size(), most_units))) {
        sum += names_troops(row) ? parse_int(row["strength"]).value_or(0) : 0;
        const auto differs = [&](const char* column) { return row.has(column) && row[column] != head[column]; };
        if (head.has("corps") ? differs("corps") : row.has("corps") || differs("division")) {
            return false;
        }
        if (sum > 0 && sum == parse_int(head["strength"])) {
            return true;
        }
    }
    return false;
}

/// Finds the corps and divisions that are named in the column of units. One may have its total beside it. In an
/// outline, which has no other column for them, so is any row that has a general or a place but no troops.
void find_heads(Spreadsheet& sheet, bool is_outline) {
    const bool has_strengths = std::ranges::any_of(sheet.records, counts_troops);
    for (std::size_t next = sheet.records.size(); next > 0; --next) {
        Record& row = sheet.records[next - 1];
        const std::span<const Record> below = std::span(sheet.records).subspan(next);
        const std::string column = column_for_body(row["unit"]);
        if (!row.has("unit") || row.has("arm") || row.has(column)) {
            continue;
        }
        const bool is_body = kind_named(row["unit"]) == Listed::corps;
        const bool is_led = has_strengths && (row.has("commander") || row.has("at"));
        Record head = row;
        move_cell(head, "unit", column);
        if (counts_troops(row) ? is_body && !below.empty() && kind_named(below.front()["unit"]) != Listed::corps &&
                                     sums_up(head, below)
                               : is_outline && (is_body || is_led)) {
            row = std::move(head);
        }
    }
}

/// Those that are not called totals: figures with no name beside them, and a corps's own above its units.
void drop_totals(Spreadsheet& sheet, Diagnostics& diagnostics) {
    if (!sheet.has_column("unit")) {
        return;
    }
    for (std::size_t index = 0; index < sheet.records.size(); ++index) {
        Record& row = sheet.records[index];
        if (names_troops(row) || !counts_troops(row)) {
            continue;
        }
        const bool is_nameless = !row.has("corps") && !row.has("division") && !row.has("quality") && !row.has("grades");
        if (is_nameless || sums_up(row, std::span(sheet.records).subspan(index + 1))) {
            diagnostics.warn(row.where, "the figures in this row are taken as totals, and left out.");
            for (const char* column : {"strength", "infantry", "cavalry", "artillery", "guns"}) {
                row.cells.erase(column);
            }
        }
    }
}

} // namespace

std::vector<Record> army_rows_of(std::vector<Spreadsheet> sheets, Diagnostics& diagnostics) {
    std::vector<Record> rows;
    for (Spreadsheet& sheet : sheets) {
        const bool has_sides = sheet.has_column("side");
        const bool is_outline = !sheet.has_column("corps") && !sheet.has_column("division");
        if (!sheet.has_column("commander")) {
            rename_column(sheet, "division-commander", "commander");
        }
        place_banners(sheet, !has_sides && sheets.size() == 1, diagnostics);
        if (!has_sides && !sheet.records.empty() && !sheet.records.front().has("side")) {
            find_side(sheet, sheets.size() == 1, diagnostics);
        }
        find_quality(sheet);
        find_heads(sheet, is_outline);
        drop_totals(sheet, diagnostics);
        find_corps(sheet);
        std::ranges::move(sheet.records, std::back_inserter(rows));
    }
    return rows;
}

} // namespace vedette::intake
