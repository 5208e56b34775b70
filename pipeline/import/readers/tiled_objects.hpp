#pragma once

#include "pipeline/import/readers/shapes.hpp"
#include "pipeline/import/readers/tile_sets.hpp"

namespace vedette::intake {

/// An object of a Tiled map, as Tiled shows it.
struct TiledObject {
    /// A spot is a point, a tile or a text. A box is a rectangle or an ellipse.
    enum class Shape { spot, box, polyline, polygon };

    std::string name;
    /// Its class and properties, and those of its tile.
    std::string words;
    bool is_hidden = false;
    Shape shape = Shape::spot;
    /// In its layer's pixels, after it is turned.
    Coordinates middle;
    /// The same, for its line or outline.
    Polyline points;
};

/// Completes objects from their templates and tiles.
class TiledObjects {
public:
    TiledObjects(Path map_file, const std::vector<TileSet>& sets, Diagnostics& diagnostics)
        : map_file_(std::move(map_file)), sets_(sets), diagnostics_(diagnostics) {}

    TiledObject read(const xml::Node& element);

private:
    struct Template {
        xml::Node object;
        std::vector<TileSet> sets;
    };
    const Template& template_of(const xml::Node& element);

    Path map_file_;
    const std::vector<TileSet>& sets_;
    Diagnostics& diagnostics_;
    std::map<Path, Template> templates_;
};

} // namespace vedette::intake
