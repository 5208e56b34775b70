#pragma once

#include "renderers/canvas/canvas.hpp"

namespace vedette::map {

using canvas::Canvas;
using canvas::Colour;
using canvas::Path;

/// The land keeps to these quiet colours, so that the troops own the strong ones.
namespace inks {
constexpr Colour paper = canvas::rgb(0xf6efdc);
constexpr Colour margin = canvas::rgb(0xfbf7ea);
constexpr Colour black = canvas::rgb(0x2f271c);
constexpr Colour sepia = canvas::rgb(0x7a5a34);
constexpr Colour white = canvas::rgb(0xfffdf6);
constexpr Colour water = canvas::rgb(0xb4d2e0);
constexpr Colour bank = canvas::rgb(0x4d7f9c);
constexpr Colour water_name = canvas::rgb(0x2d6080);
constexpr Colour gold = canvas::rgb(0xf4c542);
constexpr Colour brick = canvas::rgb(0xc9805a);
} // namespace inks

/// Fills a shape and draws round it.
inline void fill_and_edge(Canvas& canvas, const Path& shape, Colour fill, Colour edge, double width) {
    canvas.fill(shape, fill);
    canvas.stroke(shape, {edge, width});
}

/// The baseline that centres a line of text on a height.
inline double baseline_for(double middle, const canvas::Font& font) {
    return middle + 0.29 * font.size;
}

} // namespace vedette::map
