#include "pipeline/journal/snapshot.hpp"

#include "pipeline/journal/edited_rules.hpp"
#include "pipeline/journal/redrawn_map.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/rules/dismissal.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

/// It must not hold a unit that another formation lists, or that one would be given the unit anew.
bool has_given_up_its_name(const Piece& gone, const Piece& heir) {
    return !gone.in_play() && gone.side == heir.side && std::ranges::all_of(gone.units, [&](const Unit& unit) {
        return unit.key.text.starts_with(gone.key.text + '/');
    });
}

/// A name that comes back into campaign.xml, after its bearer has left the campaign, is a newcomer's.
void free_reused_names(Position& position, const Campaign& before, const Campaign& after) {
    for (const Piece& listed : after.pieces) {
        const Piece* gone = find_in(position.pieces, listed.key);
        if (gone == nullptr || before.listed_at.contains(listed.key) || !has_given_up_its_name(*gone, listed)) {
            continue;
        }
        position.pieces.erase(listed.key);
        position.commander_knowledge.erase(listed.key);
        position.house.numbers.formations.erase(listed.key);
        forget_everywhere(position, listed.key);
        for (auto& [key, piece] : position.pieces) {
            if (piece.order.target == listed.key && piece.kind != PieceKind::convoy) {
                piece.order = {};
            }
        }
    }
}

} // namespace

Progress mustered(Position position, const Campaign& campaign) {
    return advance(std::move(position), {.kind = EntryKind::start}, campaign, Network(campaign.theatre->map));
}

Progress opening_of(const Campaign& campaign) {
    return mustered({}, campaign);
}

std::optional<Position> carried_over(const Snapshot& latest, const Version& newer, Diagnostics& diagnostics) {
    if (newer.name == latest.version.name) {
        return latest.position;
    }
    auto position = on_redrawn_map(latest.position, *latest.version.campaign, *newer.campaign, diagnostics);
    if (position) {
        free_reused_names(*position, *latest.version.campaign, *newer.campaign);
        dismiss_players(*position, *latest.version.campaign, *newer.campaign);
        fit_to_house_rules(*position, *latest.version.campaign, *newer.campaign);
    }
    return position;
}

} // namespace vedette
