#include "pipeline/rules/detaching.hpp"

#include "pipeline/rules/armies.hpp"
#include "pipeline/rules/house/bookkeeping.hpp"
#include "pipeline/rules/movement/columns.hpp"
#include "pipeline/rules/movement/company.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette {
namespace {

/// Each side has names of its own, so the one that a formation gets tells nothing of the enemy's.
PieceKey key_for_detached(const std::string& name, const SideKey& side) {
    return {fmt::format("{} ({})", name, side.text)};
}

/// A name is free again once its bearer is out of play and has no units on its books.
bool name_is_free(const Position& position, const std::string& name, const SideKey& side) {
    const Piece* earlier = find_in(position.pieces, key_for_detached(name, side));
    if (earlier != nullptr && (earlier->in_play() || !earlier->units.empty() || !is_detached_formation(*earlier))) {
        return false;
    }
    const std::string folded = fold(name);
    return std::ranges::none_of(position.pieces, [&](const auto& entry) {
        return entry.second.side == side && entry.second.in_play() && fold(entry.second.name) == folded;
    });
}

/// Brigades' names repeat between corps, so a second "1 Brigade" is "1 Brigade (4 Corps)". Any other is numbered.
std::string name_for_detached(const Position& position, const Piece& corps, const std::string& asked,
                              const Unit& first) {
    std::string stem = asked.empty() ? first.name : asked;
    if (asked.empty() && !name_is_free(position, stem, corps.side)) {
        stem = fmt::format("{} ({})", stem, corps.name);
    }
    std::string name = stem;
    for (int number = 2; !name_is_free(position, name, corps.side); ++number) {
        name = fmt::format("{} {}", stem, number);
    }
    return name;
}

/// It has had the same day as its parent, and is under the same ban on moving.
Piece offshoot_of(const Game& game, const Piece& corps, const std::string& name, const Detaching& detaching) {
    Piece piece{{.key = key_for_detached(name, corps.side),
                 .name = name,
                 .side = corps.side,
                 .army = corps.army,
                 .group = corps.group}};
    piece.parent = corps.key;
    piece.command = piece.muster.command = corps.command;
    const Player* player = detaching.player ? find_in(game.position.players, *detaching.player) : nullptr;
    if (player != nullptr && player->side == corps.side) {
        piece.command.player = player->key;
    }
    piece.muster.tray = corps.muster.tray;
    piece.willing = corps.willing;
    piece.today = corps.today;
    piece.today.lost.clear();
    piece.pending.held_until = corps.pending.held_until;
    piece.pending.held_by_rule = corps.pending.held_by_rule;
    piece.pattern = corps.pattern;
    return piece;
}

/// The night's returns go by what each unit has lost today, wherever it now is.
void carry_losses_of_today(Piece& from, Piece& to) {
    for (const Unit& unit : to.units) {
        to.today.lost.insert(from.today.lost.extract(unit.key));
    }
}

/// What was detached from a detachment passes to that one's parent, so no formation comes to descend from itself when
/// a name is used again.
void pass_on_offshoots(Position& position, const Piece& gone) {
    for (auto& [key, piece] : position.pieces) {
        if (gone.parent && piece.parent == gone.key) {
            piece.parent = gone.parent;
        }
    }
}

/// The order of play may have been dealt already.
void share_activations(Clock& clock, const PieceKey& corps, const PieceKey& detached) {
    for (Activation& activation : clock.to_act) {
        if (activation.duty == Duty::march && contains(activation.pieces, corps)) {
            insert_sorted(activation.pieces, detached);
        }
    }
}

/// Whatever food it has is lost.
void absorb(const Game& game, Piece& piece, Piece& other, const Witnesses& witnesses) {
    close_up(game, piece);
    close_up(game, other);
    pool_numbers(game, piece, other);
    for (Piece* rider : riders_with(game, piece)) {
        rider->order.target = other.key;
    }
    for (const Unit& unit : std::exchange(piece.units, {})) {
        game.record(StrengthChanged{piece.key, unit.key, StrengthCause::transfer, -unit.strength()}, seen_by(piece));
        game.take_in(other, unit, StrengthCause::transfer);
    }
    game.add_supplies(piece, -piece.supplies, SupplyCause::lost);
    game.record(Merged{piece.key, other.key}, witnesses);
    piece.presence = Presence::merged;
    piece.departure.from = std::exchange(piece.at, std::nullopt);
    piece.order = {};
    drop_pending(game, piece);
}

void pool_food(const Game& game, Piece& piece, Piece& into) {
    const long rations = long{piece.strength()} * piece.supplies + long{into.strength()} * into.supplies +
                         std::exchange(piece.odd_rations, 0) + into.odd_rations;
    const long mouths = std::max(1, piece.strength() + into.strength());
    into.odd_rations = static_cast<int>(rations % mouths);
    game.add_supplies(piece, -piece.supplies, SupplyCause::muster);
    game.add_supplies(into, static_cast<int>(rations / mouths) - into.supplies, SupplyCause::muster);
}

/// Friends who were going to it go to the formation that it has joined.
void pass_on_ties(Position& position, const Piece& gone, Piece& into) {
    for (auto& [key, piece] : position.pieces) {
        if (piece.side != gone.side) {
            continue;
        }
        if (piece.order.target == gone.key) {
            piece.order.target = into.key;
        }
        for (Proviso& proviso : piece.pending.provisos) {
            proviso.awaited = proviso.awaited == gone.key ? into.key : proviso.awaited;
        }
    }
    std::erase_if(into.pending.provisos, [&](const Proviso& proviso) { return proviso.awaited == into.key; });
    if (into.order.target == into.key) {
        stand_down(into, Verb::hold);
    }
    if (gone.pending.held_until > into.pending.held_until) {
        into.pending.held_until = gone.pending.held_until;
        into.pending.held_by_rule = gone.pending.held_by_rule;
    }
}

bool can_merge(const Game& game, const Piece& piece, const Piece& other) {
    const auto is_free = [](const Piece& each) { return each.is_corps() && each.at && !each.engaged; };
    return &other != &piece && other.side == piece.side && is_free(piece) && is_free(other) &&
           game.geometry().distance(piece.at.value(), other.at.value()) <= 1;
}

int generations_of(const Position& position, const Piece& piece) {
    int count = 0;
    for (const Piece* each = &piece; each != nullptr && each->parent; each = find_in(position.pieces, *each->parent)) {
        ++count;
    }
    return count;
}

} // namespace

