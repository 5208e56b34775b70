#pragma once

#include "pipeline/model/keys.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// A point on the map, x to the east and y to the south. Neighbouring places are about `step` apart.
struct Point {
    static constexpr int step = 1000;

    int x = 0;
    int y = 0;

    auto operator<=>(const Point&) const = default;
};

inline long distance_squared(Point a, Point b) {
    const long across = a.x - b.x;
    const long down = a.y - b.y;
    return across * across + down * down;
}

/// A letter or number in the margin, and how far along it stands.
struct RulerMark {
    std::string text;
    int at = 0;
};

struct Rulers {
    std::vector<RulerMark> columns;
    std::vector<RulerMark> rows;
};

/// Where a place lies on the road or river between two towns.
struct Milestone {
    Place from;
    Place to;
    int miles_gone = 0;
    int miles_left = 0;
    bool afloat = false;
};

/// The shape of a map: squares, hexes, or towns and roads. No other code asks which.
class Geometry {
public:
    virtual ~Geometry() = default;

    /// How many places there are.
    virtual int size() const = 0;
    /// "square", "hex"; and its plural.
    virtual std::string_view noun() const = 0;
    virtual std::string_view nouns() const = 0;

    /// The reference by which people know a place: "H5", "Wurzen", "Meißen-Wurzen mile 24".
    virtual std::string name(Place place) const = 0;
    /// The reference by which the journal knows it, which `find` reads however its towns are renamed.
    virtual std::string key(Place place) const { return name(place); }
    virtual std::optional<Place> find(std::string_view reference) const = 0;
    /// Why text that is shaped like a reference is not one: "the columns are A to L". Nothing for other text.
    virtual std::optional<std::string> why_not(std::string_view reference) const = 0;

    /// In steps, whatever is in the way. Never more than the steps of any way between the two.
    virtual int distance(Place a, Place b) const = 0;
    /// In order of number.
    virtual std::vector<Place> neighbours(Place place) const = 0;
    /// Every place at that distance or less, itself too, in order of number.
    virtual std::vector<Place> within(Place middle, int radius) const = 0;
    /// For a diagonal step, the two places that it passes between.
    virtual std::optional<std::array<Place, 2>> corners(Place from, Place to) const = 0;
    /// The straightest chain of neighbours, with both ends.
    virtual std::vector<Place> run(Place from, Place to) const = 0;
    /// The places meant by "A1-C3".
    virtual std::vector<Place> block(Place corner, Place opposite) const = 0;
    /// Every table, `width` places across, that holds both. Each is in order of number, and so are they.
    virtual std::vector<std::vector<Place>> battlefields(Place attacker, Place defender, int width) const = 0;
    virtual bool on_edge(Place place) const = 0;

    /// For a place that is known only by the towns on either side of it.
    virtual std::optional<Milestone> milestone(Place /*place*/) const { return std::nullopt; }
    /// The miles between two neighbours, where steps are not all of one length.
    virtual std::optional<int> miles(Place /*from*/, Place /*to*/) const { return std::nullopt; }
    /// Whether nothing but a river joins two neighbours.
    virtual bool only_by_water(Place /*from*/, Place /*to*/) const { return false; }

    virtual Point centre(Place place) const = 0;
    /// Clockwise; empty where the map has no grid.
    virtual std::vector<Point> outline(Place place) const = 0;
    /// The south-east corner of the map. The north-west is 0, 0.
    virtual Point extent() const = 0;
    virtual Rulers rulers() const = 0;
};

} // namespace vedette
