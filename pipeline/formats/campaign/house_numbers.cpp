#include "pipeline/formats/campaign/house_numbers.hpp"

#include "limits/limits.hpp"
#include "pipeline/house/vocabulary.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

/// A comma between a digit and three more is part of a number.
std::string without_thousands(const std::string& text) {
    const auto is_digit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != ',' || at == 0 || !is_digit(at - 1) || !is_digit(at + 1) || !is_digit(at + 2) ||
            !is_digit(at + 3)) {
            plain += text[at];
        }
    }
    return plain;
}

std::optional<int> read_value(const xml::Element& element, const std::string& attribute, const house::Number& number,
                              const std::string& typed) {
    const auto value = number.read(without_thousands(typed));
    if (!value) {
        element.error(attribute,
                      fmt::format(R"({} cannot be "{}". {})", number.name, typed,
                                  number.words.empty() ? "Give a whole number." : suggest(typed, number.words)));
    } else if (const int nearest_allowed = number.stored(*value); nearest_allowed != *value) {
        element.error(attribute,
                      fmt::format("{} cannot start at {}, because it is never {} than {}.", number.name, typed,
                                  nearest_allowed < *value ? "more" : "less", number.spelt(nearest_allowed)));
    } else {
        return value;
    }
    return std::nullopt;
}

void read_item(const xml::Element& element, const std::string& item, Level level, const house::Rules& rules,
               Numbers& numbers) {
    const std::vector<std::string> words = split(item, " =:");
    for (auto end = words.end(); end != words.begin(); --end) {
        const house::Number* number = rules.number(join(std::vector(words.begin(), end), " "));
        if (number == nullptr) {
            continue;
        }
        if (number->level != level) {
            element.error("numbers", fmt::format(R"({} is a number with for="{}", so a {} cannot have it.)",
                                                 number->name, name_of(number->level), name_of(level)));
        } else if (const auto value = read_value(element, "numbers", *number, join(std::vector(end, words.end()), " "));
                   value && !numbers.values.emplace(number->key, *value).second) {
            element.error("numbers", fmt::format("{} is given twice. Take one out.", number->name));
        }
        return;
    }
    const std::string name = join(std::vector(words.begin(), words.end() - (words.size() > 1 ? 1 : 0)), " ");
    element.error("numbers", fmt::format(R"(there is no number "{}". {})", name,
                                         rules.numbers.empty() ? "Add a <number> to the rules."
                                                               : suggest(name, house::names_among(rules.numbers))));
}

} // namespace

void check_name_for_formulas(const xml::Element& element, const std::string& name) {
    const std::string key = house::key_of(name);
    const auto parsed = formula::parse(key);
    const auto* syntax = std::get_if<formula::Syntax>(&parsed);
    if (name.empty()) {
        return;
    }
    if (house::is_reserved(key)) {
        element.error("name", fmt::format(R"("{}" means something in formulas already. Choose another name.)", name));
    } else if (syntax == nullptr || syntax->kind != formula::Syntax::Kind::name || syntax->text != key) {
        element.error(
            "name",
            fmt::format(
                R"(a formula could not name "{}". Use letters, digits and spaces, begin with a letter, and do not write dice.)",
                name));
    }
}

house::Number read_number(xml::Element& element) {
    house::Number number{.name = element.required("name", "fatigue"), .where = element.where()};
    number.key = house::key_of(number.name);
    check_name_for_formulas(element, number.name);
    element.require("for", "formation");
    number.level = element.choice<Level>("for").value_or(Level::campaign);
    number.known_to = element.choice<house::KnownTo>("known-to").value_or(house::KnownTo::own);
    number.least = element.number("least", -limit::house_number, limit::house_number);
    number.most = element.number("most", -limit::house_number, limit::house_number);
    number.words = split(element.text("words").value_or(""), ",;");
    std::set<std::string> words;
    for (const std::string& word : number.words) {
        if (!words.insert(fold(word)).second) {
            element.error("words", fmt::format(R"("{}" is among these words twice. Take one out.)", word));
        }
    }
    if (!number.words.empty()) {
        number.least = number.least.value_or(0);
        number.most = number.most.value_or(static_cast<int>(number.words.size()) - 1);
    }
    if (number.least && number.most && *number.least > *number.most) {
        element.error("least", "least is more than most. Swap them.");
    }
    number.is_shared_out = element.flag("shared-out").value_or(false);
    if (number.is_shared_out && number.level != Level::formation) {
        element.error("shared-out", "only a formation's number is shared out, when it splits. Take this out.");
    }
    const auto start = element.text("start");
    number.start = (start ? read_value(element, "start", number, *start) : std::nullopt).value_or(number.stored(0));
    return number;
}

Numbers read_starting_numbers(xml::Element& element, Level level, const house::Rules& rules) {
    Numbers numbers;
    for (const std::string& item : split(without_thousands(element.text("numbers").value_or("")), ",;")) {
        read_item(element, item, level, rules, numbers);
    }
    return numbers;
}

} // namespace vedette
