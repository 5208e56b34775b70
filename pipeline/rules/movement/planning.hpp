#pragma once

#include "pipeline/routes/ways.hpp"

#include <set>
#include <unordered_map>

// A march is planned on what its side knows, so nothing here can see the position.

namespace vedette {

/// The enemies that somebody knows of, arranged to tell quickly which are near a place.
class KnownEnemies {
public:
    KnownEnemies(std::span<const Place> places, const Geometry& geometry, int range, std::vector<Place> garrisons = {});

    /// Those within the range.
    std::span<const Place> near(Place place) const;
    bool at(Place place) const;
    /// A garrison bars its own place to every march, and frightens nobody.
    bool garrison_at(Place place) const;

private:
    std::unordered_map<std::int32_t, std::vector<Place>> near_;
    std::vector<Place> garrisons_;
};

/// How far a march keeps from the enemy.
enum class Caution {
    /// It makes straight for him.
    none,
    /// It goes round the places where he stands.
    not_through,
    not_beside,
    /// It comes no nearer once he is in range.
    keep_away,
};

/// What those who stand on a place leave for a formation that comes to it.
enum class Room { enough, to_pass, none };
using RoomAt = std::function<Room(Place)>;

/// The first steps of a route that must be made together, since it may only pass through the places between.
std::span<const Step> first_bound(std::span<const Step> route, const RoomAt& room);

/// Whether each such run of steps along a route can be made in one turn, and ends on a place that `may_end` allows.
bool can_pass_along(std::span<const Step> route, const Pace& pace, const RoomAt& room,
                    const std::function<bool(Place)>& may_end);

/// What a commander knows as he chooses his next step.
struct Outlook {
    const Ways& ways;
    const KnownEnemies& enemies;
    /// Among the friends who are standing still, and any neutrals.
    RoomAt room;
    /// Where battles are being fought.
    const std::set<Place>& battlefields;
    Caution caution = Caution::none;
    /// It may try to enter an enemy's place, where that is its goal or there is no way round.
    bool closes = false;

    /// The known enemy who rules out a step, if one does.
    std::optional<Place> enemy_barring(std::optional<Place> from, Place to) const;
    bool battle_bars(std::optional<Place> from, Place to) const;
};

/// One piece's way to its goal, kept from period to period for as long as nothing is in the way.
class Itinerary {
public:
    /// The next step, or several if they pass through friends; none if there is no way at all. Where no way round is
    /// worth taking, it may be a step that the outlook bars, and the piece must wait.
    std::vector<Step> next_steps(const Outlook& outlook, Place from, Place goal, const Pace& pace, int detour);

private:
    std::optional<Place> goal_;
    /// The best way on an empty map.
    std::optional<std::vector<Step>> direct_;
};

/// The step from off the map on to a place: by road, if one leads on from there.
Link link_on_to(const Ways& ways, Place place);

/// The place among `entry` to come on at, bound for `goal`: one with room for it, if there is any.
std::optional<Place> best_entry(const Outlook& outlook, std::span<const Place> entry, std::optional<Place> goal);

} // namespace vedette
