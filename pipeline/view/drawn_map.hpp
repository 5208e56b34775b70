#pragma once

#include "pipeline/model/keys.hpp"

#include <string>
#include <vector>

namespace vedette {

/// One audience's map, and where things are on it. All measures are in pixels from the picture's top left corner.
struct DrawnMap {
    struct Pixel {
        double x = 0;
        double y = 0;
    };

    struct Box {
        double x = 0;
        double y = 0;
        double width = 0;
        double height = 0;
    };

    struct PlaceShape {
        Place place;
        Pixel centre;
        /// Clockwise; empty where the map has no grid.
        std::vector<Pixel> outline;
    };

    /// A counter or a headquarters's flag, of a piece that is known in full or from a sighting.
    struct Counter {
        PieceKey piece;
        /// Where the audience takes it to be. On a crowded map its box may stand outside that place.
        Place at;
        Box box;
    };

    /// The bytes of a PNG file.
    std::string png;
    int width = 0;
    int height = 0;
    /// Every place, in order of number.
    std::vector<PlaceShape> places;
    /// Those that are drawn, and no others.
    std::vector<Counter> counters;
};

} // namespace vedette
