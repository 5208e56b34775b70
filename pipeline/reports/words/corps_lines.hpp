#pragma once

#include "pipeline/reports/words/corps_line.hpp"

namespace vedette {

struct PieceAndLine {
    const Identity* piece = nullptr;
    CorpsLine line;
};

/// A line for each, in order. Nameless forces of which the very same is known share the line of the first.
std::vector<PieceAndLine> corps_lines(const View& view, std::span<const Identity* const> pieces);

} // namespace vedette
