#include "pipeline/formats/campaign/allegiances.hpp"

#include "pipeline/formats/campaign/house_numbers.hpp"
#include "pipeline/formats/campaign/places.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

const Side* side_called(const std::string& typed, const Theatre& theatre, const Location& where,
                        Diagnostics& diagnostics) {
    const Side* side = theatre.side_named(typed);
    if (side == nullptr) {
        diagnostics.error(where,
                          fmt::format("there is no side \"{}\". {}", typed, suggest(typed, theatre.side_names())));
    }
    return side;
}

/// Commas separate, and so do "and" and spaces where they are not part of a name.
std::vector<std::string> sides_in_list(const std::string& typed, const Theatre& theatre) {
    const auto is_side = [&](const std::string& name) { return theatre.side_named(name) != nullptr; };
    if (is_side(typed)) {
        return {typed};
    }
    if (fold(typed) == "none") {
        return {};
    }
    std::vector<std::string> names;
    for (const std::string& item : split(typed, ",;")) {
        for (const std::string& part : split(is_side(item) ? item : replace_all(" " + item, " and ", ","), ",")) {
            const std::vector<std::string> words = split(part, " ");
            if (!is_side(part) && std::ranges::all_of(words, is_side)) {
                names.insert(names.end(), words.begin(), words.end());
            } else {
                names.push_back(part);
            }
        }
    }
    return names;
}

void warn_of_divided_allies(const Campaign& campaign, Diagnostics& diagnostics) {
    const Theatre& theatre = *campaign.theatre;
    for (const Side& side : theatre.sides) {
        const std::vector<SideKey> allies = campaign.relations.allies_of(side.key);
        for (const SideKey& one : allies) {
            for (const SideKey& other : allies) {
                if (one < other && campaign.relations.at_war(one, other)) {
                    diagnostics.warn(
                        {"campaign.xml"},
                        fmt::format("the {0} and {1} sides are both allies of the {2} side, but are at war "
                                    "with each other. If they should not be, add {1} to the allies or the "
                                    "neutrals of {0}.",
                                    theatre.side(one).name, theatre.side(other).name, side.name));
                }
            }
        }
    }
}

} // namespace

void Allegiances::note_town(xml::Element& town) {
    Holder holder{town.text("name").value_or(""),
                  {},
                  town.text("holder"),
                  read_starting_numbers(town, Level::place, rules_),
                  town.where("holder")};
    if (holder.side || !holder.numbers.values.empty()) {
        holders_.push_back(std::move(holder));
    }
}

void Allegiances::note_places(xml::Element& element, const Map& map) {
    element.each({"place"}, [&](xml::Element& place) {
        place.require("at", "C2-D4");
        holders_.push_back({"", read_places(place, "at", map), place.text("holder"),
                            read_starting_numbers(place, Level::place, rules_), place.where("holder")});
        if (!place.has("holder") && !place.has("numbers")) {
            place.error(R"(this <place> says nothing. Add holder="French" or numbers="worth 5".)");
        }
    });
}

void Allegiances::note_side(xml::Element& side, const SideKey& key) {
    for (const auto& [attribute, relation] :
         {std::pair("allies", Relation::alliance), std::pair("neutrals", Relation::peace)}) {
        if (const auto names = side.text(attribute)) {
            friends_.push_back({key, relation, *names, side.where(attribute)});
        }
    }
}

void Allegiances::settle(Campaign& campaign, Diagnostics& diagnostics) const {
    settle_holders(campaign, diagnostics);
    settle_relations(campaign, diagnostics);
    warn_of_divided_allies(campaign, diagnostics);
    if (campaign.theatre->sides.size() > 2 && friends_.empty()) {
        diagnostics.warn({"campaign.xml"},
                         fmt::format("no side has allies or neutrals, so the {} sides are all enemies of one another. "
                                     "Add allies=\"...\" or neutrals=\"...\" to a side, or allies=\"none\" if that is "
                                     "what you mean.",
                                     list_of(campaign.theatre->side_names())));
    }
}

bool Allegiances::Holder::says(const std::string& word, const Theatre& theatre) const {
    return side && fold(*side) == word && theatre.side_named(word) == nullptr;
}

std::vector<Place> Allegiances::Holder::places_on(const Map& map) const {
    const Town* named = town.empty() ? nullptr : map.town_named(town);
    return named != nullptr ? std::vector{named->at} : places;
}

std::set<Place> Allegiances::places_to_hold(const Theatre& theatre) const {
    std::set<Place> places;
    for (const Holder& holder : holders_) {
        if (!holder.says("never", theatre)) {
            std::ranges::copy(holder.places_on(*theatre.map), std::inserter(places, places.end()));
        }
    }
    return places;
}

void Allegiances::settle_holders(Campaign& campaign, Diagnostics& diagnostics) const {
    for (const Holder& holder : holders_) {
        const bool is_unheld = holder.says("none", *campaign.theatre) || holder.says("never", *campaign.theatre);
        const Side* side = holder.side && !is_unheld
                               ? side_called(*holder.side, *campaign.theatre, holder.where, diagnostics)
                               : nullptr;
        for (const Place place : holder.places_on(campaign.map())) {
            for (const auto& [key, value] : holder.numbers.values) { // A town's own come first, and stand.
                campaign.numbers.places[place].values.emplace(key, value);
            }
            if (side == nullptr) {
                continue;
            }
            if (const SideKey& first = campaign.holdings.emplace(place, side->key).first->second; first != side->key) {
                diagnostics.error(holder.where,
                                  fmt::format("{} is among the holds of the {} side. Give it to one.",
                                              campaign.map().name(place), campaign.theatre->side(first).name));
            }
            campaign.publicly_held.insert(place);
        }
    }
}

void Allegiances::settle_relations(Campaign& campaign, Diagnostics& diagnostics) const {
    const Theatre& theatre = *campaign.theatre;
    for (const Friends& listed : friends_) {
        for (const std::string& name : sides_in_list(listed.names, theatre)) {
            const Side* other = side_called(name, theatre, listed.where, diagnostics);
            if (other == nullptr) {
                continue;
            }
            const Relation so_far = campaign.relations.between(listed.side, other->key);
            if (other->key == listed.side) {
                diagnostics.error(listed.where, fmt::format("{} is this side itself. Name only others.", other->name));
            } else if (so_far != Relation::war && so_far != listed.relation) {
                diagnostics.error(
                    listed.where,
                    fmt::format("the {} and {} sides are listed both as allies and as neutrals. Each holds "
                                "both ways, so take one out.",
                                theatre.side(listed.side).name, other->name));
            } else {
                campaign.relations.set(listed.side, other->key, listed.relation);
            }
        }
    }
}

} // namespace vedette
