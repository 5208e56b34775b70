#pragma once

#include "renderers/map/layout/obstacles.hpp"
#include "renderers/map/lines.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace vedette::plan {

using canvas::Point;
using canvas::Rect;

/// A rectangle that may be turned, in pixels.
struct Footprint {
    Point centre;
    double width = 0;
    double depth = 0;
    /// Of length 1, along its depth.
    Point ahead{0, -1};

    Footprint at(Point place) const { return {place, width, depth, ahead}; }
    /// How far it reaches from its centre along a direction of length 1.
    double reach(Point way) const;
    Rect bounds() const { return Rect::around(centre, 2 * reach({1, 0}), 2 * reach({0, 1})); }
};

/// The shortest move that takes `one` clear of `other`; nothing if it is clear.
std::optional<Point> way_out(const Footprint& one, const Footprint& other);

/// How to look for room round a point.
struct Search {
    /// Its edge keeps this far off, and it must be upright. With nothing, it may lie on the point.
    std::optional<double> clearance;
    double furthest = 2000;
    /// How much it minds covering lines.
    double shyness = 1;
    /// If there is one, the places that it may have.
    std::function<bool(Point)> allows;
};

/// Keeps account of what is on the plan, to find room for more.
class Room {
public:
    explicit Room(const Rect& area) : area_(area) {}

    bool is_free(const Footprint& footprint) const;
    /// How much of the lines and towns it would cover.
    double clutter_under(const Footprint& footprint) const { return clutter_.cost_of(footprint.bounds()); }
    /// The best free place near the footprint's own; above it, other things being equal.
    std::optional<Footprint> find(const Footprint& wanted, const Search& search) const;

    void take(const Footprint& footprint) { taken_.push_back(footprint); }
    /// `cost` is for each square pixel.
    void prefer_clear(const Rect& box, double cost) { clutter_.add(box, cost); }
    void prefer_clear(const map::Line& line, double width, double cost);

private:
    Rect area_;
    std::vector<Footprint> taken_;
    map::Obstacles clutter_;
};

} // namespace vedette::plan
