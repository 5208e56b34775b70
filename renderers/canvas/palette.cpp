#include "renderers/canvas/palette.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

namespace vedette::canvas {
namespace {

using Shade = Tally::Shade;

constexpr std::size_t cube_cells = std::size_t{1} << 18U;
constexpr Pixel colour_bits = 0xffffff;

std::size_t cube_cell(Pixel colour) {
    return (colour >> 6U & 0x3f000U) | (colour >> 4U & 0xfc0U) | (colour >> 2U & 0x3fU);
}

/// Lightness, warmth and greenness. The last two count for more, since a wrong hue shows where a wrong shade does not.
using Axes = std::array<int, 3>;

Axes axes_of(Pixel colour) {
    const auto red = static_cast<int>(colour >> 16U & 0xffU);
    const auto green = static_cast<int>(colour >> 8U & 0xffU);
    const auto blue = static_cast<int>(colour & 0xffU);
    return {(2 * red + 5 * green + blue) / 4, 2 * (red - blue), 2 * (2 * green - red - blue)};
}

struct Sample {
    Shade shade;
    Axes axes{};
};

/// Some shades that will share a colour.
struct ShadeBox {
    std::span<Sample> samples;
    /// The axis along which they differ most, their mean on it, and by how much they differ.
    std::size_t widest = 0;
    double mean = 0;
    double spread = 0;
};

ShadeBox box_of(std::span<Sample> samples) {
    ShadeBox box{samples};
    for (std::size_t axis = 0; axis < 3 && samples.size() > 1; ++axis) {
        double weight = 0;
        double sum = 0;
        double squares = 0;
        for (const auto& [shade, axes] : samples) {
            const double value = axes[axis];
            weight += shade.weight;
            sum += shade.weight * value;
            squares += shade.weight * value * value;
        }
        if (const double spread = squares - (sum * sum / weight); spread > box.spread) {
            box = {samples, axis, sum / weight, spread};
        }
    }
    return box;
}

/// The mean; but where one shade makes a flat field, that shade, since a field shows the smallest error.
Pixel colour_of(const ShadeBox& box) {
    constexpr std::uint32_t flat_run = 40;
    const Shade& commonest =
        std::ranges::max_element(box.samples, {}, [](const Sample& each) { return each.shade.weight; })->shade;
    if (commonest.longest_run >= flat_run) {
        return commonest.colour;
    }
    Pixel mean = 0;
    for (const unsigned shift : {16U, 8U, 0U}) {
        double weight = 0;
        double sum = 0;
        for (const auto& [shade, axes] : box.samples) {
            weight += shade.weight;
            sum += shade.weight * (shade.colour >> shift & 0xffU);
        }
        mean |= static_cast<Pixel>(std::lround(sum / weight)) << shift;
    }
    return mean;
}

/// Median cut: the box that has most error in it is halved, until there are enough.
std::vector<Pixel> colours_for(const std::vector<Shade>& shades, std::size_t most) {
    std::vector<Sample> samples;
    samples.reserve(shades.size());
    for (const Shade& shade : shades) {
        // The root, or the paper would take colours that the counters need.
        samples.push_back({{shade.colour, shade.longest_run, std::sqrt(shade.weight)}, axes_of(shade.colour)});
    }
    std::vector<ShadeBox> boxes{box_of(samples)};
    while (boxes.size() < most) {
        ShadeBox& box = *std::ranges::max_element(boxes, {}, &ShadeBox::spread);
        const auto upper =
            std::ranges::partition(box.samples, [&](const Sample& each) { return each.axes[box.widest] <= box.mean; });
        if (upper.empty() || upper.size() == box.samples.size()) {
            break;
        }
        box = box_of(box.samples.first(box.samples.size() - upper.size()));
        boxes.push_back(box_of(upper));
    }
    std::vector<Pixel> colours;
    std::ranges::transform(boxes, std::back_inserter(colours), colour_of);
    return colours;
}

/// Most of a map is flat, so pixels are taken so many at a time where they are all one.
constexpr std::size_t stride = 8;

bool is_flat_stride(const std::uint8_t* indices) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, indices, stride);
    return eight == std::rotl(eight, 8);
}

std::array<Pixel, 256> colour_table(const Paletted& picture) {
    std::array<Pixel, 256> colours{};
    std::ranges::copy(picture.colours, colours.begin());
    return colours;
}

bool is_unchanged_stride(const Pixel* now, const std::uint8_t* before, const Pixel* colours) {
    Pixel change = 0;
    if (is_flat_stride(before)) {
        const Pixel flat = colours[*before];
        for (std::size_t at = 0; at < stride; ++at) {
            change |= now[at] ^ flat;
        }
    } else {
        for (std::size_t at = 0; at < stride; ++at) {
            change |= now[at] ^ colours[before[at]];
        }
    }
    return (change & colour_bits) == 0;
}

