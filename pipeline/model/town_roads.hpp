#pragma once

#include "pipeline/model/geometry.hpp"

#include <map>
#include <mutex>
#include <span>

namespace vedette {

/// A town or a junction.
struct Terminus {
    std::string name;
    /// Its first name, if it has been renamed.
    std::string was;
    Point at;

    const std::string& first_name() const { return was.empty() ? name : was; }
};

/// A road, or a navigable reach of a river, from one terminus to the next.
struct Leg {
    /// Indexes of termini.
    Border ends;
    bool afloat = false;
    int miles = 1;
    /// In order from `ends.low`.
    std::vector<Point> bends = {};
};

/// The forms in which a name is looked up.
std::vector<std::string> spellings_of(const std::string& name);

/// A town-to-town map. The termini are the first places, in the order given, and each leg is cut into equal steps of
/// no more than `step_miles`. Adding a terminus or a leg never changes the order of the other places.
class TownRoads final : public Geometry {
public:
    /// The distance between places that nothing joins.
    static constexpr int out_of_reach = 1'000'000;

    TownRoads(std::vector<Terminus> termini, std::vector<Leg> legs, int step_miles, Point extent);

    /// The places of the leg between two termini, with both ends. Empty if there is none.
    std::vector<Place> along(Place from, Place to, bool afloat) const;

    int size() const override { return static_cast<int>(sites_.size()); }
    std::string_view noun() const override { return "stage"; }
    std::string_view nouns() const override { return "stages"; }

    std::string name(Place place) const override;
    std::string key(Place place) const override;
    /// Also reads "10 miles from Wurzen towards Meißen" and "between Wurzen and Meißen", as the nearest place.
    std::optional<Place> find(std::string_view reference) const override;
    std::optional<std::string> why_not(std::string_view reference) const override;

    int distance(Place a, Place b) const override;
    std::vector<Place> neighbours(Place place) const override { return sites_.at(place.index()).neighbours; }
    std::vector<Place> within(Place middle, int radius) const override;
    std::optional<std::array<Place, 2>> corners(Place /*from*/, Place /*to*/) const override { return std::nullopt; }
    /// The fewest steps by road; empty if there is no way.
    std::vector<Place> run(Place from, Place to) const override;
    std::vector<Place> block(Place corner, Place opposite) const override { return run(corner, opposite); }
    /// The one table is all that is fewer than `width` steps by road from the defender.
    std::vector<std::vector<Place>> battlefields(Place attacker, Place defender, int width) const override;
    bool on_edge(Place place) const override;

    std::optional<Milestone> milestone(Place place) const override;
    std::optional<int> miles(Place from, Place to) const override;
    bool only_by_water(Place from, Place to) const override;

    Point centre(Place place) const override { return sites_.at(place.index()).at; }
    std::vector<Point> outline(Place /*place*/) const override { return {}; }
    Point extent() const override { return extent_; }
    Rulers rulers() const override { return {}; }

private:
    struct CutLeg : Leg {
        /// From `ends.low` to `ends.high`.
        std::vector<Place> places;

        int steps() const { return static_cast<int>(places.size()) - 1; }
        int miles_at(int step) const;
    };

    struct Site {
        Point at;
        /// Null for a terminus.
        const CutLeg* leg = nullptr;
        int step = 0;
        std::vector<Place> neighbours = {};
    };

    /// So many miles from one terminus towards another; half-way, if no miles are given.
    struct Directions {
        Place from;
        Place to;
        std::optional<int> miles;
        bool afloat = false;
    };

    struct Trace {
        int steps = 0;
        Place before;
    };

    using Words = std::span<const std::string>;

    void cut(const Leg& leg, int step_miles);
    const CutLeg* leg_between(Place a, Place b, bool afloat) const;
    const CutLeg& leg_of_step(Place from, Place to) const;
    std::map<Place, Trace> spread(Place middle, int radius, bool by_road) const;
    const std::vector<int>& steps_from_terminus(Place terminus) const;

    std::string spell(Place place, bool first_names) const;
    std::optional<Place> terminus_called(Words words) const;
    std::optional<Directions> two_termini(Words words, std::span<const std::string_view> joins) const;
    std::optional<Directions> read_directions(Words words) const;
    std::vector<Place> way_meant(const Directions& directions) const;
    int miles_along(const std::vector<Place>& way) const;

    std::vector<Terminus> termini_;
    std::map<std::string, Place> by_spelling_;
    std::map<std::pair<bool, Border>, CutLeg> legs_;
    std::vector<Site> sites_;
    Point extent_;
    /// From each terminus to each, worked out when first wanted.
    mutable std::vector<std::vector<int>> steps_;
    mutable std::vector<std::once_flag> steps_known_;
};

} // namespace vedette
