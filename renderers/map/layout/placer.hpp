#pragma once

#include "renderers/map/layout/ground.hpp"

namespace vedette::map {

struct Spot {
    Point at;
    double cost = forbidden;
};

/// Finds room on the ground for one day's symbols, one after another.
class Placer {
public:
    explicit Placer(const Ground& ground) : ground_(ground) {}

    /// The best place near `wanted` for a symbol that covers `box` about its own position; its cost is `forbidden` if
    /// there is none. `shyness` is how much it minds covering roads, rivers and arrows.
    Spot find(const Rect& box, Point wanted, double shyness) const;

    bool is_taken(const Rect& box) const { return taken_.cost_of(box) == forbidden; }
    void take(const Rect& box) { taken_.add(box); }
    void prefer_clear(const Line& line, double width) { taken_.add_line(resampled(line, width), width, 0.6); }

private:
    const Ground& ground_;
    Obstacles taken_;
};

} // namespace vedette::map
