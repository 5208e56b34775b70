#include "renderers/canvas/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace vedette::canvas {
namespace {

using Shade = Tally::Shade;

constexpr std::size_t cube_cells = std::size_t{1} << 18U;
constexpr Pixel colour_bits = 0xffffff;

std::size_t cube_cell(Pixel colour) {
    return (colour >> 6U & 0x3f000U) | (colour >> 4U & 0xfc0U) | (colour >> 2U & 0x3fU);
}

int primary_of(Pixel colour, std::size_t primary) {
    return static_cast<int>(colour >> (8 * primary) & 0xffU);
}

/// Some shades that will share a colour.
struct ShadeBox {
    std::span<Shade> shades;
    std::array<double, 3> mean{};
    /// The primary in which they differ most, and by how much.
    std::size_t widest = 0;
    double spread = 0;
};

ShadeBox box_of(std::span<Shade> shades) {
    ShadeBox box{shades};
    for (std::size_t primary = 0; primary < 3; ++primary) {
        double weight = 0;
        double sum = 0;
        double squares = 0;
        for (const Shade& shade : shades) {
            const double value = primary_of(shade.colour, primary);
            weight += shade.pixels;
            sum += shade.pixels * value;
            squares += shade.pixels * value * value;
        }
        box.mean.at(primary) = sum / weight;
        if (const double spread = squares - (sum * sum / weight); shades.size() > 1 && spread > box.spread) {
            box.spread = spread;
            box.widest = primary;
        }
    }
    return box;
}

/// The mean; but where one shade makes a flat field, that shade, since a field shows the smallest error.
Pixel colour_of(const ShadeBox& box) {
    constexpr std::uint32_t flat_run = 40;
    const Shade& commonest = *std::ranges::max_element(box.shades, {}, &Shade::pixels);
    if (commonest.longest_run >= flat_run) {
        return commonest.colour;
    }
    const auto part = [&](std::size_t primary) {
        return static_cast<Pixel>(std::lround(box.mean.at(primary))) << (8 * primary);
    };
    return part(0) | part(1) | part(2);
}

/// Calls `visit(start, length, colour)` for each run of one colour that is not as it is `under` them.
void for_each_new_run(std::span<const Pixel> pixels, const Paletted& under, const auto& visit) {
    std::array<Pixel, 256> colours{};
    std::ranges::copy(under.colours, colours.begin());
    const std::size_t covered = std::min(pixels.size(), under.indices.size());
    const Pixel* const now = pixels.data();
    const Pixel* const palette = colours.data();
    const std::uint8_t* const before = under.indices.data();
    for (std::size_t at = 0, end = pixels.size(); at < end;) {
        const Pixel colour = now[at] & colour_bits;
        const std::size_t start = at++;
        if (start >= covered || colour != palette[before[start]]) {
            while (at < end && now[at] == now[start]) {
                ++at;
            }
            visit(start, static_cast<std::uint32_t>(at - start), colour);
        }
    }
}

} // namespace

Tally::Tally() : places_(cube_cells) {}

void Tally::add(Pixel colour, std::uint32_t run) {
    std::uint32_t& place = places_[cube_cell(colour)];
    if (place == 0) {
        shades_.emplace_back();
        place = static_cast<std::uint32_t>(shades_.size());
    }
    Shade& shade = shades_[place - 1];
    shade.pixels += run;
    if (run > shade.longest_run) {
        shade.colour = colour;
        shade.longest_run = run;
    }
}

Palette::Palette(const Tally& tally, std::size_t most, std::vector<Pixel> given)
    : colours_(std::move(given)), known_(cube_cells, -1) {
    std::vector<Shade> shades = tally.shades();
    if (shades.empty() || colours_.size() >= most) {
        return;
    }
    // Or the paper would take colours that the counters need.
    for (Shade& shade : shades) {
        shade.pixels = std::sqrt(shade.pixels);
    }
    std::vector<ShadeBox> boxes{box_of(shades)};
    while (colours_.size() + boxes.size() < most) {
        ShadeBox& box = *std::ranges::max_element(boxes, {}, &ShadeBox::spread);
        const auto upper = std::ranges::partition(box.shades, [&](const Shade& shade) {
            return primary_of(shade.colour, box.widest) <= box.mean.at(box.widest);
        });
        if (box.spread <= 0 || upper.empty() || upper.size() == box.shades.size()) {
            break;
        }
        box = box_of(box.shades.first(box.shades.size() - upper.size()));
        boxes.push_back(box_of(upper));
    }
    std::ranges::transform(boxes, std::back_inserter(colours_), colour_of);
    for (const Shade& shade : shades) {
        nearest(shade.colour);
    }
}

std::uint8_t Palette::nearest(Pixel colour) {
    std::int16_t& known = known_[cube_cell(colour)];
    if (known < 0) {
        int least = std::numeric_limits<int>::max();
        std::int16_t index = 0;
        for (const Pixel other : colours_) {
            const int red = primary_of(colour, 2) - primary_of(other, 2);
            const int green = primary_of(colour, 1) - primary_of(other, 1);
            const int blue = primary_of(colour, 0) - primary_of(other, 0);
            if (const int distance = (red * red) + (green * green) + (blue * blue); distance < least) {
                least = distance;
                known = index;
            }
            ++index;
        }
    }
    return static_cast<std::uint8_t>(known);
}

Paletted reduced(std::span<const Pixel> pixels, std::size_t width, std::size_t most, const Paletted& under) {
    Tally tally;
    for_each_new_run(pixels, under, [&](std::size_t, std::uint32_t run, Pixel colour) { tally.add(colour, run); });
    Palette palette(tally, most, under.colours);
    Paletted picture{width, palette.colours()};
    picture.indices.reserve(std::max(pixels.size(), under.indices.size()));
    picture.indices = under.indices;
    picture.indices.resize(pixels.size());
    for_each_new_run(pixels, under, [&](std::size_t start, std::uint32_t run, Pixel colour) {
        std::fill_n(&picture.indices[start], run, palette.nearest(colour));
    });
    return picture;
}

} // namespace vedette::canvas
