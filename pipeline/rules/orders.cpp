#include "pipeline/rules/orders.hpp"

#include "pipeline/knowledge/chain_of_command.hpp"
#include "pipeline/knowledge/couriers.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/armies.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"

#include <set>

namespace vedette {
namespace {

/// The first beats the rest.
enum class Authority { umpire, own_player, chief, courier };

struct Claim {
    const Instruction* instruction;
    Authority authority;
    /// The day on which it was written.
    int written;

    /// The weightiest first, and of one sender's the latest. The words settle what nothing else does.
    auto rank() const {
        return std::tuple(authority, -written, instruction->from, -instruction->sequence, instruction->words);
    }
};

Authority authority_of(const Instruction& instruction, const Piece& piece) {
    if (!instruction.from) {
        return Authority::umpire;
    }
    return instruction.from == piece.command.player ? Authority::own_player : Authority::chief;
}

void obey(Piece& piece, const Order& order) {
    piece.order = piece.is_stationary() ? Order{.tasks = order.tasks} : order;
    piece.today.ordered = true;
    piece.posture.dismounted = order.dismount.value_or(piece.posture.dismounted);
    if (order.willing) {
        piece.willing = order.willing;
    } else if (order.verb == Verb::attack && piece.willing == false) {
        piece.willing.reset();
    }
}

/// Its sender hears of an order, and so does the corps's own player if it reached him.
Witnesses told_of(const Claim& claim, const Piece& piece, OrderFate fate) {
    if (claim.authority == Authority::umpire || claim.authority == Authority::courier) {
        return seen_by(piece);
    }
    Witnesses told{.sides = {piece.side}, .players = {claim.instruction->from.value()}};
    if (piece.command.player && (fate == OrderFate::taken || fate == OrderFate::overruled)) {
        insert_sorted(told.players, *piece.command.player);
    }
    return told;
}

/// What becomes of an order if no weightier one stands in its way.
OrderFate fate_alone(const Game& game, const ChainOfCommand& chain, const Claim& claim, const Piece& piece) {
    if (claim.authority == Authority::chief && !chain.in_range_of_chief(piece)) {
        return game.settings.get(setting::couriers) ? OrderFate::sent_by_courier : OrderFate::out_of_range;
    }
    if (!piece.in_play()) {
        return OrderFate::gone;
    }
    return piece.engaged ? OrderFate::engaged : OrderFate::taken;
}

void settle(const Game& game, const ChainOfCommand& chain, Piece& piece, std::vector<Claim>& claims) {
    std::ranges::sort(claims, [](const Claim& a, const Claim& b) { return a.rank() < b.rank(); });
    bool taken = false;
    const Claim* previous = nullptr;
    for (const Claim& claim : claims) {
        OrderGiven given{*claim.instruction, fate_alone(game, chain, claim, piece)};
        if (previous != nullptr && previous->authority == claim.authority &&
            previous->instruction->from == claim.instruction->from) {
            given.fate = OrderFate::replaced;
        } else if (given.fate == OrderFate::taken && taken) {
            given.fate = OrderFate::overruled;
        } else if (given.fate == OrderFate::taken) {
            obey(piece, claim.instruction->order);
            taken = true;
        } else if (given.fate == OrderFate::out_of_range) {
            given.distance = game.geometry().distance(*chain.headquarters_over(piece)->at, *piece.at);
        } else if (given.fate == OrderFate::sent_by_courier) {
            const Piece& headquarters = *chain.headquarters_over(piece);
            game.position.couriers.push_back(
                {*headquarters.at, {piece.side, headquarters.key, piece.key, game.today(), *claim.instruction}});
        }
        game.record(given, told_of(claim, piece, given.fate));
        previous = &claim;
    }
}

bool is_done(const Game& game, const Piece& piece) {
    if (piece.order.verb == Verb::leave || piece.order.verb == Verb::dig_in) {
        return piece.order.verb == Verb::dig_in && piece.posture.entrenched;
    }
    if (piece.order.verb == Verb::follow || piece.order.verb == Verb::support || piece.order.verb == Verb::merge) {
        return !piece.order.target || !game.piece(*piece.order.target).in_play();
    }
    return piece.at && piece.order.via.empty() && destination_of(game, piece).value_or(*piece.at) == *piece.at;
}

/// Whether the friend whom it goes after is going after it in turn, perhaps by way of others.
bool is_in_a_ring(const Game& game, const Piece& piece) {
    std::set<const Piece*> passed;
    const Piece* ahead = &piece;
    while (ahead->order.target && ahead->side == piece.side && passed.insert(ahead).second) {
        ahead = &game.piece(*ahead->order.target);
        if (ahead == &piece) {
            return true;
        }
    }
    return false;
}

void note_who_wrote(const Game& game, const DayOrders& orders) {
    const auto heard_from = [&](const std::optional<PlayerKey>& sender) {
        if (Player* player = sender ? find_in(game.position.players, *sender) : nullptr) {
            player->last_heard = game.today();
        }
    };
    for (const Instruction& instruction : orders.instructions) {
        heard_from(instruction.by_stand_in ? std::nullopt : instruction.from);
    }
    std::ranges::for_each(orders.letters, heard_from, &Letter::from);
    std::ranges::for_each(orders.requisitions, heard_from, &Requisition::from);
}

} // namespace

void take_orders(const Game& game, const DayOrders& orders) {
    note_who_wrote(game, orders);
    std::vector<Courier> arrived;
    std::ranges::copy_if(game.position.couriers, std::back_inserter(arrived), &Courier::arrived);
    std::erase_if(game.position.couriers, [](const Courier& courier) { return courier.arrived; });

    std::map<PieceKey, std::vector<Claim>> claims;
    for (const Courier& courier : arrived) {
        claims[courier.message.to].push_back(
            {&courier.message.order.value(), Authority::courier, courier.message.sent});
    }
    for (const Instruction& instruction : orders.instructions) {
        claims[instruction.piece].push_back(
            {&instruction, authority_of(instruction, game.piece(instruction.piece)), game.today()});
    }
    const ChainOfCommand chain(game.position, game.geometry(), game.settings);
    for (auto& [key, rivals] : claims) {
        settle(game, chain, game.piece(key), rivals);
    }

    std::vector<Letter> letters = orders.letters;
    std::ranges::sort(letters);
    for (const Letter& letter : letters) {
        post_letter(game.position, game.geometry(), game.settings, letter, game.events);
    }
}

void close_orders(const Game& game) {
    for (auto& [key, piece] : game.position.pieces) {
        piece.order.pool = false;
        piece.order.dismount.reset();
        piece.order.willing.reset();
        if (piece.at) {
            piece.order.enter.reset();
        }
        if (piece.in_play() && !piece.engaged && is_done(game, piece)) {
            piece.order.verb = piece.order.verb == Verb::halt ? Verb::halt : Verb::hold;
            piece.order.goal.reset();
            piece.order.target.reset();
            piece.order.forced = false;
        }
    }
}

bool may_attack(const Game& game, const Piece& piece) {
    return (piece.supplies > 0 || !night_has(game.settings, NightPart::eat)) && !is_exhausted(game, piece);
}

bool lacks_orders(const Piece& piece) {
    return piece.command.player && !piece.today.ordered && !piece.is_headquarters();
}

bool is_due(const Game& game, const Piece& piece) {
    return piece.presence == Presence::waiting && piece.muster.from_day != 0 && game.today() >= piece.muster.from_day &&
           piece.order.verb != Verb::halt;
}

std::optional<Place> destination_of(const Game& game, const Piece& piece) {
    const Order& order = piece.order;
    if (order.target) {
        const Piece& target = game.piece(*order.target);
        const auto believed =
            target.side == piece.side ? target.at : last_known_place(game.position, game.settings, piece, target.key);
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
