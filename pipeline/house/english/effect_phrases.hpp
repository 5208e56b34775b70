#pragma once

#include "pipeline/house/english/phrasebook.hpp"

namespace vedette::house {

/// What the effects that are being put into words stand in.
struct Circumstances {
    const Rules& rules;
    Measure measure = Measure::men;
    /// A table by which battles are settled.
    bool settles_battle = false;
};

/// A whole sentence, with its `if`.
std::string effect_in_english(const Effect& effect, const Circumstances& circumstances, Phrasebook& phrasebook);

} // namespace vedette::house
