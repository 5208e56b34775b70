#include "pipeline/rules/muster.hpp"

#include "pipeline/knowledge/noting.hpp"
#include "pipeline/rules/detaching.hpp"
#include "pipeline/rules/house/bookkeeping.hpp"
#include "pipeline/rules/house/fates.hpp"
#include "pipeline/rules/laurels.hpp"
#include "pipeline/rules/treaties.hpp"
#include "pipeline/support/lists.hpp"

#include <set>
#include <utility>

namespace vedette {
namespace {

std::map<UnitKey, const Unit*> listed_units(const Campaign& campaign) {
    std::map<UnitKey, const Unit*> units;
    for (const Piece& piece : campaign.pieces) {
        for (const Unit& unit : piece.units) {
            units[unit.key] = &unit;
        }
    }
    return units;
}

void describe_afresh(Unit& unit, const Unit& listed) {
    const Unit played = unit;
    unit = listed;
    unit.full = played.full;
    unit.steps = played.steps;
    unit.casualties = played.casualties;
    unit.odd_men = played.odd_men;
    unit.prisoners = played.prisoners;
    unit.captured = played.captured;
    unit.guns_lost = played.guns_lost;
    unit.morale = played.morale;
}

void describe_afresh(Piece& piece, const Piece& listed) {
    const bool has_risen = piece.kind == PieceKind::guerrillas && listed.kind == PieceKind::militia;
    static_cast<Identity&>(piece) = static_cast<const Identity&>(listed);
    piece.kind = has_risen ? PieceKind::guerrillas : listed.kind;
    piece.grade = listed.grade;
    // Naming another commander in the file appoints him.
    if (const auto lost = std::exchange(piece.lost_commander, std::nullopt); lost && lost->name == listed.commander) {
        piece.lose_commander(lost->fate);
    }
    piece.muster.home = listed.muster.home;
    piece.muster.tray = listed.muster.tray;
    piece.muster.from_day = listed.muster.from_day;
    piece.muster.entry = listed.muster.entry;
    for (const auto seat : {&CommandedBy::player, &CommandedBy::chief}) {
        // A ruling holds until the file names somebody new. Striking out the player whom it replaced does not end it.
        const bool is_as_listed = piece.command.*seat == piece.muster.command.*seat;
        if (listed.command.*seat != piece.muster.command.*seat && (listed.command.*seat || is_as_listed)) {
            piece.command.*seat = listed.command.*seat;
        }
    }
    piece.muster.command = listed.command;
}

Piece& enlist(const Game& game, const Piece& listed) {
    const auto at = place_of_newcomer(listed, game.position);
    Piece& piece = game.position.pieces[listed.key] = listed;
    piece.at.reset();
    piece.presence = Presence::waiting;
    piece.units.clear();
    piece.supplies = 0;
    piece.muster.command = listed.command;
    game.add_supplies(piece, listed.supplies, SupplyCause::muster);
    if (at) {
        game.put(piece, *at);
        piece.posture.entrenched = listed.posture.entrenched;
    }
    return piece;
}

void muster_pieces(const Game& game, const Campaign& campaign) {
    auto unplaced = listed_units(campaign);
    for (auto& [key, piece] : game.position.pieces) {
        for (Unit& unit : piece.units) {
            if (const auto listed = unplaced.extract(unit.key)) {
                describe_afresh(unit, *listed.mapped());
            }
        }
    }
    for (const Piece& listed : campaign.pieces) {
        Piece* known = find_in(game.position.pieces, listed.key);
        Piece& piece = known != nullptr ? *known : enlist(game, listed);
        describe_afresh(piece, listed);
        for (const Unit& unit : listed.units) {
            if (unplaced.contains(unit.key) && piece.in_play()) {
                piece.units.push_back(unit);
                game.record(StrengthChanged{piece.key, unit.key, StrengthCause::muster, unit.strength()},
                            seen_by(piece));
            }
        }
    }
}

/// Those that the campaign opens with are no news.
void muster_treaties(const Game& game, const Campaign& campaign) {
    Position& position = game.position;
    if (position.pieces.empty()) {
        position.relations = campaign.relations;
    }
    std::erase_if(position.relations.treaties, [&](const Treaty& treaty) {
        return find_by(game.theatre.sides, &Side::key, treaty.one) == nullptr ||
               find_by(game.theatre.sides, &Side::key, treaty.other) == nullptr;
    });
    for (const Treaty& treaty : treaties_due(position, campaign.relations, game.theatre)) {
        make_treaty(game, treaty);
    }
    position.listed_relations = campaign.relations;
}

void publish_holder(const Game& game, Place place, const SideKey& holder) {
    Position& position = game.position;
    for (const Side& side : game.theatre.sides) {
        position.side_knowledge.try_emplace(side.key,
                                            Knowledge{.mistaken_bridges = position.common_knowledge.mistaken_bridges});
    }
    for_all_knowledge(position, [&](Knowledge& knowledge, const std::optional<SideKey>& /*whose*/) {
        knowledge.holdings[place] = holder;
    });
}

/// A place is the listed side's only until somebody has held it, and bridges are broken only as the campaign opens.
void muster_ground(const Game& game, const Campaign& campaign) {
    Position& position = game.position;
    for (const auto& [place, side] : campaign.holdings) {
        if (game.theatre.can_be_held(place) && !is_out(position, side) &&
            position.holdings.emplace(place, side).second) {
            if (campaign.publicly_held.contains(place)) {
                publish_holder(game, place, side);
            } else {
                position.side_knowledge[side].holdings[place] = side;
            }
        }
    }
    if (!position.pieces.empty()) {
        return;
    }
    for (const auto& [bridge, knowing] : campaign.broken_bridges) {
        game.set_bridge(bridge, true);
        for (const Side& side : game.theatre.sides) {
            std::vector<Border>& mistaken = position.side_knowledge[side.key].mistaken_bridges;
            std::erase(mistaken, bridge);
            if (!contains(knowing, side.key)) {
                insert_sorted(mistaken, bridge);
            }
        }
    }
}

void muster_depots(const Game& game, const Campaign& campaign) {
    const auto is_struck_off = [&](const Depot& depot) {
        return depot.listed && !std::ranges::binary_search(campaign.depots, depot.at, {}, &Depot::at);
    };
    for (auto& [place, depot] : game.position.depots) {
        if (is_struck_off(depot)) {
            game.add_stock(depot, -depot.supplies, SupplyCause::muster);
        }
    }
    std::erase_if(game.position.depots, [&](const auto& entry) { return is_struck_off(entry.second); });
    for (const Depot& listed : campaign.depots) {
        const auto [entry, is_new] = game.position.depots.try_emplace(listed.at, Depot{listed.at, listed.side});
        Depot& depot = entry->second;
        if (is_new) {
            game.add_stock(depot, listed.supplies, SupplyCause::muster);
        }
        if (depot.side == listed.side) {
            depot.main = listed.main;
            depot.listed = true;
        }
    }
}

/// One who has been taken out of campaign.xml, and commands nothing, has left the campaign.
void muster_players(const Game& game, const Campaign& campaign) {
    std::set<PlayerKey> commanding;
    for (const auto& [key, piece] : game.position.pieces) {
        for (const auto& player : {piece.command.player, piece.command.chief}) {
            if (player) {
                commanding.insert(*player);
            }
        }
    }
    std::erase_if(game.position.players, [&](const auto& entry) { return !commanding.contains(entry.first); });
    for (const Player& player : campaign.players) {
        const Player* known = find_in(game.position.players, player.key);
        const int last_heard = known != nullptr ? known->last_heard : game.position.clock.day_to_play() - 1;
        game.position.players[player.key] = player;
        game.position.players[player.key].last_heard = last_heard;
    }
}

} // namespace

void muster(const Game& game, const Campaign& campaign) {
    std::erase_if(game.position.holdings,
                  [&](const auto& holding) { return !game.theatre.can_be_held(holding.first); });
    muster_numbers(game, campaign);
    muster_treaties(game, campaign);
    muster_ground(game, campaign);
    muster_pieces(game, campaign);
    follow_parents(game.position);
    trim_laurels(game);
    muster_depots(game, campaign);
    muster_players(game, campaign);
    for (auto& [key, piece] : game.position.pieces) {
        if (piece.at && piece.is_corps() && game.theatre.can_be_held(*piece.at)) {
            SideKey& holder = game.position.holdings.emplace(*piece.at, piece.side).first->second;
            holder = game.at_war(holder, piece.side) ? piece.side : holder;
        }
    }
}

std::optional<Place> place_of_newcomer(const Piece& listed, const Position& position) {
    const Piece* escort = listed.order.target ? find_in(position.pieces, *listed.order.target) : nullptr;
    return escort != nullptr ? escort->at : listed.at;
}

} // namespace vedette
