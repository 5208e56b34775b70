#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/support/files.hpp"

#include <map>

namespace vedette::intake {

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
};

/// In order of their first tiles. A set or a picture that cannot be read is a warning.
std::vector<TileSet> tile_sets_of(const xml::Node& map, const Path& file, Diagnostics& diagnostics);

/// An attribute as a whole number from -most to most, and 0 if it is anything else.
int number_of(const xml::Node& element, std::string_view attribute, int most = 99'999);

/// An element's class and the values of its properties, or the names of those that are true.
std::string words_of(const xml::Node& element);

} // namespace vedette::intake
