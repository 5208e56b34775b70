#include "pipeline/house/rules.hpp"

#include "limits/limits.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::house {

Diagnostic Formula::mistake(int at, const std::string& cause) const {
    return {where,
            fmt::format("in {}\"{}\", at letter {}: {}", attribute.empty() ? "" : attribute + '=', text, at, cause)};
}

int Number::value_in(const NumberBook& book, const Owner& owner) const {
    const Numbers* own = book.of(owner);
    const int* kept = own != nullptr ? find_in(own->values, key) : nullptr;
    return kept != nullptr ? *kept : start;
}

int Number::stored(Fraction value) const {
    const long low = least.value_or(-limit::house_number);
    return static_cast<int>(
        std::clamp<long>(value.floor(), low, std::max<long>(low, most.value_or(limit::house_number))));
}

std::string Number::spelt(int value) const {
    return value >= 0 && value < std::ssize(words) ? words[static_cast<std::size_t>(value)] : with_commas(value);
}

std::optional<int> Number::read(std::string_view typed) const {
    const auto word = std::ranges::find(words, fold(typed), [](const std::string& each) { return fold(each); });
    return word != words.end() ? static_cast<int>(word - words.begin()) : parse_int(trim(typed));
}

std::string key_of(std::string_view name) {
    return join(split(fold(name), " _-"), "_");
}

const Row* Table::row_for(long number) const {
    long lowest = limit::house_number;
    long highest = -limit::house_number;
    for (const Row& row : rows) {
        for (const Span& span : row.spans) {
            lowest = std::min<long>(lowest, span.low);
            highest = std::max<long>(highest, span.high);
        }
    }
    number = std::min(std::max(number, lowest), highest);
    const auto found = std::ranges::find_if(rows, [&](const Row& row) {
        return std::ranges::any_of(row.spans, [&](Span span) { return span.low <= number && number <= span.high; });
    });
    return found == rows.end() ? nullptr : &*found;
}

std::vector<int> Table::cards() const {
    std::vector<int> numbers;
    for (const Row& row : rows) {
        for (const Span& span : row.spans) {
            for (int number = span.low; number <= span.high && numbers.size() <= limit::table_rows; ++number) {
                numbers.push_back(number);
            }
        }
    }
    return numbers;
}

bool Rules::is_empty() const {
    return numbers.empty() && formulas.empty() && rules.empty() && tables.empty() && orders.empty() &&
           patterns.empty() && conditionals.empty();
}

const Number* Rules::number(std::string_view name) const {
    const auto found = std::ranges::find(numbers, key_of(name), &Number::key);
    return found == numbers.end() ? nullptr : &*found;
}

const Table* Rules::table(std::string_view name) const {
    return called(tables, name);
}

const OwnOrder* Rules::order(std::string_view name) const {
    return called(orders, name);
}

const Rules& rules_in(const Settings& settings) {
    static const Rules none;
    return settings.house ? *settings.house : none;
}

} // namespace vedette::house
