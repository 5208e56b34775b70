#pragma once

#include "renderers/canvas/colour.hpp"
#include "renderers/canvas/shapes.hpp"
#include "terrain/terrain.hpp"

#include <optional>
#include <string>
#include <vector>

/// Plans of a wargames table. Every point and length is in inches, east and south from its north-west corner.
namespace vedette::plan {

using canvas::Point;

struct Board {
    Point centre;
    /// Empty where the map has no grid.
    std::vector<Point> outline;
    std::string label;
};

struct Scenery {
    Terrain ground = Terrain::hills;
    Point at;
    double radius = 0;
    std::string name;
};

struct Line {
    Point from;
    Point to;
};

struct Crossing {
    Point at;
    bool ford = false;
};

struct Objective {
    Point at;
    /// Within which it is held.
    double radius = 0;
    std::string letter;
    /// The side that alone has troops there.
    std::optional<std::size_t> holder;
};

struct Side {
    std::string name;
    canvas::Colour colour;
    /// Its blocks are white with a coloured edge, so that the sides differ in grey print.
    bool wears_white = false;
};

enum class Arm { infantry, cavalry, artillery };
enum class State { steady, in_square, shaken, routed };

/// A brigade.
struct Block {
    std::size_t side = 0;
    Arm arm = Arm::infantry;
    Point at;
    /// Any point straight ahead of it.
    Point faces;
    std::string label;
    int casualties = 0;
    State state = State::steady;
};

struct General {
    std::size_t side = 0;
    Point at;
    std::string name;
    bool chief = false;
};

/// The way by which a corps will come on.
struct Arrow {
    std::size_t side = 0;
    Point from;
    Point to;
    std::string label;
};

struct Plan {
    std::string title;
    double size = 72;
    /// The part to draw, if not the whole table.
    std::optional<canvas::Rect> window;
    std::vector<Board> boards;
    std::vector<Scenery> scenery;
    std::vector<Line> roads;
    std::vector<Line> rivers;
    std::string river_name;
    std::vector<Crossing> crossings;
    std::vector<Objective> objectives;
    std::vector<Side> sides;
    std::vector<Block> blocks;
    std::vector<General> generals;
    std::vector<Arrow> arrows;
};

/// The bytes of a PNG file, with rulers in inches and a key to what is on it.
std::string png_of(const Plan& plan);

} // namespace vedette::plan
