#pragma once

#include "pipeline/model/piece.hpp"

// How the umpire names corps and brigades in results and rulings: "13th Inf Bde", "IV corps", "the guns".

namespace vedette {

/// Those that the words fit best. None is a mistake, and more than one is ambiguous.
std::vector<const Identity*> pieces_named(std::string_view typed, std::span<const Identity* const> pieces);
std::vector<const Unit*> units_named(std::string_view typed, std::span<const Unit> units);
/// Those whose commander the words name, with or without his rank. One man may have a headquarters and a formation.
std::vector<const Identity*> pieces_led_by(std::string_view typed, std::span<const Identity* const> pieces);

/// "Davout" from "Marshal Davout"; and nothing from "the general".
std::string without_rank(std::string_view typed);

/// A sentence or two on why words that fit none or several of the names cannot be taken. `among` is "corps in this
/// battle".
std::string why_not_named(std::string_view typed, const std::vector<std::string>& fitting,
                          const std::vector<std::string>& all, std::string_view among);

template <class List>
std::vector<std::string> names_in_list(const List& list) {
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const auto& item : list) {
        if constexpr (std::is_pointer_v<typename List::value_type>) {
            names.push_back(item->name);
        } else {
            names.push_back(item.name);
        }
    }
    return names;
}

} // namespace vedette
