#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/support/files.hpp"

#include <cstdint>
#include <map>

namespace vedette::intake {

/// The rest of a tile's number says how it is flipped.
inline constexpr std::uint32_t tile_number_bits = 0x0fff'ffffU;

/// One of the sets that a Tiled map takes its tiles from.
struct TileSet {
    /// The map's number for its first tile.
    int first = 1;
    int tile_width = 0;
    int tile_height = 0;
    int margin = 0;
    int spacing = 0;
    int offset_x = 0;
    int offset_y = 0;
    /// The picture that they are cut from, if it could be read.
    std::string sheet;
    /// What is said of each tile, by its number in the set: its class, its properties and its terrain's name.
    std::map<int, std::string> words;
    /// The sheet's colour that is not drawn, as 0xRRGGBB.
    std::optional<std::uint32_t> transparent;
    /// The point of a tile that an object's x and y give: "bottomleft", "center".
    std::string alignment;
};

/// Those of a map, or of a template, whose pictures are not read. In order of their first tiles. A set or a picture
/// that cannot be read is a warning.
std::vector<TileSet> tile_sets_of(const xml::Node& map, const Path& file, Diagnostics& diagnostics);

/// Null for the number of no tile.
const TileSet* set_of_tile(const std::vector<TileSet>& sets, int number);

/// A number as Tiled writes it, such as 12.5 or 7.1e-15; and 0 if it is anything else, or beyond any map.
double pixels_in(const std::string& text);

/// An attribute as a whole number from -most to most, and 0 if it is anything else.
int number_of(const xml::Node& element, std::string_view attribute, int most = 99'999);

/// An element's class and the values of its properties, or the names of those that are true.
std::string words_of(const xml::Node& element);

} // namespace vedette::intake
