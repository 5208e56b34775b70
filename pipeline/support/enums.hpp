#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// An enum whose values are 0, 1, 2... and which has `names_of(Enum)` beside it, giving an array of their names.
/// The names are stored in journals, so they never change. A new value and its name both go last.
template <class Enum>
concept NamedEnum = requires(Enum value) { names_of(value).size(); };

/// Whether a value has a name in its enum. GCC and Clang both spell one that has none as a cast of a number.
template <auto Value>
constexpr bool is_enumerator() {
    std::string_view spelling = __PRETTY_FUNCTION__;
    spelling.remove_suffix(std::string_view("]").size());
    return spelling[spelling.find_last_not_of("0123456789")] != ')';
}

/// The compiler's message shows `Last` and `Next` by name.
template <auto Last, auto Next>
constexpr void require_last_value() {
    static_assert(is_enumerator<Last>(), "names_of has more words than its enum has values");
    static_assert(!is_enumerator<Next>(), "a value of this enum has no word in names_of");
}

/// An enum's words, which do not compile unless there is one for each value.
template <NamedEnum Enum>
inline constexpr auto enum_words = [] {
    constexpr auto words = names_of(Enum{});
    require_last_value<static_cast<Enum>(words.size() - 1), static_cast<Enum>(words.size())>();
    return words;
}();

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
    return enum_words<Enum>.at(static_cast<std::size_t>(value));
}

template <NamedEnum Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
    for (std::size_t index = 0; index < enum_words<Enum>.size(); ++index) {
        if (name == enum_words<Enum>.at(index)) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

template <NamedEnum Enum>
std::vector<std::string> all_names() {
    return {enum_words<Enum>.begin(), enum_words<Enum>.end()};
}

} // namespace vedette
