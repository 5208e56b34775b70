#include "pipeline/import/readers/number_columns.hpp"

#include "pipeline/support/enums.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::intake {
namespace {

bool sheet_has(SheetKind kind, Level level) {
    switch (kind) {
    case SheetKind::armies: return level == Level::side || level == Level::formation;
    case SheetKind::squares:
    case SheetKind::towns: return level == Level::place;
    case SheetKind::players:
    case SheetKind::roads: break;
    }
    return false;
}

bool is_of_level(const std::string& column, Level level) {
    return column.starts_with(fmt::format("{}:", name_of(level)));
}

std::string number_named_in(const std::string& column) {
    return column.substr(column.find(':') + 1);
}

} // namespace

std::string number_column(const std::string& heading, SheetKind kind, const OwnNumbers& numbers) {
    const house::Number* number = house::called(numbers, heading.substr(0, heading.find_first_of("([")));
    return number != nullptr && sheet_has(kind, number->level)
               ? fmt::format("{}:{}", name_of(number->level), number->name)
               : "";
}

bool is_number_column(const std::string& column) {
    return column.find(':') != std::string::npos;
}

std::string numbers_in(const Record& row, Level level) {
    std::vector<std::string> items;
    for (const auto& [column, cell] : row.cells) {
        if (is_of_level(column, level) && !cell.empty()) {
            items.push_back(number_named_in(column) + ' ' + cell);
        }
    }
    return join(items, ", ");
}

void note_numbers(xml::Node& owner, const Record& row, Level level, Diagnostics& diagnostics) {
    for (const auto& [column, cell] : row.cells) {
        const std::string* before = is_of_level(column, level) ? owner.find(column) : &cell;
        if (before == nullptr) {
            put(owner, column, cell);
        } else if (fold(*before) != fold(cell)) {
            diagnostics.error(row.where,
                              fmt::format(R"({} is "{}" above, and "{}" here. A {} has one, so give it once.)",
                                          number_named_in(column), *before, cell, name_of(level)));
        }
    }
}

void gather_numbers(xml::Node& owner) {
    std::vector<std::string> items;
    std::erase_if(owner.attributes, [&](const xml::Attribute& each) {
        if (is_number_column(each.name)) {
            items.push_back(number_named_in(each.name) + ' ' + each.value);
        }
        return is_number_column(each.name);
    });
    std::ranges::sort(items);
    put(owner, "numbers", join(items, ", "));
    std::ranges::for_each(owner.children, gather_numbers);
}

} // namespace vedette::intake
