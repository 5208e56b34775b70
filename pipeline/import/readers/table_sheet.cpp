#include "pipeline/import/readers/table_sheet.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/house/table_checks.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/import/readers/table_cells.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <numeric>

namespace vedette::intake {
namespace {

const std::string& cell_of(const CsvRow& row, std::size_t column) {
    static const std::string blank;
    return column < row.cells.size() ? row.cells[column] : blank;
}

std::size_t first_filled(const CsvRow& row) {
    return static_cast<std::size_t>(std::ranges::find_if_not(row.cells, &std::string::empty) - row.cells.begin());
}

/// "04-Feb", "2/4/2026"
bool looks_like_a_date(const std::string& cell) {
    return mentions(cell, "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec") ? cell.size() < 12
                                                                             : split(cell, "/-.").size() == 3;
}

/// The dice whose sums are just those.
std::string dice_that_give(int low, int high) {
    if (low < 1 || high % low != 0 || high == low || high > limit::faces_of_a_die ||
        (low > 1 && (low > 4 || !contains(std::array{4, 6, 8, 10, 12, 20}, high / low)))) {
        return "";
    }
    return fmt::format("{}d{}", low == 1 ? "" : std::to_string(low), high / low);
}

class TableReader {
public:
    TableReader(Csv csv, std::size_t throws, const std::string& name, const std::string& file,
                const OwnNumbers& numbers, Diagnostics& diagnostics)
        : csv_(std::move(csv)), throws_(throws), throwing_(throwing_headed(csv_.headings.cells.at(throws)).value()),
          name_(name), file_(file), numbers_(numbers), diagnostics_(diagnostics) {
        for (const CsvRow& title : csv_.titles) {
            diagnostics.warn({file, title.line}, fmt::format("\"{}\" is above the headings, and is taken as a title.",
                                                             cell_of(title, first_filled(title))));
        }
    }

    TableSheet as_list() {
        EffectCells cells(csv_.headings, throws_, numbers_, file_, diagnostics_);
        xml::Node table = table_called(name_);
        for (const CsvRow& row : csv_.rows) {
            const bool is_blank = cell_of(row, throws_).empty();
            const bool is_plain_card = throwing_.is_deck && throws_in(cell_of(row, throws_)).empty();
            if (is_plain_card) {
                add_card(table, row, cells);
            } else if (is_blank && !table.children.empty()) {
                std::ranges::move(cells.effects_in(row), std::back_inserter(table.children.back().children));
            } else if (auto entry = row_for(row)) {
                entry->children = cells.effects_in(row);
                table.children.push_back(std::move(*entry));
            }
        }
        put(table, throwing_.is_deck ? "deck" : "throw", throwing_.is_deck ? "yes" : formula_thrown());
        return {name_, {std::move(table)}};
    }

    TableSheet as_grid(const std::map<std::size_t, GridColumn>& columns) {
        take_key();
        is_by_odds_ = columns.begin()->second.chosen_by.empty();
        std::map<std::size_t, xml::Node> tables;
        for (std::size_t index = 0; index < csv_.headings.cells.size(); ++index) {
            const std::string& heading = csv_.headings.cells[index];
            if (const GridColumn* column = find_in(columns, index)) {
                const std::string odds = fmt::format("{}:{}", column->attackers, column->defenders);
                tables.emplace(index, table_called(name_ + ' ' + (column->chosen_by.empty() ? odds : heading)));
            } else if (index != throws_ && !heading.empty()) {
                diagnostics_.warn(at_headings(), fmt::format("the column \"{}\" is left out.", heading));
            }
        }
        for (const CsvRow& row : csv_.rows) {
            if (const auto entry = row_for(row)) {
                tell_of_unheaded(row, csv_.headings, file_, diagnostics_);
                for (auto& [index, table] : tables) {
                    table.children.emplace_back(*entry).children =
                        effects_of_code(cell_of(row, index), {file_, row.line});
                }
            }
        }
        TableSheet sheet{name_, {chooser(columns, tables)}, is_by_odds_};
        const std::string formula = formula_thrown();
        for (auto& [index, table] : tables) {
            put(table, "throw", formula);
            sheet.tables.push_back(std::move(table));
        }
        return sheet;
    }

private:
    Location at_headings() const { return {file_, csv_.headings.line}; }

    xml::Node table_called(const std::string& name) const {
        xml::Node table = element_from("table", at_headings());
        put(table, "name", name);
        return table;
    }

    /// One that has a name in place of a number.
    void add_card(xml::Node& deck, const CsvRow& row, EffectCells& cells) const {
        if (const std::string& name = cell_of(row, throws_); !name.empty()) {
            diagnostics_.warn({file_, row.line}, fmt::format("a card has no name, so \"{}\" is left out.", name));
        }
        if (row.cells.size() > first_filled(row) + 1 || cell_of(row, throws_).empty()) {
            deck.children.emplace_back(element_from("row", {file_, row.line})).children = cells.effects_in(row);
        }
    }

