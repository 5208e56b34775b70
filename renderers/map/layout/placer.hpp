#pragma once

#include "renderers/map/layout/ground.hpp"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace vedette::map {

/// What a symbol, or a stack of them, needs of the ground. Its box and middles are about its own position.
struct Footprint {
    Rect box;
    /// It is at home when all of these are in its cell.
    std::vector<Point> middles;
    /// How much it minds covering roads, rivers and arrows. More than zero.
    double shyness = 1;
    /// How much it minds being away from home, and again for each middle that is.
    double homesickness = 0;
};

struct Spot {
    Point at;
    double cost = forbidden;
    bool at_home = false;
};

/// Finds room on the ground for one day's symbols, one after another.
class Placer {
public:
    /// The centres of the `occupied` cells are kept clear of other cells' symbols, so that a tie can always end there.
    Placer(const Ground& ground, const std::set<CellIndex>& occupied);

    /// The best place for one of a cell's symbols, clear of `besides`. Its cost is `forbidden` if none is under
    /// `limit`.
    Spot find(const Footprint& footprint, CellIndex cell, double limit = forbidden, const Rect& besides = {});
    /// The same for a symbol that belongs to no cell.
    Spot find_near(const Footprint& footprint, Point wanted) const;

    /// Takes the ground for a symbol.
    void settle(const Rect& box);
    /// The same for a cell's counters, to which its later symbols may be tied.
    void settle_counters(const Rect& box, CellIndex cell);
    /// A line from the edge of a symbol at `at` to its cell's centre, or to any counter of that cell on the way.
    Line tie(const Rect& box, Point at, CellIndex cell) const;
    void keep_tie_clear(const Line& tie);

    bool is_taken(const Rect& box) const { return taken_.barrier_under(box).has_value(); }
    void take(const Rect& box) { taken_.add(box); }
    void prefer_clear(const Line& line, double width, double cost) {
        taken_.add_line(resampled(line, width), width, cost);
    }

private:
    struct Search {
        const Footprint& footprint;
        Point wanted;
        std::optional<CellIndex> cell;
        Rect besides;
        double furthest = forbidden;
    };

    Spot search(const Search& search, double limit) const;
    std::optional<Rect> barrier_under(const Rect& box) const;
    /// For a spot that nothing bars. `cost` is what it has run up already. It may give up once that reaches `limit`.
    Spot judge(const Search& search, Point at, double cost, double limit) const;
    double cost_of_tie(const Line& tie, double enough) const;
    /// How many of its middles would not be in the cell.
    int strays(const Footprint& footprint, Point at, CellIndex cell) const;
    Rect pin_of(CellIndex cell) const;
    Rect claim_of(CellIndex cell) const;

    const Ground& ground_;
    Obstacles taken_;
    Obstacles pins_;    ///< The centres of the occupied cells.
    Obstacles claims_;  ///< The bulk of each.
    Obstacles legible_; ///< What a tie should not cross.
    std::multimap<CellIndex, Rect> counters_;
    /// The area of the smallest box that found no room anywhere. One as large is tried only near its own cell.
    double roomless_ = forbidden;
};

} // namespace vedette::map
