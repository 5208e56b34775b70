#pragma once

#include "pipeline/model/battle.hpp"
#include "pipeline/support/text.hpp"

namespace vedette {

/// Whether that is the town in a battle's id, which need not be the one that it is called after: "Colbitz" for
/// 4-colbitz and 4-colbitz-2.
inline bool is_filed_under(const Battle& battle, std::string_view typed) {
    const std::string stem = std::to_string(battle.day) + '-' + slug(typed);
    const std::string_view id = battle.id.text;
    return id == stem || (id.starts_with(stem + '-') && parse_int(id.substr(stem.size() + 1)).has_value());
}

/// How the announcement of a ruling on its winner begins. Reports know such a ruling by these words.
inline std::string counts_as(const Battle& battle) {
    return "The battle of " + battle.name + " counts as ";
}

} // namespace vedette
