#include "pipeline/rules/muster.hpp"

#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/rules/stacking.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

const Location campaign_file{"campaign.xml"};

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
    unit.morale = played.morale;
}

void describe_afresh(Piece& piece, const Piece& listed) {
    const bool has_risen = piece.kind == PieceKind::guerrillas && listed.kind == PieceKind::militia;
    static_cast<Identity&>(piece) = static_cast<const Identity&>(listed);
    piece.kind = has_risen ? PieceKind::guerrillas : listed.kind;
    piece.grade = listed.grade;
    piece.muster.home = listed.muster.home;
    piece.muster.tray = listed.muster.tray;
    piece.muster.from_day = listed.muster.from_day;
    piece.muster.entry = listed.muster.entry;
    if (listed.command.player != piece.muster.command.player) {
        piece.command.player = listed.command.player;
    }
    if (listed.command.chief != piece.muster.command.chief) {
        piece.command.chief = listed.command.chief;
    }
    piece.muster.command = listed.command;
}

Piece& enlist(const Game& game, const Piece& listed) {
    Piece& piece = game.position.pieces[listed.key] = listed;
    piece.units.clear();
    piece.supplies = 0;
    piece.muster.command = listed.command;
    game.add_supplies(piece, listed.supplies, SupplyCause::muster);
    if (listed.at) {
        game.put(piece, *listed.at);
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

void check_still_listed(const Position& position, const Campaign& campaign, Diagnostics& diagnostics) {
    const auto units = listed_units(campaign);
    for (const auto& [key, piece] : position.pieces) {
        const Location* where = find_in(campaign.listed_at, key);
        if (find_by(campaign.theatre->sides, &Side::key, piece.side) == nullptr) {
            diagnostics.error(campaign_file,
                              fmt::format("the side {0} is in the journal, but is no longer here. If you "
                                          "have renamed it, add was=\"{0}\" to it.",
                                          piece.side.text));
        } else if (where == nullptr && piece.in_play() && !piece.parent && piece.kind != PieceKind::convoy) {
            diagnostics.error(campaign_file,
                              fmt::format("{0} is in play, but is no longer here. If you have renamed it, add "
                                          "was=\"{1}\" to it. To be rid of it, first rule \"disband {0}\".",
                                          piece.name, key.text));
        } else if (where != nullptr) {
            for (const Unit& unit : piece.units) {
                if (!units.contains(unit.key) && !unit.destroyed()) {
                    diagnostics.error(*where, fmt::format("{0} of {1} is in play, but is no longer where it was first "
                                                          "listed. If you have renamed it, add was=\"{0}\" to it. To "
                                                          "move it to another corps, use a ruling.",
                                                          unit.name, piece.name));
                }
            }
        }
    }
}

void check_newcomers(const Position& position, const Campaign& campaign, Diagnostics& diagnostics) {
    const Occupancy occupancy(position, *campaign.map().geometry);
    const Settings settings = campaign.rules.on_day(position.clock.day_to_play());
    for (const Piece& listed : campaign.pieces) {
        const Location& where = campaign.listed_at.at(listed.key);
        if (const Piece* known = find_in(position.pieces, listed.key)) {
            if (known->side != listed.side) {
                diagnostics.error(where,
                                  fmt::format("{} began on another side. Disband it by a ruling, and list it here "
                                              "under a new name.",
                                              listed.name));
            }
        } else if (listed.at && !std::ranges::all_of(occupancy.at(*listed.at), [&](const Piece* other) {
                       return may_share(listed, *other, position.relations, settings);
                   })) {
            diagnostics.error(where, fmt::format("{} cannot start at {}, where {} now stands. Choose another place.",
                                                 listed.name, campaign.map().full_name(*listed.at),
                                                 occupancy.within(*listed.at, 0).front()->name));
        }
    }
}

} // namespace

void muster(const Game& game, const Campaign& campaign) {
    std::erase_if(game.position.holdings,
                  [&](const auto& holding) { return !contains(game.theatre.victory.hold, holding.first); });
    muster_pieces(game, campaign);
    muster_depots(game, campaign);
    muster_players(game, campaign);
    for (auto& [key, piece] : game.position.pieces) {
        if (piece.at && piece.is_corps() && contains(game.theatre.victory.hold, *piece.at)) {
            game.position.holdings[*piece.at] = piece.side;
        }
    }
}

void check_muster(const Position& position, const Campaign& campaign, Diagnostics& diagnostics) {
    check_still_listed(position, campaign, diagnostics);
    check_newcomers(position, campaign, diagnostics);
}

} // namespace vedette
