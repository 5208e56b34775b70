#include "pipeline/stages/edits/objections.hpp"

#include "pipeline/journal/redrawn_map.hpp"
#include "pipeline/rules/clock.hpp"
#include "pipeline/rules/detaching.hpp"
#include "pipeline/rules/footing.hpp"
#include "pipeline/stages/edits/number_edits.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace vedette {
namespace {

const Location whole_file{"campaign.xml"};

/// One that is listed without a name is known by its arm, and its place among such units: "Infantry 2".
bool is_known_by_its_place(const Unit& unit) {
    const std::string arm = capitalised(replace_all(std::string(name_of(unit.arm)), "-", " "));
    return unit.key.text.ends_with('/' + unit.name) && unit.name.starts_with(arm) &&
           (unit.name == arm || parse_int(unit.name.substr(arm.size())));
}

class Objector {
public:
    Objector(const Edit& edit, Diagnostics& diagnostics)
        : edit_(edit), position_(edit.next.position), old_map_(edit.before.campaign.map()),
          map_(edit.after.campaign.map()), diagnostics_(diagnostics) {
        for (const auto& [key, piece] : position_.pieces) {
            for (const Unit& unit : piece.units) {
                holders_.emplace(unit.key, &piece);
            }
        }
    }

    void check_sides_and_measure() const {
        const Theatre& was = *edit_.before.campaign.theatre;
        const Theatre& theatre = *edit_.after.campaign.theatre;
        std::set<SideKey> known;
        for (const auto& [key, piece] : position_.pieces) {
            known.insert(piece.side);
        }
        for (const auto& [place, side] : position_.holdings) {
            known.insert(side);
        }
        for (const auto& [believer, knowledge] : position_.side_knowledge) {
            for (const auto& [key, sighting] : knowledge.sightings) {
                known.insert(sighting.side); // A phantom may be of a side that has no troops.
            }
        }
        for (const SideKey& side : known) {
            if (find_by(theatre.sides, &Side::key, side) == nullptr) {
                diagnostics_.error(whole_file, fmt::format("the side {0} is in the journal, but is no longer here. If "
                                                           "you have renamed it, add was=\"{0}\" to it. If it is out "
                                                           "of the war, leave an empty <side name=\"{0}\"/>.",
                                                           side.text));
            }
        }
        if (was.measure != theatre.measure) {
            diagnostics_.error(whole_file, fmt::format("these rules count {}, but the armies in play are counted in "
                                                       "{}. Put the rules back, or begin a new campaign with them.",
                                                       name_of(theatre.measure), name_of(was.measure)));
        }
    }

    void check_what_is_in_play() const {
        for (const auto& [key, piece] : position_.pieces) {
            if (!piece.in_play()) {
                continue;
            }
            if (edit_.before.piece(key) != nullptr && edit_.after.piece(key) == nullptr) {
                diagnostics_.error(whole_file,
                                   fmt::format("{0} is in play, but is no longer here. If you have renamed it, add "
                                               "was=\"{1}\" to it. To be rid of it, first rule \"disband {0}\".",
                                               piece.name, key.text));
            }
            for (const Unit& unit : piece.units) {
                check_still_listed(unit, piece);
            }
            check_not_flooded(piece);
            const auto stood = edit_.latest.position.pieces.at(key).at;
            if (piece.is_stationary() && stood && old_map_.town_at(*stood) != nullptr &&
                map_.town_at(piece.at.value()) == nullptr) {
                diagnostics_.error(whole_file, fmt::format("{0} is no longer a town, but {1} holds it. Put the town "
                                                           "back, or first rule \"disband {1}\".",
                                                           old_map_.full_name(*stood), piece.name));
            }
        }
    }

    void check_what_is_listed() const {
        for (const Piece& listed : edit_.after.campaign.pieces) {
            const Piece* known = find_in(position_.pieces, listed.key);
            const Piece* was = edit_.before.piece(listed.key);
            if (was == nullptr || was->name != listed.name) {
                check_against_detached(listed);
            }
            if (known == nullptr) {
                check_newcomer(listed);
            } else if (was == nullptr) {
                error(listed, fmt::format("the name {} belongs to another, which {}. Give this one a name of its own.",
                                          listed.key.text, known->in_play() ? "is in play" : "has left the campaign"));
            } else if (known->side != listed.side || (was->kind != listed.kind && known->in_play())) {
                error(listed, fmt::format("{} began {}. Disband it by a ruling, and list it here under a new name.",
                                          listed.name,
                                          known->side != listed.side ? "on another side" : "as another kind of force"));
            } else if (known->in_play()) {
                check_new_units(listed, *known);
                check_read_once(listed, *was, *known);
            } else if (listed.units != was->units || has_another_start(listed, *was)) {
                warn(listed, fmt::format("{} is out of the campaign, so this edit does nothing. To raise it afresh, "
                                         "list it under a new name.",
                                         listed.name));
            }
        }
    }

