#pragma once

#include "pipeline/journal/codec.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/text.hpp"

#include <charconv>

namespace vedette::codec {

template <class Type, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

/// A value that is written as one attribute.
template <class Type>
concept Scalar =
    std::is_integral_v<Type> || NamedEnum<Type> || std::is_same_v<Type, std::string> || is_a<Type, Key> ||
    std::is_same_v<Type, Place> || std::is_same_v<Type, std::vector<Place>> || std::is_same_v<Type, std::vector<int>>;

template <Scalar Type>
std::string spell(const Type& value, const Map& map) {
    if constexpr (std::is_same_v<Type, bool>) {
        return value ? "yes" : "no";
    } else if constexpr (std::is_integral_v<Type>) {
        return std::to_string(value);
    } else if constexpr (NamedEnum<Type>) {
        return std::string(name_of(value));
    } else if constexpr (std::is_same_v<Type, std::string>) {
        return value;
    } else if constexpr (is_a<Type, Key>) {
        return value.text;
    } else if constexpr (std::is_same_v<Type, Place>) {
        return map.geometry->key(value);
    } else {
        std::string list;
        for (const auto& item : value) {
            list.append(list.empty() ? "" : ", ").append(spell(item, map));
        }
        return list;
    }
}

template <Scalar Type>
Type unspell(const std::string& text, const Map& map, int line) {
    const auto known = [&](auto value, const char* what) {
        if (!value) {
            throw Undecodable(line, "\"" + text + "\" is not " + what);
        }
        return *value;
    };
    if constexpr (std::is_same_v<Type, bool>) {
        return text == "yes";
    } else if constexpr (std::is_integral_v<Type>) {
        Type number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        return known(error == std::errc() && *end == '\0' ? std::optional(number) : std::nullopt, "a number");
    } else if constexpr (NamedEnum<Type>) {
        return known(enum_named<Type>(text), "a word that this Vedette knows");
    } else if constexpr (std::is_same_v<Type, std::string> || is_a<Type, Key>) {
        return Type{text};
    } else if constexpr (std::is_same_v<Type, Place>) {
        return known(map.find(text), "on the map");
    } else {
        Type list;
        for (const std::string& item : split(text, ",")) {
            list.push_back(unspell<typename Type::value_type>(item, map, line));
        }
        return list;
    }
}

} // namespace vedette::codec
