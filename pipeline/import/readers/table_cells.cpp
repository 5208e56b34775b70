#include "pipeline/import/readers/table_cells.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/import/readers/workbook.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::intake {
namespace {

/// A figure without a spreadsheet's formatting. Anything else is left as it is, and may be a formula.
std::string formula_from(const std::string& cell) {
    const std::string figure = without_exponent(plain_figure(cell));
    if (figure.starts_with('(') && figure.ends_with(')') && parse_decimal(figure.substr(1, figure.size() - 2))) {
        return '-' + replace_all(figure.substr(1, figure.size() - 2), ",", "."); // As accountants write it.
    }
    return parse_decimal(figure) ? replace_all(figure, ",", ".") : figure;
}

/// No share runs to thousands, so "2.500" is two and a half.
std::string share_from(const std::string& cell) {
    const std::string figure = formula_from(cell);
    return parse_int(figure).value_or(0) >= 1000 && parse_decimal(cell) ? replace_all(cell, ",", ".") : figure;
}

void put_number(xml::Node& effect, const EffectColumn& column, const std::string& cell) {
    const auto word = std::ranges::find(column.words, fold(cell), [](const std::string& each) { return fold(each); });
    const bool is_a_word =
        !column.words.empty() && !parse_int(formula_from(cell)) && cell.find_first_of("(+'") == std::string::npos;
    const bool is_made = is_a_word || column.act == house::Act::make;
    effect.name = is_made ? "make" : "add";
    put(effect, "number", column.detail);
    put(effect, is_made ? "value" : "amount",
        is_a_word ? '\'' + replace_all(word != column.words.end() ? *word : cell, "'", "''") + '\''
                  : formula_from(cell));
}

} // namespace

bool says_nothing(const std::string& cell) {
    return cell.empty() || orders::is_one_of(fold(cell), "-|--|n/a|#n/a|nothing|no effect|•|·");
}

void tell_of_unheaded(const CsvRow& row, const CsvRow& headings, const std::string& file, Diagnostics& diagnostics) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (says_nothing(row.cells[column]) || (column < headings.cells.size() && !headings.cells[column].empty())) {
            continue;
        }
        if (column >= headings.width) {
            diagnostics.error({file, row.line},
                              fmt::format("\"{}\" is beyond the last heading. Give its column one; or, if a cell has a "
                                          "comma in it, put quotation marks round that cell.",
                                          row.cells[column]));
        } else {
            diagnostics.warn({file, row.line},
                             fmt::format("\"{}\" has no heading, so it is left out.", row.cells[column]));
        }
    }
}

EffectCells::EffectCells(const CsvRow& headings, std::size_t first, const OwnNumbers& numbers, std::string file,
                         Diagnostics& diagnostics)
    : headings_(headings), file_(std::move(file)), diagnostics_(diagnostics) {
    for (std::size_t index = 0; index < headings.cells.size(); ++index) {
        const std::string& heading = headings.cells[index];
        if (auto column = index == first ? std::nullopt : effect_headed(heading, numbers)) {
            is_for_battle_ = is_for_battle_ || !column->who.empty() || column->act == house::Act::win;
            columns_.emplace(index, std::move(*column));
        } else if (index != first && !heading.empty()) {
            const auto meant = nearest(heading, house::names_among(numbers));
            diagnostics.warn({file_, headings.line},
                             fmt::format("the column \"{}\" is left out. {}", heading,
                                         meant ? fmt::format("Did you mean \"{}\"?", *meant)
                                               : "If it is a number of your own, add a <number> for it first."));
        }
    }
}

std::vector<xml::Node> EffectCells::effects_in(const CsvRow& row) {
    tell_of_unheaded(row, headings_, file_, diagnostics_);
    std::vector<xml::Node> effects;
    for (const auto& [index, column] : columns_) {
        const std::string typed = index < row.cells.size() ? row.cells[index] : "";
        std::string& cell = last_[index];
        cell = is_ditto(typed) ? cell : typed;
        const bool is_its_word =
            std::ranges::any_of(column.words, [&](const auto& word) { return fold(word) == fold(cell); });
        if (is_failed_formula(cell) || cell == unsaved_value) {
            diagnostics_.error({file_, row.line},
                               fmt::format("the formula under \"{}\" has no value. Mend it, and save "
                                           "the spreadsheet again.",
                                           column.heading));
        } else if (auto effect =
                       says_nothing(cell) && !is_its_word ? std::nullopt : effect_in(column, cell, {file_, row.line})) {
            effects.push_back(std::move(*effect));
        }
    }
    return effects;
}

