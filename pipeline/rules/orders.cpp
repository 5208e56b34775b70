#include "pipeline/rules/orders.hpp"

#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/armies.hpp"
#include "pipeline/rules/movement/known_forces.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"

#include <set>

namespace vedette {
namespace {

/// Null too if its order names a force that it has only heard of.
const Piece* target_of(const Game& game, const Piece& piece) {
    return piece.order.target ? find_in(game.position.pieces, *piece.order.target) : nullptr;
}

bool is_done(const Game& game, const Piece& piece) {
    if (piece.order.verb == Verb::leave || piece.order.verb == Verb::dig_in) {
        return piece.order.verb == Verb::dig_in && piece.posture.entrenched;
    }
    if (piece.order.verb == Verb::scout) {
        return false; // It keeps watch when it has got there.
    }
    if (contains(std::array{Verb::follow, Verb::support, Verb::merge, Verb::screen}, piece.order.verb)) {
        return !piece.order.target || is_known_to_be_gone(game, piece, *piece.order.target);
    }
    return piece.at && piece.order.via.empty() && destination_of(game, piece).value_or(*piece.at) == *piece.at;
}

/// Whether the friend whom it goes after is going after it in turn, perhaps by way of others.
bool is_in_a_ring(const Game& game, const Piece& piece) {
    std::set<const Piece*> passed;
    const Piece* ahead = &piece;
    while (ahead != nullptr && game.position.are_friends(ahead->side, piece.side) && passed.insert(ahead).second) {
        ahead = target_of(game, *ahead);
        if (ahead == &piece) {
            return true;
        }
    }
    return false;
}

} // namespace

void close_orders(const Game& game) {
    for (auto& [key, piece] : game.position.pieces) {
        piece.order.pool = false;
        piece.order.dismount.reset();
        piece.order.willing.reset();
        if (piece.at) {
            piece.order.enter.reset();
        }
        if (piece.pending.held_until <= game.today()) {
            piece.pending.held_until = 0;
            piece.pending.held_by_rule = false;
        }
        if (piece.in_play() && !piece.engaged && is_done(game, piece)) {
            piece.order.verb = piece.order.verb == Verb::halt ? Verb::halt : Verb::hold;
            piece.order.goal.reset();
            piece.order.target.reset();
            piece.order.forced = false;
        }
    }
}

int keep_reminder(const Game& game, Reminder reminder) {
    std::vector<Reminder>& kept = game.position.reminders;
    const auto same = std::ranges::find_if(
        kept, [&](const Reminder& each) { return each.from == reminder.from && each.text == reminder.text; });
    if (same != kept.end()) {
        return same->number;
    }
    int& last = game.position.last_reminder; // An older journal has reminders without it.
    reminder.number = last = std::max(last, kept.empty() ? 0 : kept.back().number) + 1;
    reminder.day = game.today();
    return kept.emplace_back(std::move(reminder)).number;
}

void drop_pending(const Game& game, Piece& piece) {
    for (const Instruction& instruction : piece.pending.later) {
        Witnesses told = seen_by(piece);
        if (instruction.from) {
            told.players = {*instruction.from};
        }
        game.record(OrderGiven{instruction, OrderFate::gone}, std::move(told));
    }
    piece.pending = {};
}

bool may_attack(const Game& game, const Piece& piece) {
    return (piece.supplies > 0 || !night_has(game.settings, NightPart::eat)) && !is_exhausted(game, piece);
}

bool lacks_orders(const Piece& piece) {
    return piece.command.player && !piece.today.ordered && !piece.is_headquarters() &&
           piece.proviso_for(Occasion::setting_out) == nullptr;
}

bool is_due(const Game& game, const Piece& piece) {
    return piece.presence == Presence::waiting && piece.muster.from_day != 0 && game.today() >= piece.muster.from_day &&
           piece.order.verb != Verb::halt;
}

std::optional<Place> destination_of(const Game& game, const Piece& piece) {
    const Order& order = piece.order;
    if (order.target) {
        const Piece* target = target_of(game, piece);
        const auto believed = target != nullptr && target->side == piece.side
                                  ? target->at
                                  : last_known_place(game.position, game.settings, piece, *order.target);
        if (believed) {
            // Those who follow one another have met once they are side by side, and would otherwise change places.
            const bool has_met = piece.at && !piece.is_headquarters() &&
                                 game.geometry().distance(*piece.at, *believed) == 1 && is_in_a_ring(game, piece);
            return has_met ? piece.at : believed;
        }
    }
    if (order.goal) {
        return order.goal;
    }
    return order.via.empty() ? order.enter : order.via.back();
}

void stand_down(Piece& piece, Verb verb) {
    piece.order = {.verb = verb, .depot = piece.order.depot};
}

} // namespace vedette
