#include "pipeline/settings/declaration.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::optional<std::string> number_spelling(const Declaration& setting, std::string_view typed) {
    const auto number = parse_int(typed);
    if (!number || *number < setting.least || *number > setting.most) {
        return std::nullopt;
    }
    return std::to_string(*number);
}

std::optional<std::string> choice_spelling(const Declaration& setting, std::string_view typed) {
    std::string choice = replace_all(fold(typed), " ", "-");
    return contains(setting.choices(), choice) ? std::optional(std::move(choice)) : std::nullopt;
}

std::optional<std::string> list_spelling(const Declaration& setting, std::string_view typed, auto spell_item) {
    std::vector<std::string> items = split(typed, " ,;/\t\n");
    if (setting.length != 0 && std::ssize(items) != setting.length) {
        return std::nullopt;
    }
    for (std::string& item : items) {
        auto spelling = spell_item(setting, item);
        if (!spelling) {
            return std::nullopt;
        }
        item = std::move(*spelling);
    }
    return join(items, " ");
}

} // namespace

std::optional<bool> parse_flag(std::string_view typed) {
    const std::string word = fold(typed);
    if (word == "yes" || word == "true" || word == "on") {
        return true;
    }
    if (word == "no" || word == "false" || word == "off") {
        return false;
    }
    return std::nullopt;
}

std::optional<std::string> standard_spelling(const Declaration& setting, std::string_view typed) {
    switch (setting.type) {
    case SettingType::number: return number_spelling(setting, typed);
    case SettingType::choice: return choice_spelling(setting, typed);
    case SettingType::choices: return list_spelling(setting, typed, choice_spelling);
    case SettingType::numbers: return list_spelling(setting, typed, number_spelling);
    case SettingType::text: return std::string(trim(typed));
    case SettingType::flag: break;
    }
    const auto flag = parse_flag(typed);
    return flag ? std::optional<std::string>(*flag ? "yes" : "no") : std::nullopt;
}

std::string describe_values(const Declaration& setting) {
    switch (setting.type) {
    case SettingType::number: return fmt::format("a number from {} to {}", setting.least, setting.most);
    case SettingType::flag: return "yes or no";
    case SettingType::choice: return list_of(setting.choices(), "or");
    case SettingType::choices: return "any of " + list_of(setting.choices());
    case SettingType::numbers:
        return fmt::format("{}numbers from {} to {}", setting.length != 0 ? in_words(setting.length) + ' ' : "",
                           setting.least, setting.most);
    case SettingType::text: break;
    }
    return "any text";
}

} // namespace vedette