/// Pixels of one colour, side by side.
struct Run {
    std::uint32_t start = 0;
    std::uint32_t length = 0;
};

/// Those that begin where a pixel is not as it is `under` them.
std::vector<Run> new_runs(std::span<const Pixel> pixels, const Paletted& under) {
    const std::array<Pixel, 256> table = colour_table(under);
    const std::size_t covered = std::min(pixels.size(), under.indices.size());
    const Pixel* const now = pixels.data();
    const Pixel* const colours = table.data();
    const std::uint8_t* const before = under.indices.data();
    std::vector<Run> runs;
    runs.reserve(pixels.size() / 4);
    for (std::size_t at = 0, end = pixels.size(); at < end;) {
        while (at + stride <= covered && is_unchanged_stride(now + at, before + at, colours)) {
            at += stride;
        }
        for (const std::size_t stop = std::min(at + stride, end); at < stop;) {
            const std::size_t start = at++;
            if (start < covered && (now[start] & colour_bits) == colours[before[start]]) {
                continue;
            }
            while (at < end && now[at] == now[start]) {
                ++at;
            }
            runs.push_back({static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(at - start)});
        }
    }
    return runs;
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
    // The eye sees a wrong colour in a field, and not on the edge of a line.
    const double breadth = std::min(run, 10U);
    shade.weight += run * breadth * breadth;
    if (run > shade.longest_run) {
        shade.colour = colour;
        shade.longest_run = run;
    }
}

Palette::Palette(const Tally& tally, std::size_t most, std::vector<Pixel> given)
    : colours_(std::move(given)), known_(cube_cells, -1) {
    if (!tally.shades().empty() && colours_.size() < most) {
        std::ranges::copy(colours_for(tally.shades(), most - colours_.size()), std::back_inserter(colours_));
    }
    for (const Pixel colour : colours_) {
        by_lightness_.emplace_back(axes_of(colour), static_cast<std::uint8_t>(by_lightness_.size()));
    }
    std::ranges::sort(by_lightness_);
    // Each shade is judged by its own colour, and not by the first pixel of it that is asked about.
    for (const Shade& shade : tally.shades()) {
        nearest(shade.colour);
    }
}

std::uint8_t Palette::nearest(Pixel colour) {
    std::int16_t& known = known_[cube_cell(colour)];
    if (known < 0) {
        known = search(colour);
    }
    return static_cast<std::uint8_t>(known);
}

/// Outwards from the colour's own lightness, for as long as lightness alone leaves room for a nearer one.
std::uint8_t Palette::search(Pixel colour) const {
    const Axes wanted = axes_of(colour);
    int least = std::numeric_limits<int>::max();
    std::uint8_t best = 0;
    const auto is_too_far = [&](const auto& entry) {
        const auto squared = [&](std::size_t axis) {
            return (wanted[axis] - entry.first[axis]) * (wanted[axis] - entry.first[axis]);
        };
        if (const int distance = squared(0) + squared(1) + squared(2); distance < least) {
            least = distance;
            best = entry.second;
        }
        return squared(0) > least;
    };
    const auto middle =
        std::ranges::lower_bound(by_lightness_, wanted[0], {}, [](const auto& entry) { return entry.first[0]; });
    for (auto above = middle; above != by_lightness_.end() && !is_too_far(*above);) {
        ++above;
    }
    for (auto below = middle; below != by_lightness_.begin() && !is_too_far(*(below - 1));) {
        --below;
    }
    return best;
}

void spell_out(const Paletted& picture, std::span<Pixel> pixels) {
    const std::array<Pixel, 256> table = colour_table(picture);
    const Pixel* const colours = table.data();
    const std::uint8_t* const indices = picture.indices.data();
    Pixel* const out = pixels.data();
    for (std::size_t at = 0, end = pixels.size(); at < end;) {
        if (at + stride <= end && is_flat_stride(indices + at)) {
            std::fill_n(out + at, stride, Pixel{colours[indices[at]]});
            at += stride;
            continue;
        }
        for (const std::size_t stop = std::min(at + stride, end); at < stop; ++at) {
            out[at] = colours[indices[at]];
        }
    }
}

Paletted reduced(std::span<const Pixel> pixels, std::size_t width, std::size_t most, const Paletted& under) {
    const std::vector<Run> runs = new_runs(pixels, under);
    Tally tally;
    for (const auto& [start, length] : runs) {
        tally.add(pixels[start] & colour_bits, length);
    }
    Palette palette(tally, most, under.colours);
    Paletted picture{width, palette.colours()};
    picture.indices.reserve(std::max(pixels.size(), under.indices.size()));
    picture.indices = under.indices;
    picture.indices.resize(pixels.size());
    for (const auto& [start, length] : runs) {
        std::fill_n(&picture.indices[start], length, palette.nearest(pixels[start]));
    }
    return picture;
}

} // namespace vedette::canvas
