#include "pipeline/rules/movement/provisos.hpp"

#include "pipeline/rules/falling_back.hpp"
#include "pipeline/rules/movement/known_forces.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

/// It may be one that the side has only been told of, and then it must be treated no differently.
bool is_friend_no_longer(const Game& game, const Piece& piece, const PieceKey& key) {
    const Identity* other = find_in(game.position.pieces, key);
    if (const Knowledge* known = find_in(game.position.side_knowledge, piece.side);
        other == nullptr && known != nullptr) {
        other = find_in(known->sightings, key);
    }
    return other != nullptr && !game.position.are_friends(piece.side, other->side);
}

/// One who waits off the map has only to hear that his friend is on it.
bool is_wait_over(const Game& game, const Piece& piece, const Proviso& proviso) {
    if (proviso.kind == ProvisoKind::wait_for_day) {
        return game.today() >= proviso.day;
    }
    if (!proviso.awaited || is_known_to_be_gone(game, piece, *proviso.awaited) ||
        is_friend_no_longer(game, piece, *proviso.awaited)) {
        return true;
    }
    if (!piece.at) {
        return has_news_of(game, piece, *proviso.awaited);
    }
    const Piece* awaited = find_in(game.position.pieces, *proviso.awaited);
    return awaited != nullptr && awaited->at && game.geometry().distance(*piece.at, *awaited->at) <= 1;
}

/// There is nothing to halt unless it is on the march. One who is falling back has seen the enemy, and keeps going.
bool can_act_on_sight(const Game& game, const Piece& piece, const Proviso& proviso) {
    if (!piece.at || piece.engaged || is_held(game, piece) || is_falling_back(piece)) {
        return false;
    }
    if (proviso.kind == ProvisoKind::attack_if_enemy_seen) {
        return piece.is_corps() && !piece.is_support() && may_attack(game, piece);
    }
    return piece.proviso_for(Occasion::setting_out) == nullptr &&
           (!piece.order.via.empty() || destination_of(game, piece).value_or(*piece.at) != *piece.at);
}

/// It keeps an order to attack any one of them, and otherwise makes for the nearest.
void attack_on_sight(const Game& game, Piece& piece, const std::vector<KnownForce>& enemies) {
    const auto quarry = std::ranges::find_if(enemies, [&](const KnownForce& enemy) {
        return piece.order.verb == Verb::attack && destination_of(game, piece) == enemy.at;
    });
    const KnownForce& enemy = quarry != enemies.end() ? *quarry : enemies.front();
    use_proviso(game, piece, Occasion::enemy_seen, enemy.key);
    if (quarry == enemies.end()) {
        stand_down(piece, Verb::attack);
        piece.order.goal = enemy.at;
        piece.order.target = enemy.key;
    }
    if (piece.willing == false) {
        piece.willing.reset();
    }
}

} // namespace

std::optional<Outcome> reason_to_stay(const Game& game, const Piece& piece) {
    if (is_held(game, piece)) {
        return piece.pending.held_by_rule ? Outcome::held_by_rule : Outcome::held_by_ruling;
    }
    return piece.proviso_for(Occasion::setting_out) != nullptr ? std::optional(Outcome::waiting) : std::nullopt;
}

bool end_wait(const Game& game, Piece& piece) {
    const Proviso* proviso = piece.proviso_for(Occasion::setting_out);
    if (proviso == nullptr || !piece.in_play() || !is_wait_over(game, piece, *proviso)) {
        return false;
    }
    use_proviso(game, piece, Occasion::setting_out, proviso->awaited);
    return true;
}

void end_waits(const Game& game) {
    for (auto& [key, piece] : game.position.pieces) {
        end_wait(game, piece);
    }
}

void go_on_falling_back(const Game& game) {
    for (auto& [key, piece] : game.position.pieces) {
        drop_spent_fall_back(piece);
        piece.today.ordered = piece.today.ordered || is_falling_back(piece);
    }
}

void use_proviso(const Game& game, Piece& piece, Occasion occasion, std::optional<PieceKey> cause) {
    game.record(ProvisoUsed{piece.key, *piece.proviso_for(occasion), std::move(cause)}, seen_by(piece));
    std::erase_if(piece.pending.provisos, [&](const Proviso& each) {
        return occasion_of(each.kind) == occasion || occasion_of(each.kind) == Occasion::setting_out;
    });
    piece.today.ordered = true;
}

Watch::Watch(const Game& game) : game_(game) {
    for (const auto& [key, piece] : game.position.pieces) {
        if (piece.in_play() && !piece.is_detachment() && piece.proviso_for(Occasion::enemy_seen) != nullptr) {
            Outset& outset = outsets_[key] = {piece.at};
            std::ranges::transform(enemies_seen_by(game, piece), std::back_inserter(outset.seen),
                                   &KnownForce::identity);
        }
    }
}

std::vector<PieceKey> Watch::look_out() {
    std::vector<PieceKey> roused;
    for (const auto& [key, outset] : outsets_) {
        Piece& piece = game_.piece(key);
        const Proviso* proviso = piece.proviso_for(Occasion::enemy_seen);
        if (proviso == nullptr || !can_act_on_sight(game_, piece, *proviso)) {
            continue;
        }
        const bool halts = proviso->kind == ProvisoKind::halt_if_enemy_seen;
        std::vector<KnownForce> enemies = enemies_seen_by(game_, piece);
        std::erase_if(enemies, [&, &before = outset](const KnownForce& enemy) {
            return halts && contains(before.seen, enemy.identity()) &&
                   game_.geometry().distance(piece.at.value(), enemy.at) >=
                       game_.geometry().distance(before.at.value(), enemy.at);
        });
        if (enemies.empty()) {
            continue;
        }
        if (halts) {
            use_proviso(game_, piece, Occasion::enemy_seen, enemies.front().key);
            stand_down(piece, Verb::halt);
        } else {
            attack_on_sight(game_, piece, enemies);
        }
        roused.push_back(key);
    }
    return roused;
}

} // namespace vedette