    /// Nothing, if it is left out or is a mistake.
    std::optional<xml::Node> row_for(const CsvRow& row) {
        const Location where{file_, row.line};
        const std::string& typed = cell_of(row, throws_);
        const std::string& first = cell_of(row, first_filled(row));
        if (const std::string on = throws_in(typed); !on.empty()) {
            for (const house::Span& span : house::spans_in(on)) {
                ends_ = {std::min(ends_.low, span.low), std::max(ends_.high, span.high)};
            }
            xml::Node entry = element_from("row", where);
            put(entry, "on", on);
            return entry;
        }
        if (looks_like_a_date(typed)) {
            diagnostics_.error(where,
                               fmt::format("the spreadsheet has made a date, \"{}\", of this row's throws. Write "
                                           "them with \"to\", as in 2 to 4.",
                                           typed));
        } else if (mentions(first, "total|totals|sum")) {
            diagnostics_.warn(where, "this row of totals is left out.");
        } else if (row.cells.size() == first_filled(row) + 1) {
            diagnostics_.warn(where, fmt::format("\"{}\" is taken as a remark.", first));
        } else {
            diagnostics_.error(
                where, fmt::format("\"{}\" is no throw. Give whole numbers, as in 3, 2 to 4 or 6 or more.", typed));
        }
        return std::nullopt;
    }

    std::string formula_thrown() const {
        if (ends_.low > ends_.high) {
            diagnostics_.error(at_headings(), "there is no row of throws under these headings. Add some.");
        } else if (!throwing_.formula.empty()) {
            return throwing_.formula;
        } else if (const std::string dice = dice_that_give(ends_.low, ends_.high); dice.empty()) {
            diagnostics_.error(
                at_headings(),
                "this does not say what is thrown. Head the column with the dice, as in 2d6 or d6 + morale.");
        } else {
            diagnostics_.warn(
                at_headings(),
                fmt::format("the throw is taken to be {}. If it is not, head the column with the dice.", dice));
            return dice;
        }
        return "0";
    }

    /// The column of codes, if the row is the headings of a key.
    std::optional<std::size_t> column_of_codes(const CsvRow& row) const {
        if (row.cells.size() <= first_filled(row) + 1 || !throws_in(cell_of(row, throws_)).empty()) {
            return std::nullopt;
        }
        for (const char* headings : {"code|codes", "key|legend", "result"}) {
            const auto cell = std::ranges::find_if(
                row.cells, [&](const std::string& each) { return orders::is_one_of(slug(each), headings); });
            if (cell != row.cells.end()) {
                return static_cast<std::size_t>(cell - row.cells.begin());
            }
        }
        return std::nullopt;
    }

    /// It stands under the grid, with headings of its own.
    void take_key() {
        const auto top =
            std::ranges::find_if(csv_.rows, [&](const CsvRow& row) { return column_of_codes(row).has_value(); });
        if (top == csv_.rows.end()) {
            return;
        }
        const std::size_t column = column_of_codes(*top).value();
        EffectCells cells(*top, column, numbers_, file_, diagnostics_);
        for (const CsvRow& row : std::span(top + 1, csv_.rows.end())) {
            const std::string& code = cell_of(row, column);
            codes_.push_back(code);
            if (code.empty() || !key_.emplace(fold(code), cells.effects_in(row)).second) {
                diagnostics_.error({file_, row.line}, "this row of the key needs a code of its own. Give it one.");
            }
        }
        csv_.rows.erase(top, csv_.rows.end());
    }

    /// With no key, a cell is the word of a number, or else something to tell.
    std::vector<xml::Node> effects_of_code(const std::string& cell, const Location& where) {
        if (const auto* effects = find_in(key_, fold(cell))) {
            return *effects;
        }
        const auto has_it = [&](const house::Number& number) { return !parse_int(cell) && number.read(cell); };
        if (std::ranges::count_if(numbers_, has_it) == 1) {
            xml::Node effect = element_from("make", where);
            put(effect, "number", std::ranges::find_if(numbers_, has_it)->name);
            put(effect, "value", '\'' + replace_all(cell, "'", "''") + '\'');
            return {effect};
        }
        if (says_nothing(cell)) {
            return {};
        }
        if (key_.empty() && !is_by_odds_) {
            xml::Node effect = element_from("tell", where);
            effect.text = cell;
            if (unknown_.empty() && unknown_.insert(cell).second) {
                diagnostics_.warn(
                    where,
                    fmt::format("there is no key, so cells such as \"{}\" are told, and do nothing else.", cell));
            }
            return {effect};
        }
        return effects_of_codes(cell, where);
    }

