#pragma once

#include "renderers/map/lines.hpp"

#include <functional>

namespace vedette::map {

/// A quantity, such as height, known on a lattice over part of the sheet. It is 0 beyond.
class Field {
public:
    Field(const Rect& area, double step);

    double at(Point point) const;
    /// The direction of steepest rise, with the rise per pixel as its length.
    Point slope(Point point) const;

    /// Adds a round swell that is 1 at `centre` and falls smoothly to nothing at `radius`.
    void add_swell(Point centre, double radius);
    /// A field of the same shape, made from each lattice point and its value here.
    Field mapped(const std::function<double(Point, double)>& rule) const;
    Field blurred(int passes) const;
    /// How many pixels each point lies inside the region that is above `level`.
    Field depth_inside(double level) const;

    /// The region above `level`, to fill or clip by.
    canvas::Path above(double level) const;
    /// The edge of that region, in short pieces.
    std::vector<std::pair<Point, Point>> contour(double level) const;

private:
    struct Square {
        std::vector<Point> inside;
        std::vector<Point> cuts;
    };
    Square square(int column, int row, double level) const;
    /// How many of its corners are above the level, for each square of a row and one beyond. No level is below 0.
    std::vector<std::uint8_t> corners_above(int row, double level) const;
    Point position(int column, int row) const;
    std::size_t index(int column, int row) const;
    double value(int column, int row) const;

    Point origin_;
    double step_;
    int columns_;
    int rows_;
    std::vector<double> values_;
};

} // namespace vedette::map
