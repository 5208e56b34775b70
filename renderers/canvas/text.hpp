#pragma once

#include "renderers/canvas/shapes.hpp"

#include <string>
#include <string_view>

namespace vedette::canvas {

enum class Weight { regular, semibold, bold };

/// Linux Libertine, falling back on other fonts for the scripts that it lacks.
struct Font {
    double size = 16; ///< Pixels to the em.
    Weight weight = Weight::regular;
    bool italic = false;
    double tracking = 0; ///< Extra space between letters, in ems.
};

struct TextSize {
    double width = 0;
    /// What the letters cover, measured from the left end of the baseline, so its y is negative.
    Rect ink;
};

// Text is always one line of plain UTF-8: markup is drawn as typed, and control characters as spaces.
// All of these may be called from any thread.

TextSize measure(std::string_view text, const Font& font);

/// The letters' outlines, with the baseline starting at (0, 0).
Path outline(std::string_view text, const Font& font);

/// The text, cut short with an ellipsis if it is wider than `width`.
std::string shortened(std::string_view text, const Font& font, double width);

std::string capitals(std::string_view text);

} // namespace vedette::canvas