    void check_depots() const {
        std::set<std::tuple<std::optional<Place>, SideKey, int>> as_before;
        for (const Depot& was : edit_.before.campaign.depots) {
            as_before.emplace(same_place(was.at, old_map_, map_), was.side, was.supplies);
            as_before.emplace(where_its_town_is(was.at), was.side, was.supplies);
        }
        for (const Depot& listed : edit_.after.campaign.depots) {
            if (position_.depots.contains(listed.at) &&
                !as_before.contains({listed.at, listed.side, listed.supplies})) {
                diagnostics_.warn(whole_file,
                                  fmt::format("there is already a depot at {0}, so its side and supplies here do "
                                              "nothing. To stock it, rule \"the depot at {0} has {1} days supplies\".",
                                              map_.name(listed.at), listed.supplies));
            }
        }
    }

    void check_listed_bridges() const {
        std::set<Border> as_before;
        for (const auto& [bridge, sides] : edit_.before.campaign.broken_bridges) {
            const auto one = same_place(bridge.low, old_map_, map_);
            const auto other = same_place(bridge.high, old_map_, map_);
            if (one && other) {
                as_before.insert(Border::between(*one, *other));
            }
        }
        for (const auto& [bridge, sides] : edit_.after.campaign.broken_bridges) {
            if (!as_before.contains(bridge) && !contains(position_.broken_bridges, bridge)) {
                diagnostics_.warn(whole_file, fmt::format("<broken-bridge> does nothing once play has begun. Rule "
                                                          "\"break the bridge between {} and {}\".",
                                                          map_.name(bridge.low), map_.name(bridge.high)));
            }
        }
    }

    void check_broken_bridges() const {
        if (edit_.latest.position.broken_bridges.empty()) {
            return;
        }
        const Campaign& before = edit_.before.campaign;
        const Campaign& after = edit_.after.campaign;
        const Ways old_ways(Network(before.theatre->map), before.rules.on_day(position_.clock.day));
        const Ways ways(Network(after.theatre->map), after.rules.on_day(position_.clock.day + 1));
        for (const auto& [low, high] : edit_.latest.position.broken_bridges) {
            if (contains(old_ways.bridges_from(low), high) &&
                !contains(ways.bridges_from(same_place(low, old_map_, map_).value()),
                          same_place(high, old_map_, map_).value())) {
                diagnostics_.error(whole_file,
                                   fmt::format("the bridge between {0} and {1} is broken, and this map has no bridge "
                                               "there. Put it back, or first rule \"mend the bridge between {0} and "
                                               "{1}\".",
                                               old_map_.name(low), old_map_.name(high)));
            }
        }
    }

private:
    /// On the new map, for a place of the old.
    std::optional<Place> where_its_town_is(Place place) const {
        const Town* town = old_map_.town_at(place);
        const Town* now = town != nullptr ? same_town(*town, map_) : nullptr;
        return now != nullptr ? std::optional(now->at) : std::nullopt;
    }

    void error(const Piece& listed, std::string message) const {
        diagnostics_.error(edit_.after.campaign.listed_at.at(listed.key), std::move(message));
    }

    void warn(const Piece& listed, std::string message) const {
        diagnostics_.warn(edit_.after.campaign.listed_at.at(listed.key), std::move(message));
    }

    void check_not_flooded(const Piece& piece) const {
        const auto stood = edit_.latest.position.pieces.at(piece.key).at;
        if (!piece.at || !stood || !is_water(map_.terrain_at(*piece.at)) || is_water(old_map_.terrain_at(*stood))) {
            return;
        }
        const Settings settings = edit_.after.campaign.rules.on_day(position_.clock.day + 1);
        if (const auto why = why_no_footing(piece, *piece.at, map_, settings)) {
            diagnostics_.error(whole_file, fmt::format("{}, but it stands there. Put the ground back, or first rule "
                                                       "\"place {} at ...\".",
                                                       *why, piece.name));
        }
    }

    /// A unit outlives the listing of a formation that it has left.
    void check_still_listed(const Unit& unit, const Piece& holder) const {
        const auto* was_under = find_in(edit_.before.homes, unit.key);
        const Piece* home = was_under != nullptr ? edit_.after.piece((*was_under)->key) : nullptr;
        const Piece* played = home != nullptr ? find_in(position_.pieces, home->key) : nullptr;
        if (played != nullptr && played->in_play() && edit_.after.unit(unit.key) == nullptr && !unit.destroyed()) {
            error(*home, fmt::format("{0} of {1} is in play, but is no longer where it was first listed. If you have "
                                     "renamed it, add was=\"{2}\" to it. To move it to another corps, leave it here "
                                     "and use a ruling. To be rid of it, first rule \"{0} of {1} is destroyed\".",
                                     unit.name, holder.name, unit.key.text.substr(home->key.text.size() + 1)));
        }
    }

    void check_against_detached(const Piece& listed) const {
        for (const auto& [key, piece] : position_.pieces) {
            const bool is_unlisted = is_detached_formation(piece) || (piece.is_corps() && !piece.pattern.empty());
            if (is_unlisted && piece.in_play() && piece.side == listed.side && fold(piece.name) == fold(listed.name)) {
                error(listed, fmt::format("{} is the name of a formation that has been {}, and needs no line here. "
                                          "If this is another, give it a name of its own.",
                                          piece.name, piece.parent ? "detached" : "raised"));
            }
        }
    }

