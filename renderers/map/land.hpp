#pragma once

#include "renderers/canvas/shapes.hpp"

#include <string>
#include <vector>

namespace vedette::map {

using canvas::Point;
using canvas::Rect;

/// An index into Land::cells.
using CellIndex = std::size_t;

enum class Cover { open, woods, hills, farms, broken, marsh };

struct Cell {
    Point centre;
    std::vector<Point> outline; ///< Empty for a place that is only a point.
    Cover cover = Cover::open;
    std::string reference; ///< Printed in the cell, for maps that rulers would not serve.
};

/// The name of a column or row, printed in the margin.
struct RulerMark {
    double at = 0;
    std::string text;
};

/// One step of road between neighbouring cells.
struct Road {
    CellIndex from = 0;
    CellIndex to = 0;
    bool main = false;
};

/// One straight piece of a river.
struct Reach {
    Point from;
    Point to;
};

struct River {
    std::string name;
    std::vector<Reach> reaches; ///< In any order, and either way round; they are joined where their ends meet.
    bool navigable = false;
};

enum class CrossingKind { bridge, ford, broken_bridge };

/// Where the step between two cells goes over a river.
struct Crossing {
    CellIndex from = 0;
    CellIndex to = 0;
    CrossingKind kind = CrossingKind::bridge;
};

enum class TownSize { village, town, city };

struct Town {
    std::string name;
    CellIndex cell = 0;
    TownSize size = TownSize::town;
    bool walled = false;
};

/// What stays the same from day to day, and for every audience. Points are in miles, east and south.
struct Land {
    std::vector<Cell> cells;
    double pitch = 5; ///< Miles between the centres of neighbouring cells.
    std::vector<RulerMark> columns;
    std::vector<RulerMark> rows;
    std::vector<Road> roads;
    std::vector<River> rivers;
    std::vector<Crossing> crossings;
    std::vector<Town> towns;
};

} // namespace vedette::map
