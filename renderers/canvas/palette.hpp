#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace vedette::canvas {

/// 0xRRGGBB
using Pixel = std::uint32_t;

/// How much there is of each shade in some pictures. Colours that agree in six bits of each primary are one shade.
class Tally {
public:
    struct Shade {
        /// That of its longest run, so that a flat colour is kept exactly.
        Pixel colour = 0;
        std::uint32_t longest_run = 0;
        double weight = 0;
    };

    Tally();

    void add(Pixel colour, std::uint32_t run = 1);
    const std::vector<Shade>& shades() const { return shades_; }

private:
    /// For each cell of the colour cube, 1 more than its place in `shades_`; or 0.
    std::vector<std::uint32_t> places_;
    std::vector<Shade> shades_;
};

/// Up to 256 colours that suit a tally, chosen by median cut.
class Palette {
public:
    /// It begins with the `given` colours, and has at most `most` in all.
    Palette(const Tally& tally, std::size_t most, std::vector<Pixel> given = {});

    const std::vector<Pixel>& colours() const { return colours_; }
    std::uint8_t nearest(Pixel colour);

private:
    std::uint8_t search(Pixel colour) const;

    std::vector<Pixel> colours_;
    std::vector<std::pair<std::array<int, 3>, std::uint8_t>> by_lightness_;
    /// For each cell of the colour cube, the nearest colour; -1 until it is asked for.
    std::vector<std::int16_t> known_;
};

/// A picture of up to 256 colours.
struct Paletted {
    std::size_t width = 0;
    std::vector<Pixel> colours;
    /// Into `colours`, row by row from the top.
    std::vector<std::uint8_t> indices;
};

/// Fills `pixels`, which may be fewer than the picture has, with its colours.
void spell_out(const Paletted& picture, std::span<Pixel> pixels);

/// The picture in at most `most` colours. If it was drawn over another of its width, it keeps the colours of that one,
/// and more are chosen only for the pixels that differ, which is much quicker.
Paletted reduced(std::span<const Pixel> pixels, std::size_t width, std::size_t most, const Paletted& under = {});

} // namespace vedette::canvas
