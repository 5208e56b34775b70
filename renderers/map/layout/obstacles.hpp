#pragma once

#include "renderers/canvas/shapes.hpp"

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace vedette::map {

/// The cost of covering something that must never be covered.
constexpr double forbidden = std::numeric_limits<double>::infinity();

/// What is on the sheet already, and how much it would matter to cover it.
class Obstacles {
public:
    /// `cost` is for each square pixel covered.
    void add(const canvas::Rect& box, double cost = forbidden);
    /// Adds a band along a line whose points are no further apart than its width.
    void add_line(const std::vector<canvas::Point>& line, double width, double cost);

    double cost_of(const canvas::Rect& box) const { return barrier_under(box) ? forbidden : toll_of(box); }
    /// One of the forbidden boxes that it covers.
    std::optional<canvas::Rect> barrier_under(const canvas::Rect& box) const;
    /// The cost of all else that it covers. The sum stops short once it is over `enough`.
    double toll_of(const canvas::Rect& box, double enough = forbidden) const;
    /// Fills `tolls` with the toll of the box where it is, then a `step` further on, and so on.
    void tolls_along(const canvas::Rect& box, canvas::Point step, std::span<double> tolls) const;

private:
    struct Obstacle {
        double left = 0;
        double top = 0;
        double right = 0;
        double bottom = 0;
        double cost = 0;
        /// Of the first bucket that it is in.
        std::size_t row = 0;
        std::size_t column = 0;
    };
    /// Rows of square buckets. An obstacle is in each bucket that it touches.
    using Buckets = std::vector<std::vector<std::vector<Obstacle>>>;

    /// Calls `visit` once with each obstacle that the box overlaps, and the area they share, until it returns false.
    template <typename Visit>
    static void visit_under(const Buckets& buckets, const canvas::Rect& box, Visit visit);

    Buckets barriers_;
    Buckets tolls_;
};

} // namespace vedette::map
