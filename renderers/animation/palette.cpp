#include "renderers/animation/palette.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::animation {
namespace {

using Rgb = Palette::Rgb;

constexpr std::size_t most_colours = 255;
constexpr std::size_t cells = std::size_t{1} << 18U;

/// Six bits of each primary.
std::size_t cell_of(const Rgb& colour) {
    return (std::size_t{colour[0]} / 4 * 64 + colour[1] / 4) * 64 + colour[2] / 4;
}

struct Shade {
    Rgb colour{};
    double weight = 0;
};

struct Box {
    std::vector<Shade> shades;
    Rgb mean{};
    /// The primary in which its shades differ most, and by how much.
    std::size_t widest = 0;
    double spread = 0;
};

Box box_of(std::vector<Shade> shades) {
    Box box{std::move(shades)};
    for (std::size_t primary = 0; primary < 3; ++primary) {
        double weight = 0;
        double sum = 0;
        double squares = 0;
        for (const Shade& shade : box.shades) {
            const double value = shade.colour.at(primary);
            weight += shade.weight;
            sum += shade.weight * value;
            squares += shade.weight * value * value;
        }
        box.mean.at(primary) = static_cast<std::uint8_t>(std::lround(sum / weight));
        if (const double spread = squares - sum * sum / weight; box.shades.size() > 1 && spread > box.spread) {
            box.spread = spread;
            box.widest = primary;
        }
    }
    return box;
}

std::vector<Shade> shades_in(const std::vector<picture::Pixels>& samples) {
    std::vector<Shade> shades(cells);
    for (const picture::Pixels& sample : samples) {
        for (std::size_t at = 0; at < sample.rgb.size(); at += 3) {
            const Rgb colour{sample.rgb[at], sample.rgb[at + 1], sample.rgb[at + 2]};
            Shade& shade = shades[cell_of(colour)];
            shade = {colour, shade.weight + 1};
        }
    }
    std::erase_if(shades, [](const Shade& shade) { return shade.weight == 0; });
    // Or the paper would take colours that the counters need.
    for (Shade& shade : shades) {
        shade.weight = std::sqrt(shade.weight);
    }
    return shades;
}

} // namespace

Palette::Palette(const std::vector<picture::Pixels>& samples) : known_(cells, -1) {
    std::vector<Box> boxes{box_of(shades_in(samples))};
    while (boxes.size() < most_colours) {
        Box& box = *std::ranges::max_element(boxes, {}, &Box::spread);
        if (box.spread <= 0) {
            break;
        }
        const auto value = [&](const Shade& shade) { return shade.colour.at(box.widest); };
        std::ranges::stable_sort(box.shades, {}, value);
        const auto middle = std::clamp(std::ranges::upper_bound(box.shades, box.mean.at(box.widest), {}, value),
                                       box.shades.begin() + 1, box.shades.end() - 1);
        Box upper = box_of({middle, box.shades.end()});
        box = box_of({box.shades.begin(), middle});
        boxes.push_back(std::move(upper));
    }
    std::ranges::transform(boxes, std::back_inserter(colours_), &Box::mean);
}

std::uint8_t Palette::nearest(const Rgb& colour) {
    std::int16_t& known = known_[cell_of(colour)];
    if (known < 0) {
        const auto distance = [&](const Rgb& other) {
            const auto apart = [&](std::size_t primary) { return colour.at(primary) - other.at(primary); };
            return apart(0) * apart(0) + apart(1) * apart(1) + apart(2) * apart(2);
        };
        known = static_cast<std::int16_t>(std::ranges::min_element(colours_, {}, distance) - colours_.begin());
    }
    return static_cast<std::uint8_t>(known);
}

} // namespace vedette::animation