    void check_newcomer(const Piece& listed) const {
        const Piece* escort = listed.order.target ? find_in(position_.pieces, *listed.order.target) : nullptr;
        if (escort != nullptr && !escort->in_play()) {
            error(listed, fmt::format("{} cannot be with {}, which is out of the campaign. Name another formation, or "
                                      "a place.",
                                      listed.name, escort->name));
        }
        for (const Unit& unit : listed.units) {
            check_name_is_free(unit, listed, nullptr);
        }
    }

    void check_name_is_free(const Unit& unit, const Piece& listed, const Piece* known) const {
        const Piece* holder = holders_.contains(unit.key) ? holders_.at(unit.key) : nullptr;
        // A line that is moved to the corps that a ruling gave its unit to would double the men.
        const auto is_its_double = [&](const Unit& other) {
            return other.name == unit.name && edit_.after.unit(other.key) == nullptr;
        };
        if (holder == nullptr && known != nullptr && std::ranges::any_of(known->units, is_its_double)) {
            holder = known;
        }
        if (holder != nullptr) {
            error(listed, fmt::format("{} is new here, but {} has had that unit already. If it is the same, take its "
                                      "line out. If it is another, give it a name of its own.",
                                      unit.name, holder->name));
        }
    }

    void check_new_units(const Piece& listed, const Piece& known) const {
        for (const Unit& unit : listed.units) {
            if (edit_.before.unit(unit.key) == nullptr) {
                check_name_is_free(unit, listed, &known);
            }
        }
    }

    bool has_another_start(const Piece& listed, const Piece& was) const {
        if (listed.order.target || was.order.target) {
            return listed.order.target != was.order.target;
        }
        // A start that the map has lost had to be changed.
        const auto start = was.at ? same_place(*was.at, old_map_, map_) : std::nullopt;
        return listed.at && listed.at != start && (!was.at || (start && listed.at != where_its_town_is(*was.at)));
    }

    void check_read_once(const Piece& listed, const Piece& was, const Piece& known) const {
        if (has_another_start(listed, was) && listed.at != known.at) {
            warn(listed, fmt::format("{0} is already in play, so its new place here does nothing. To move it, rule "
                                     "\"place {0} at ...\".",
                                     listed.name));
        }
        if (listed.supplies != was.supplies && listed.supplies != known.supplies) {
            warn(listed, fmt::format("{0} is already in play, so it keeps the supplies that it has. To change them, "
                                     "rule \"{0} has {1} days supplies\".",
                                     listed.name, listed.supplies));
        }
        for (const Unit& unit : listed.units) {
            const Unit* earlier = edit_.before.unit(unit.key);
            if (earlier == nullptr || *earlier == unit) {
                continue;
            }
            const auto unnamed = [&](const Piece& piece) {
                return std::ranges::count_if(
                    piece.units, [&](const Unit& each) { return each.arm == unit.arm && is_known_by_its_place(each); });
            };
            if (is_known_by_its_place(unit) && unnamed(listed) != unnamed(was)) {
                return error(listed, fmt::format("{} has {} without names, which are known by their order, and that "
                                                 "has changed. Add new ones below the old, or give the new ones names.",
                                                 listed.name, name_of(unit.arm)));
            }
            if (unit.full != earlier->full || unit.casualties != earlier->casualties ||
                unit.odd_men != earlier->odd_men) {
                warn(listed, fmt::format("{0} of {1} is already in play, so its new strength here does nothing. Rule "
                                         "\"{0} of {1} has ... casualties\", or add another unit.",
                                         unit.name, listed.name));
            }
        }
    }

    const Edit& edit_;
    const Position& position_;
    const Map& old_map_;
    const Map& map_;
    Diagnostics& diagnostics_;
    std::map<UnitKey, const Piece*> holders_;
};

/// Dates are reckoned from the start, so a new step moves those of the turns that have been played.
void warn_of_calendar(const Edit& edit, Diagnostics& diagnostics) {
    const Theatre& before = *edit.before.campaign.theatre;
    const Theatre& after = *edit.after.campaign.theatre;
    const int day = edit.latest.position.clock.day;
    if (day > 1 && after_turns(before.start, after.turn, day - 1) != before.date_of(day)) {
        diagnostics.warn(whole_file,
                         fmt::format("calendar.step counts from the start, so day {0}, which was {1}, becomes {2} in "
                                     "lists and charts. To go on from {1} at the new step, begin a new phase.",
                                     day, long_date(before.date_of(day)), long_date(after.date_of(day))));
    }
}

} // namespace

void object_to(const Edit& edit, Diagnostics& diagnostics) {
    const Objector objector(edit, diagnostics);
    objector.check_sides_and_measure();
    objector.check_what_is_in_play();
    objector.check_what_is_listed();
    objector.check_depots();
    objector.check_listed_bridges();
    objector.check_broken_bridges();
    warn_of_numbers(edit, diagnostics);
    warn_of_calendar(edit, diagnostics);
}

} // namespace vedette
