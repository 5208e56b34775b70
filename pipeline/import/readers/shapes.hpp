#pragma once

#include "pipeline/import/readers/choices.hpp"

#include <memory>
#include <optional>
#include <utility>
#include <vector>

// The importer's plane geometry, which GEOS does. Nothing else includes that library.

namespace vedette::intake {

using Polyline = std::vector<Coordinates>;
/// An outline, and then its holes. Each has four points or more, and ends where it began.
using Rings = std::vector<Polyline>;
/// Two indexes into a list of points.
using Link = std::pair<std::size_t, std::size_t>;

/// Measures in miles, among coordinates whose units are `scale` miles across and down.
struct Tape {
    Coordinates scale{1, 1};

    double between(Coordinates a, Coordinates b) const;
    /// How far along a line it comes nearest to a point.
    double along(const Polyline& line, Coordinates point) const;
    /// Without the points that are less than `tolerance` out of line.
    Polyline straightened(const Polyline& line, double tolerance) const;
    /// Wider by so many miles on every side.
    Box grown(const Box& box, double miles) const;
    /// The sides of the points' Delaunay triangles, in order. A point that is given again is linked to its first alone.
    std::vector<Link> triangulated(const Polyline& points) const;
};

Box box_round(const Polyline& points);
bool runs_anticlockwise(const Polyline& ring);

/// The stretches of a line that are in the box, cut at its edges.
std::vector<Polyline> clipped(const Polyline& line, const Box& box);
/// The same for an area. One that crosses itself is kept whole, if it may touch the box.
std::vector<Rings> clipped(const Rings& area, const Box& box);

/// Finds shapes by where they are, and gives their places in the list that it was made from. It is for one thread.
class ShapeIndex {
public:
    static ShapeIndex of_points(const Polyline& points, const Tape& tape);
    static ShapeIndex of_lines(const std::vector<Polyline>& lines, const Tape& tape);
    static ShapeIndex of_areas(const std::vector<Rings>& areas);

    struct Found {
        std::size_t index = 0;
        double miles = 0;
    };
    /// Those within so many miles of a line or a single point, in their order.
    std::vector<Found> near(const Polyline& line, double miles) const;
    /// Nothing, if there are no shapes.
    std::optional<Found> nearest(Coordinates point) const;
    /// Whether the point is in any of the areas.
    bool covers(Coordinates point) const;

    struct Passed {
        double along = 0;
        std::size_t index = 0;

        auto operator<=>(const Passed&) const = default;
    };
    /// The points that a line passes within so many miles of, by how far along it comes nearest to each.
    std::vector<Passed> passed_by(const Polyline& line, double miles) const;

private:
    struct Tree;
    explicit ShapeIndex(std::shared_ptr<Tree> tree) : tree_(std::move(tree)) {}

    std::shared_ptr<Tree> tree_;
};

} // namespace vedette::intake
