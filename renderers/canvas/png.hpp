#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace vedette::canvas {

/// A PNG file of pixels given row by row as 0xRRGGBB. It takes a fraction of the time that cairo's own writer does.
std::string encode_png(std::span<const std::uint32_t> pixels, std::size_t width);

} // namespace vedette::canvas
