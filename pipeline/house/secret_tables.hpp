#pragma once

#include "pipeline/house/rules.hpp"

namespace vedette::house {

/// Whether a setting with that value would tell players the name of a secret table.
inline bool gives_away_a_table(std::string_view setting, std::string_view value, const Rules& rules) {
    const Table* table = setting == "combat.table" ? rules.table(value) : nullptr;
    return table != nullptr && table->is_secret;
}

} // namespace vedette::house
