#pragma once

#include "pipeline/reports/battle/cast.hpp"

#include <map>
#include <string>

namespace vedette::story {

/// What marks a brigade on a plan.
struct BlockLabel {
    std::string text;
    /// Its name, for the key; empty if the text is just its number, or is empty because the name says only its arm.
    std::string meaning;
};

/// For all the infantry and cavalry: each one's number, or else letters from its name. Namesakes add a letter for
/// their corps, so no two of one arm and one side of the battle have the same label.
std::map<UnitKey, BlockLabel> block_labels(const Cast& cast);

} // namespace vedette::story
