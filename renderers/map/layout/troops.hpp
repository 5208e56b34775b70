#pragma once

#include "renderers/map/layout/figures.hpp"
#include "renderers/map/layout/ground.hpp"

namespace vedette::map {

/// One of the scene's things, and where it is drawn.
template <typename Thing>
struct Placed {
    Thing thing;
    Point at;
    double unit = 1;
    Rect box;
};

struct PlacedCounter : Placed<Counter> {
    CounterFigure figure;
};

/// One marker stands for all the day's battles on one spot.
struct PlacedBattle : Placed<Battle> {
    int count = 1;
};

/// A line in a side's colour: a march, a column, or a route.
struct Trail {
    Line line;
    Livery livery;
    bool headless = false; ///< A march that runs into another, or ends under other troops.
};

struct PlacedErrand {
    Trail trail;
    ErrandKind kind = ErrandKind::scout;
};

/// A line from a symbol that has stepped aside, to a dot in its cell.
struct Tie {
    Line line;
    Livery livery;
    bool astray = false; ///< The symbol would seem to be somewhere else, so the tie is made to stand out.
};

/// Some cells, to be tinted and drawn round.
struct Region {
    std::vector<Line> outlines;
    std::vector<Point> points; ///< The cells that have no outlines.
    double pitch = 0;
    Colour colour;
};

struct PlacedHeat {
    std::string meaning;
    Region region;
};

struct PlacedTerritory {
    std::string meaning;
    Livery livery;
    Region region;
};

/// A scene laid out on the ground, in pixels. What is off the sheet is left out.
struct Troops {
    std::vector<PlacedCounter> counters;
    std::vector<Placed<Headquarters>> headquarters;
    std::vector<Placed<Depot>> depots;
    std::vector<Placed<Objective>> objectives;
    std::vector<PlacedBattle> battles;
    std::vector<PlacedCrossing> crossings;
    std::vector<Trail> marches;
    std::vector<Trail> retreats;
    std::vector<Trail> columns;
    std::vector<PlacedErrand> errands;
    std::vector<Tie> ties;
    std::vector<Trail> held_hexes; ///< A line just inside each hex that has troops.
    std::vector<Trail> open_routes;
    std::vector<Trail> cut_routes;
    std::vector<Region> tables;
    std::vector<Region> reaches;
    std::vector<PlacedHeat> heat;
    std::vector<PlacedTerritory> territories;
    std::vector<Name> references; ///< Those of the ground that nothing covers.
    int left_out = 0;             ///< The counters, flags, depots and battles that are on the sheet but found no room.
};

Troops lay_out_troops(const Scene& scene, const Ground& ground);

} // namespace vedette::map