    /// "DR + D1"
    std::vector<xml::Node> effects_of_codes(const std::string& cell, const Location& where) {
        std::vector<xml::Node> all;
        for (const std::string& code : split(cell, " ,+/&")) {
            if (const auto* effects = find_in(key_, fold(code))) {
                all.insert(all.end(), effects->begin(), effects->end());
            } else if (unknown_.insert(key_.empty() ? "" : fold(code)).second) {
                diagnostics_.error(where, fmt::format("nothing says what \"{}\" means. {}", code,
                                                      key_.empty() ? "Under the grid, add a key with headings such as "
                                                                     "Code, Winner, Attacker loses and Defender loses."
                                                                   : suggest(code, codes_)));
            }
        }
        return all;
    }

    /// Odds are rounded down to a column. They are counted in hundredths, or finer if a column needs that to be exact.
    xml::Node chooser(const std::map<std::size_t, GridColumn>& columns,
                      const std::map<std::size_t, xml::Node>& tables) const {
        constexpr long finest = 1'000'000;
        const std::string& by = columns.begin()->second.chosen_by;
        long scale = 100;
        for (const auto& [index, column] : columns) {
            scale = std::min(finest, std::lcm(scale, std::max(1L, column.defenders)));
        }
        const auto least_for = [&](const GridColumn& column) {
            return scale * column.attackers / std::max(1L, column.defenders);
        };
        std::set<long> steps;
        std::ranges::for_each(columns, [&](const auto& each) { steps.insert(least_for(each.second)); });
        xml::Node table = table_called(name_);
        put(table, "throw", is_by_odds_ ? fmt::format("{} * attacker.strength / defender.strength", scale) : by);
        for (const auto& [index, column] : columns) {
            if (column.chosen_by != by) {
                diagnostics_.error(at_headings(),
                                   fmt::format(R"(the columns "{}" and "{}" are of two kinds. Give each kind a sheet.)",
                                               csv_.headings.cells[columns.begin()->first],
                                               csv_.headings.cells[index]));
            }
            const auto next = steps.upper_bound(least_for(column));
            xml::Node& row = table.children.emplace_back(element_from("row", at_headings()));
            put(row, "on",
                !is_by_odds_          ? column.on
                : next == steps.end() ? fmt::format("{} or more", least_for(column))
                                      : fmt::format("{}-{}", least_for(column), *next - 1));
            put(row.children.emplace_back(element_from("throw", at_headings())), "table",
                *tables.at(index).find("name"));
        }
        return table;
    }

    Csv csv_;
    std::size_t throws_;
    Throwing throwing_;
    const std::string& name_;
    const std::string& file_;
    const OwnNumbers& numbers_;
    Diagnostics& diagnostics_;
    house::Span ends_{limit::house_number, -limit::house_number};
    bool is_by_odds_ = false;
    std::map<std::string, std::vector<xml::Node>> key_;
    std::vector<std::string> codes_;
    /// Cells that have been told of.
    std::set<std::string> unknown_;
};

std::optional<std::size_t> column_of_throws(const std::optional<Csv>& csv) {
    for (std::size_t index = 0; csv && index < csv->headings.cells.size(); ++index) {
        if (throwing_headed(csv->headings.cells[index])) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<TableSheet> read_table_sheet(const SheetRows& rows, const std::string& name, const std::string& file,
                                           const OwnNumbers& numbers, Diagnostics& diagnostics) {
    const std::string called = capitalised(join(split(name, " _-"), " "));
    auto grid =
        rows([&](const std::string& cell) { return throwing_headed(cell) || grid_column_headed(cell, numbers); });
    auto list = rows([&](const std::string& cell) { return throwing_headed(cell) || effect_headed(cell, numbers); });
    const auto list_throws = column_of_throws(list);
    if (const auto throws = column_of_throws(grid);
        throws && (!list_throws || grid->headings.line <= list->headings.line)) {
        std::map<std::size_t, GridColumn> columns;
        for (std::size_t index = 0; index < grid->headings.cells.size(); ++index) {
            if (auto column = grid_column_headed(grid->headings.cells[index], numbers)) {
                columns.emplace(index, std::move(*column));
            }
        }
        if (columns.size() > 1) {
            return TableReader(std::move(*grid), *throws, called, file, numbers, diagnostics).as_grid(columns);
        }
    }
    const auto is_effect = [&](const std::string& cell) { return effect_headed(cell, numbers).has_value(); };
    if (!list_throws || std::ranges::none_of(list->headings.cells, is_effect)) {
        return std::nullopt;
    }
    return TableReader(std::move(*list), *list_throws, called, file, numbers, diagnostics).as_list();
}

} // namespace vedette::intake
