#include "pipeline/rules/dismissal.hpp"

#include "pipeline/rules/detaching.hpp"
#include "pipeline/support/lists.hpp"

#include <set>

namespace vedette {
namespace {

using ListedPlayers = std::map<PlayerKey, const Player*>;

std::set<PlayerKey> leavers_of(const Position& position, const Campaign& before, const ListedPlayers& listed) {
    std::set<PlayerKey> leavers;
    for (const Player& player : before.players) {
        if (!listed.contains(player.key)) {
            leavers.insert(player.key);
        }
    }
    for (const auto& [key, player] : position.players) {
        if (const auto* now = find_in(listed, key); now != nullptr && (*now)->side != player.side) {
            leavers.insert(key);
        }
    }
    return leavers;
}

/// The listed corps that left a garrison or a formation, or that a convoy is for. May be null.
const Piece* corps_behind(const Position& position, const Piece& piece) {
    const auto& key = piece.kind == PieceKind::convoy && !piece.parent ? piece.order.target : piece.parent;
    const Piece* corps = key ? find_in(position.pieces, *key) : nullptr;
    while (corps != nullptr && is_detached_formation(*corps)) {
        corps = find_in(position.pieces, corps->parent.value());
    }
    return corps != nullptr && corps->side == piece.side ? corps : nullptr;
}

/// For a formation that a house rule raised: the new commands of a listed one that had the same. May be null.
const Piece* listed_alike(const Piece& levy, const Campaign& before, const Campaign& after) {
    const auto was = std::ranges::find_if(before.pieces, [&](const Piece& each) {
        return each.side == levy.side && each.command == levy.command && after.listed_at.contains(each.key);
    });
    return levy.pattern.empty() || was == before.pieces.end() ? nullptr : find_by(after.pieces, &Piece::key, was->key);
}

} // namespace

void dismiss_players(Position& position, const Campaign& before, const Campaign& after) {
    ListedPlayers listed;
    for (const Player& player : after.players) {
        listed[player.key] = &player;
    }
    const std::set<PlayerKey> leavers = leavers_of(position, before, listed);
    const auto is_leaving = [&](const std::optional<PlayerKey>& player) { return player && leavers.contains(*player); };
    const auto enrol = [&](const std::optional<PlayerKey>& key) {
        if (key && listed.contains(*key) && !position.players.contains(*key)) {
            (position.players[*key] = *listed.at(*key)).last_heard = position.clock.day_to_play() - 1;
        }
    };
    const auto pass_on = [&](Piece& piece, const CommandedBy& heirs) {
        for (const auto seat : {&CommandedBy::player, &CommandedBy::chief}) {
            if (is_leaving(piece.command.*seat)) {
                enrol(piece.command.*seat = heirs.*seat);
            }
        }
    };
    std::erase_if(position.players, [&](const auto& entry) { return leavers.contains(entry.first); });
    std::ranges::for_each(leavers, enrol);

    std::set<PieceKey> in_the_file;
    for (const Piece& entry : after.pieces) {
        if (Piece* piece = find_in(position.pieces, entry.key)) {
            pass_on(*piece, entry.command);
            in_the_file.insert(entry.key);
        }
    }
    for (auto& [key, piece] : position.pieces) {
        std::erase_if(piece.pending.later, [&](const Instruction& kept) { return is_leaving(kept.from); });
        if (!in_the_file.contains(key)) {
            const Piece* corps = corps_behind(position, piece);
            corps = corps != nullptr && in_the_file.contains(corps->key) ? corps : listed_alike(piece, before, after);
            pass_on(piece, corps != nullptr ? corps->command : CommandedBy{});
        }
    }
    std::erase_if(position.couriers, [&](const Courier& courier) {
        return courier.message.letter && leavers.contains(courier.message.letter->to);
    });
}

} // namespace vedette