Piece* detach_units(const Game& game, Piece& corps, const Detaching& detaching) {
    if (!corps.is_corps() || !corps.at) {
        return nullptr;
    }
    std::vector<Unit> units = corps.units;
    if (const Piece* tail = tail_of(game, corps)) {
        take_back_figures(units, tail->units);
    }
    const int whole = strength_of(units);
    std::erase_if(units, [&](const Unit& unit) { return unit.destroyed() || !contains(detaching.units, unit.key); });
    if (units.empty() || strength_of(units) == whole) {
        return nullptr;
    }
    close_up(game, corps);
    const UnitKey& first = *std::ranges::find_first_of(detaching.units, units, {}, {}, &Unit::key);
    const std::string name =
        name_for_detached(game.position, corps, detaching.name, *find_by(units, &Unit::key, first));
    const Piece fresh = offshoot_of(game, corps, name, detaching);
    if (const Piece* namesake = find_in(game.position.pieces, fresh.key)) {
        pass_on_offshoots(game.position, *namesake);
        game.position.commander_knowledge.erase(fresh.key);
    }
    Piece& piece = game.position.pieces[fresh.key] = fresh;
    game.put(piece, *corps.at);
    piece.posture = corps.posture;
    game.record(Detached{piece.key, corps.key, *corps.at}, {.sides = {corps.side}, .pieces = {corps.key, piece.key}});
    for (const Unit& unit : units) {
        game.transfer(corps, piece, unit.key);
    }
    game.add_supplies(piece, corps.supplies, SupplyCause::muster);
    carry_losses_of_today(corps, piece);
    share_numbers(game, corps, piece);
    share_activations(game.position.clock, corps.key, piece.key);
    return &piece;
}

void rejoin(const Game& game, Piece& piece, Piece& into) {
    close_up(game, piece);
    close_up(game, into);
    pool_food(game, piece, into);
    absorb(game, piece, into, {.sides = {piece.side}, .pieces = {piece.key, into.key}});
    carry_losses_of_today(piece, into);
    pass_on_ties(game.position, piece, into);
    pass_on_offshoots(game.position, piece);
}

void merge_formations(const Game& game) {
    if (std::ranges::none_of(game.position.pieces,
                             [](const auto& entry) { return entry.second.order.verb == Verb::merge; })) {
        return;
    }
    for (const auto& [key, army] : armies_of(game)) {
        for (Piece* piece : army) {
            Piece* other = piece->order.verb == Verb::merge ? companion_of(game, *piece) : nullptr;
            if (other == nullptr || piece->proviso_for(Occasion::setting_out) != nullptr ||
                !can_merge(game, *piece, *other)) {
                continue;
            }
            // Under the `merge` part a listed formation is broken up, and its wagons with it.
            if (night_has(game.settings, NightPart::merge) && !piece->parent && !other->parent) {
                absorb(game, *piece, *other, seen_by(*piece));
            } else {
                rejoin(game, *piece, *other);
            }
        }
    }
}

void restore_listed_order(const Game& game, const Campaign& campaign) {
    for (const Merged* merged : events_of<Merged>(game.events)) {
        Piece& into = game.piece(merged->into);
        if (!game.piece(merged->piece).parent && !into.parent) {
            continue;
        }
        std::map<UnitKey, std::pair<bool, std::size_t>> ranks;
        for (const Piece& listed : campaign.pieces) {
            for (const Unit& unit : listed.units) {
                ranks.emplace(unit.key, std::pair(listed.key != into.key, ranks.size()));
            }
        }
        std::ranges::stable_sort(into.units, {}, [&](const Unit& unit) {
            return ranks.contains(unit.key) ? ranks.at(unit.key) : std::pair(true, ranks.size());
        });
    }
}

void follow_parents(Position& position) {
    std::vector<Piece*> detached;
    for (auto& [key, piece] : position.pieces) {
        if (is_detached_formation(piece) && position.pieces.contains(piece.parent.value())) {
            detached.push_back(&piece);
        }
    }
    std::ranges::stable_sort(detached, {}, [&](const Piece* piece) { return generations_of(position, *piece); });
    for (Piece* piece : detached) {
        const Piece& parent = position.pieces.at(piece->parent.value());
        piece->army = parent.army;
        piece->group = parent.group;
        for (const auto seat : {&CommandedBy::player, &CommandedBy::chief}) {
            if (piece->command.*seat == piece->muster.command.*seat) {
                piece->command.*seat = parent.command.*seat;
            }
        }
        piece->muster.command = parent.command;
    }
}

} // namespace vedette