void EffectCells::put_toll(xml::Node& effect, const EffectColumn& column, const std::string& cell) const {
    const Location where{effect.file, effect.line};
    std::string unit = column.detail;
    std::string amount = cell;
    for (const auto& [ending, its] : {std::pair(std::string_view("%"), "share"),
                                      {" men", "men"},
                                      {" casualties", "casualties"},
                                      {" casualty", "casualties"}}) {
        if (amount.ends_with(ending)) {
            amount = trim(amount.substr(0, amount.size() - ending.size()));
            unit = its;
        }
    }
    amount = unit == "share" ? share_from(amount) : formula_from(amount);
    if (unit.empty()) {
        diagnostics_.error(
            where,
            fmt::format(
                R"("{0}" under "{1}" may be men or a share. Write {0}% or {0} men, or add % or men to the heading.)",
                cell, column.heading));
    } else if (amount.starts_with('-')) {
        diagnostics_.error(
            where, fmt::format(R"("{}" under "{}" is less than none. Take out the minus sign.)", cell, column.heading));
    } else if (unit == "share" && amount.starts_with("0.") && !cell.ends_with('%')) {
        diagnostics_.warn(where, fmt::format("\"{0}\" is taken as {0}%. A tenth is 10.", cell));
    }
    put(effect, unit.empty() ? "men" : unit, amount);
}

/// False if it is not ticked.
bool EffectCells::put_tick(xml::Node& effect, const EffectColumn& column, const std::string& cell) const {
    if (column.act == house::Act::win && column.who.empty() && orders::is_one_of(fold(cell), "attacker|defender|a|d")) {
        put(effect, "who", fold(cell).starts_with('a') ? "attacker" : "defender");
        return true;
    }
    const std::string tick = orders::is_one_of(fold(cell), "draw|neither|none|nobody") ? "" : tick_in(cell);
    if (!tick.empty() && tick != "yes") {
        diagnostics_.error({effect.file, effect.line},
                           fmt::format(R"("{}" cannot stand under "{}". Write {}.)", cell, column.heading,
                                       column.act == house::Act::win && column.who.empty()
                                           ? "attacker, defender or draw"
                                           : "yes or no"));
    }
    return tick == "yes";
}

std::optional<xml::Node> EffectCells::effect_in(const EffectColumn& column, const std::string& cell,
                                                const Location& where) const {
    using house::Act;
    xml::Node effect = element_from(std::string(name_of(column.act)), where);
    put(effect, "who", column.who);
    const bool is_nought = formula_from(replace_all(cell, "%", "")) == "0";
    bool is_wanted = !is_nought;
    if (column.act == Act::tell) {
        put(effect, "to", column.detail.empty() && is_for_battle_ && column.who.empty() ? "all" : column.detail);
        effect.text = cell;
        is_wanted = true;
    } else if (column.act == Act::add || column.act == Act::make) {
        put_number(effect, column, cell);
        is_wanted = is_wanted || column.act == Act::make;
    } else if (is_nought) {
        return std::nullopt;
    } else if (column.act == Act::lose || column.act == Act::recover) {
        put_toll(effect, column, cell);
    } else if (column.act == Act::retreat) {
        const std::string tick = tick_in(cell);
        put(effect, "steps", tick == "yes" ? "1" : formula_from(cell));
        is_wanted = !tick.empty();
    } else if (column.act == Act::throw_on || column.act == Act::raise) {
        put(effect, column.act == Act::raise ? "like" : "table", cell);
    } else {
        is_wanted = put_tick(effect, column, cell);
    }
    return is_wanted ? std::optional(std::move(effect)) : std::nullopt;
}

} // namespace vedette::intake
