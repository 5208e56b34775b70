#pragma once

#include "renderers/picture/picture.hpp"

#include <array>

namespace vedette::animation {

/// Up to 255 colours that suit some pictures, chosen by median cut. The 256th is left for "as in the last frame".
class Palette {
public:
    using Rgb = std::array<std::uint8_t, 3>;

    explicit Palette(const std::vector<picture::Pixels>& samples);

    const std::vector<Rgb>& colours() const { return colours_; }
    std::uint8_t nearest(const Rgb& colour);

private:
    std::vector<Rgb> colours_;
    /// For each cell of the colour cube, the nearest colour; -1 until it is asked for.
    std::vector<std::int16_t> known_;
};

} // namespace vedette::animation
