#pragma once

#include "pipeline/journal/snapshot.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {

/// What a version of campaign.xml lists, by key.
struct Listing {
    explicit Listing(const Campaign& listed) : campaign(listed) {
        for (const Piece& piece : listed.pieces) {
            pieces.emplace(piece.key, &piece);
            for (const Unit& unit : piece.units) {
                homes.emplace(unit.key, &piece);
            }
        }
    }

    const Piece* piece(const PieceKey& key) const { return pieces.contains(key) ? pieces.at(key) : nullptr; }
    const Unit* unit(const UnitKey& key) const {
        return homes.contains(key) ? find_by(homes.at(key)->units, &Unit::key, key) : nullptr;
    }

    const Campaign& campaign;
    std::map<PieceKey, const Piece*> pieces;
    /// The piece that each unit is listed under, wherever it has gone since.
    std::map<UnitKey, const Piece*> homes;
};

/// A change from one version of a campaign to another, and the position that it meets.
struct Edit {
    Edit(const Snapshot& played, const Snapshot& carried)
        : latest(played), next(carried), before(*played.version.campaign), after(*carried.version.campaign) {}

    const Snapshot& latest;
    /// As `carried_over` gives it: on the new map, with no newcomer yet.
    const Snapshot& next;
    Listing before;
    Listing after;
};

} // namespace vedette
