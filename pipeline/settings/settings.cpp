#include "pipeline/settings/settings.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <charconv>

namespace vedette {
namespace {

int stored_number(std::string_view spelling) {
    int number = 0;
    std::from_chars(spelling.data(), spelling.data() + spelling.size(), number);
    return number;
}

/// How closely a `<set>` for `given` fits `wanted`; 0 if it is for someone else.
int closeness(const Scope& given, const Whom& wanted) {
    if (!given.formation.empty()) {
        return given.formation == wanted.formation ? 4 : 0;
    }
    if (!given.army.empty()) {
        return given.army == wanted.army && given.side == wanted.side ? 3 : 0;
    }
    if (!given.side.empty()) {
        return given.side == wanted.side ? 2 : 0;
    }
    return 1;
}

auto for_formation(auto& values, std::string_view formation) {
    return std::ranges::equal_range(values, formation, {},
                                    [](const Assignment& each) { return std::string_view(each.scope.formation); });
}

} // namespace

void Settings::set(const Assignment& assignment) {
    std::vector<Assignment>& values = values_[assignment.name];
    const auto rivals = for_formation(values, assignment.scope.formation);
    const auto replaced = std::ranges::remove(rivals, assignment.scope, &Assignment::scope);
    values.insert(values.erase(replaced.begin(), replaced.end()), assignment);
}

void Settings::impose(const Assignment& assignment) {
    if (assignment.scope.formation.empty()) {
        std::erase_if(values_[assignment.name],
                      [&](const Assignment& old) { return closeness(assignment.scope, old.scope) > 0; });
    }
    set(assignment);
}

void Settings::set(const Declaration& setting, std::string_view typed, const Scope& scope) {
    const auto value = standard_spelling(setting, typed);
    if (!value) {
        throw Failure(fmt::format("{} cannot be \"{}\". Use {}.", setting.name, typed, describe_values(setting)));
    }
    set({.name = std::string(setting.name), .value = *value, .scope = scope});
}

int Settings::get(const NumberSetting& setting, const Whom& scope) const {
    return stored_number(spelling(setting, scope));
}

bool Settings::get(const FlagSetting& setting, const Whom& scope) const {
    return spelling(setting, scope) == "yes";
}

std::vector<int> Settings::get(const NumbersSetting& setting, const Whom& scope) const {
    std::vector<int> numbers;
    for (const std::string& word : words(setting, scope)) {
        numbers.push_back(stored_number(word));
    }
    return numbers;
}

std::string Settings::get(const TextSetting& setting) const {
    return std::string(spelling(setting));
}

std::string_view Settings::spelling(const Declaration& setting, const Whom& scope) const {
    const Assignment* assignment = source(setting, scope);
    return assignment != nullptr ? assignment->value : setting.standard;
}

const Assignment* Settings::source(const Declaration& setting, const Whom& scope) const {
    const Assignment* best = nullptr;
    const auto values = values_of(setting);
    if (const auto own = for_formation(values, scope.formation); !scope.formation.empty() && !own.empty()) {
        return &own.back();
    }
    for (const Assignment& value : for_formation(values, "")) {
        if (closeness(value.scope, scope) > (best != nullptr ? closeness(best->scope, scope) : 0)) {
            best = &value;
        }
    }
    return best;
}

std::span<const Assignment> Settings::values_of(const Declaration& setting) const {
    const auto* values = find_in(values_, setting.name);
    return values != nullptr ? std::span(*values) : std::span<const Assignment>();
}

std::vector<Assignment> Settings::assignments() const {
    std::vector<Assignment> all;
    for (const auto& [name, values] : values_) {
        all.insert(all.end(), values.begin(), values.end());
    }
    return all;
}

std::vector<std::string> Settings::words(const Declaration& setting, const Whom& scope) const {
    return split(spelling(setting, scope), " ");
}

Settings Rulebook::on_day(int day) const {
    Settings settings;
    settings.house = house;
    for (const Assignment& assignment : published) {
        settings.set(assignment);
    }
    std::vector<Assignment> by_day = changes;
    by_day.insert(by_day.end(), paces.begin(), paces.end());
    std::ranges::stable_sort(by_day, {}, &Assignment::from_day);
    for (const Assignment& assignment : by_day) {
        if (assignment.from_day <= std::max(day, 1)) {
            settings.set(assignment);
        }
    }
    return settings;
}

} // namespace vedette
