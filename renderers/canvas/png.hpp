#pragma once

#include "renderers/canvas/palette.hpp"

#include <optional>
#include <string>

namespace vedette::canvas {

/// A PNG file of pixels given row by row, with every colour. It takes a fraction of the time that cairo's writer does.
std::string encode_png(std::span<const Pixel> pixels, std::size_t width);
/// A third of the size, and quicker still.
std::string encode_png(const Paletted& picture);

/// The picture that `encode_png` was given. Nothing for any other file, or a damaged one.
std::optional<Paletted> paletted_in(std::string_view png);

} // namespace vedette::canvas
