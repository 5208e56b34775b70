#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// An enum whose values are 0, 1, 2... and which has `names_of(Enum)` beside it, giving an array of their names.
/// The names are stored in journals, so they never change.
template <class Enum>
concept NamedEnum = requires(Enum value) { names_of(value).size(); };

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
    const auto names = names_of(Enum{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name == names.at(index)) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

template <NamedEnum Enum>
std::vector<std::string> all_names() {
    const auto names = names_of(Enum{});
    return {names.begin(), names.end()};
}

} // namespace vedette
