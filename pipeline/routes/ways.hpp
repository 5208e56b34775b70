#pragma once

#include "pipeline/routes/pace.hpp"
#include "pipeline/settings/settings.hpp"

#include <span>

namespace vedette {

namespace setting {
inline constexpr FlagSetting diagonals{"movement.diagonals", "yes", "Whether a step may be diagonal, on squares."};
inline constexpr FlagSetting bridges_only{"movement.bridges-only", "yes",
                                          "Whether rivers can be crossed only where a road bridges them."};
inline constexpr FlagSetting fords_open{"fords.open", "yes", "Whether fords can be crossed."};
} // namespace setting

/// A map as a graph. It is costly to make and cheap to copy, and threads may share it.
class Network {
public:
    explicit Network(std::shared_ptr<const Map> map);

private:
    friend class Ways;
    struct Graph;

    std::shared_ptr<const Map> map_;
    std::shared_ptr<const Graph> graph_;
};

/// How something travels. Barges keep to navigable rivers, and pass under broken bridges.
enum class Travel { by_land, by_water, by_land_or_water };

/// The steps that the rules allow on a map, and searches over them. Nothing here knows where any piece is: callers say
/// what to keep out of with a filter.
class Ways {
public:
    Ways(Network network, const Settings& settings, std::vector<Border> broken_bridges = {});

    const Map& map() const { return *network_.map_; }

    /// The same ways for barges, or for supplies that may go by cart and barge in turn. A Ways begins by land.
    Ways travelling(Travel travel) const;
    /// The same ways for those legs, or for that pace's if it has any. A Ways begins with those of anyone's supplies.
    Ways going_on(const Legs& legs) const;
    Ways going_at(const Pace& pace) const { return going_on(pace.legs().value_or(legs_)); }
    /// The same ways, as somebody believes them to be.
    Ways with_broken_bridges(std::vector<Border> broken_bridges) const;

    /// The far end of each bridge that leads from a place, whole or broken.
    std::vector<Place> bridges_from(Place from) const;

    /// Between neighbours, whether or not the step is legal.
    std::optional<Link> link(Place from, Place to) const;
    bool is_legal(const Step& step) const { return is_legal_on(step, legs_); }
    bool is_legal(const Step& step, const Pace& pace) const { return is_legal_on(step, pace.legs().value_or(legs_)); }
    /// The legal steps out of a place.
    std::vector<Step> steps_from(Place from) const;

    /// The quickest way that the pace can go; among equals the one with most road, then the fewest miles, and then the
    /// straightest. Empty if already there, and nothing if there is no way.
    std::optional<std::vector<Step>> route(Place from, Place to, const Pace& pace = {},
                                           const StepFilter& allowed = {}) const;
    /// The fewest steps to whichever of the goals is nearest.
    std::optional<std::vector<Step>> nearest(Place from, std::span<const Place> goals,
                                             const StepFilter& allowed = {}) const;
    /// The places within so many steps of any of the sources, and how many each takes.
    std::map<Place, int> reach(std::span<const Place> sources, int steps, const StepFilter& allowed = {}) const;

private:
    class Search;

    bool is_legal_on(const Step& step, const Legs& legs) const;

    Network network_;
    bool diagonals_;
    bool bridges_only_;
    bool fords_open_;
    std::vector<Border> broken_bridges_;
    Legs legs_;
    Travel travel_ = Travel::by_land;
};

} // namespace vedette
