#pragma once

#include "renderers/canvas/likeness.hpp"

#include <array>
#include <string>
#include <vector>

namespace vedette::chart {

enum class DieMark { cancelled, hit, wasted };

struct DrawnDie {
    int face = 1;
    DieMark mark = DieMark::hit;
    /// A word or two, under a die that hit.
    std::string note;
};

struct DiceRow {
    std::string name;
    /// "#rrggbb"
    std::string colour;
    /// By face, and within a face the cancelled ones first.
    std::vector<DrawnDie> dice;
};

VEDETTE_DRAWN_FROM(DrawnDie, face, mark, note)
VEDETTE_DRAWN_FROM(DiceRow, name, colour, dice)

/// Two throws side by side, a line for each face, so that the dice that cancel stand opposite one another. Hits are in
/// their side's colour, cancelled dice are grey and struck through, and wasted dice are hollow.
std::string png_of(const std::array<DiceRow, 2>& throws);

} // namespace vedette::chart
