#pragma once

#include "pipeline/model/theatre.hpp"

namespace vedette {

/// How any order form begins, whatever its campaign calls a day.
inline constexpr std::string_view start_of_any_form = "ORDERS FOR ";

/// "day" or "month", for "orders for month 3" in a form or a subject. It is one word of plain lower-case letters.
inline std::string turn_word(const Theatre& theatre) {
    const auto own = theatre.nouns.find("turn");
    if (own == theatre.nouns.end()) {
        return "day";
    }
    return own->second.one.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos ? own->second.one
                                                                                                : "turn";
}

} // namespace vedette
