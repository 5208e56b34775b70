#pragma once

#include "pipeline/model/numbers.hpp"
#include "pipeline/model/piece.hpp"
#include "pipeline/model/relations.hpp"
#include "pipeline/model/stand_in.hpp"
#include "pipeline/model/theatre.hpp"
#include "pipeline/settings/settings.hpp"

#include <set>

namespace vedette {

/// One version of campaign.xml. It holds secrets, so nothing that works from a View includes this header.
struct Campaign {
    std::shared_ptr<const Theatre> theatre;
    std::string seed;
    Rulebook rules;
    /// As they start.
    std::vector<Piece> pieces;
    std::vector<Depot> depots;
    std::vector<Player> players;
    std::map<Place, SideKey> holdings;
    /// Those whose holder the map names, and so everyone knows. What a side `holds` is its own secret.
    std::set<Place> publicly_held;
    /// Those that are broken when it opens, and the sides that know of each.
    std::map<Border, std::vector<SideKey>> broken_bridges;
    /// The line that lists each piece, for errors that are found later.
    std::map<PieceKey, Location> listed_at;
    std::vector<StandIn> stand_ins;
    Relations relations;
    /// Those that a side, a formation or a place starts with, where it has its own.
    NumberBook numbers;

    const Map& map() const { return *theatre->map; }
};

} // namespace vedette
