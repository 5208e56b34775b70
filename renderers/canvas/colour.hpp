#pragma once

#include <optional>
#include <string_view>

namespace vedette::canvas {

/// Each part runs from 0 to 1.
struct Colour {
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 1;

    constexpr Colour with_alpha(double opacity) const { return {red, green, blue, opacity}; }

    bool operator==(const Colour&) const = default;
};

/// rgb(0x1f4e9c)
constexpr Colour rgb(unsigned hex) {
    return {(hex >> 16U & 255U) / 255.0, (hex >> 8U & 255U) / 255.0, (hex & 255U) / 255.0};
}

/// `share` 0 gives `from`, and 1 gives `to`.
constexpr Colour mix(Colour from, Colour to, double share) {
    const auto part = [share](double a, double b) { return a + (b - a) * share; };
    return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue), part(from.alpha, to.alpha)};
}

/// The grey that it prints as, from 0 (black) to 1 (white).
constexpr double lightness(Colour colour) {
    return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
}

/// Reads "#1f4e9c", "#f80" or a CSS name such as "navy".
std::optional<Colour> parse_colour(std::string_view text);

} // namespace vedette::canvas
