#include "pipeline/knowledge/chain_of_command.hpp"
#include "pipeline/knowledge/couriers.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/model/kept_orders.hpp"
#include "pipeline/model/side_orders.hpp"
#include "pipeline/rules/detaching.hpp"
#include "pipeline/rules/falling_back.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/rules/treaties.hpp"
#include "pipeline/support/lists.hpp"

#include <functional>

namespace vedette {
namespace {

/// The first beats the rest. A chief's order that was kept for today ranks as one that came by courier. A stand-in has
/// the authority of its player, but gives way to what he left for today.
enum class Authority { umpire, own_player, chief, courier, stand_in };

struct Claim {
    const Instruction* instruction;
    Authority authority;
    /// The day on which it was written, or 0 if it has been kept for today.
    int written;
    OrderFate fate = OrderFate::taken;

    /// The weightiest first, and of one sender's the latest. The words settle what nothing else does.
    auto rank() const {
        return std::tuple(authority, -written, instruction->from, -instruction->sequence, instruction->words);
    }
};
using Claims = std::vector<Claim>;

Authority authority_of(const Instruction& instruction, const Piece& piece) {
    if (!instruction.from) {
        return Authority::umpire;
    }
    return instruction.from == piece.command.player ? Authority::own_player : Authority::chief;
}

void obey(const Game& game, Piece& piece, const Order& order) {
    piece.order = piece.is_stationary() ? Order{.tasks = order.tasks} : order;
    piece.today.ordered = true;
    piece.posture.dismounted = order.dismount.value_or(piece.posture.dismounted);
    if (order.willing) {
        piece.willing = order.willing;
    } else if (order.verb == Verb::attack && piece.willing == false) {
        piece.willing.reset();
    }
    if (is_against_treaty(order, piece.side, game.position)) { // It was written before the treaty was made.
        stand_down(piece, Verb::hold);
    }
    drop_spent_fall_back(piece);
}

void adopt(Piece& piece, const Proviso& proviso) {
    const auto occasion = [](const Proviso& each) { return occasion_of(each.kind); };
    std::vector<Proviso>& provisos = piece.pending.provisos;
    std::erase_if(provisos, [&](const Proviso& each) { return occasion(each) == occasion(proviso); });
    if (!proviso.lifted) {
        provisos.insert(std::ranges::upper_bound(provisos, occasion(proviso), {}, occasion), proviso);
    }
}

/// Its sender hears of an order, and so does the corps's own player if it reached him.
Witnesses told_of(const Claim& claim, const Piece& piece) {
    if (!claim.instruction->from || claim.authority == Authority::courier) {
        return seen_by(piece);
    }
    Witnesses told{.sides = {piece.side}, .players = {*claim.instruction->from}};
    if (piece.command.player &&
        contains(std::array{OrderFate::taken, OrderFate::overruled, OrderFate::kept}, claim.fate)) {
        insert_sorted(told.players, *piece.command.player);
    }
    return told;
}

/// Gives each of one evening's instructions its fate, and carries out those that are taken.
class Adjutant {
public:
    explicit Adjutant(const Game& game) : game_(game), chain_(game.position, game.geometry(), game.settings) {}

    void settle(Piece& piece, Claims& claims) const {
        for (Claim& claim : claims) {
            const auto was_left_for_today = [&](const Claim& other) {
                return other.written == 0 && are_rivals(*claim.instruction, *other.instruction);
            };
            if (claim.instruction->by_stand_in && std::ranges::any_of(claims, was_left_for_today) &&
                fate_alone(claim, piece) == OrderFate::taken) {
                claim.authority = Authority::stand_in;
            }
        }
        std::ranges::sort(claims, [](const Claim& a, const Claim& b) { return a.rank() < b.rank(); });
        for (const Claim& claim : claims) { // First, so as to spare what is kept this evening.
            if (claim.instruction->cancels_day && fate_alone(claim, piece) == OrderFate::taken) {
                drop_kept(claim, piece, [&](const Instruction& kept) {
                    return kept.for_day == claim.instruction->for_day &&
                           authority_of(kept, piece) >= authority_of(*claim.instruction, piece);
                });
            }
        }
        for (auto claim = claims.begin(); claim != claims.end(); ++claim) {
            claim->fate = fate_after({claims.begin(), claim}, *claim, piece);
            carry_out(*claim, piece);
        }
    }

private:
    bool is_for_later(const Instruction& instruction) const { return instruction.for_day > game_.today(); }

    /// Whether the weightier `one` stands in the other's way. One whose day has come is as good as one for now.
    bool are_rivals(const Instruction& one, const Instruction& other) const {
        if (one.cancels_day || other.cancels_day) {
            return supersedes(one, other);
        }
        if (one.for_day == other.for_day || is_for_later(one) || is_for_later(other)) {
            return one.is_rival_of(other);
        }
        Instruction due = one;
        due.for_day = other.for_day;
        return due.is_rival_of(other);
    }

    /// What becomes of an order if no weightier one stands in its way.
    OrderFate fate_alone(const Claim& claim, const Piece& piece) const {
        if (claim.authority == Authority::chief && !chain_.in_range_of_chief(piece)) {
            return game_.settings.get(setting::couriers) ? OrderFate::sent_by_courier : OrderFate::out_of_range;
        }
        if (!piece.in_play()) {
            return OrderFate::gone;
        }
        if (claim.instruction->cancels_day) {
            return OrderFate::taken;
        }
        if (is_for_later(*claim.instruction)) {
            return piece.kind == PieceKind::tail ? OrderFate::gone : OrderFate::kept;
        }
        return piece.engaged ? OrderFate::engaged : OrderFate::taken;
    }

    OrderFate fate_after(std::span<const Claim> weightier, const Claim& claim, const Piece& piece) const {
        const Claim* previous = nullptr;
        const Claim* winner = nullptr;
        for (const Claim& other : weightier) {
            if (are_rivals(*other.instruction, *claim.instruction)) {
                previous = &other;
                winner = other.fate == OrderFate::taken ? &other : winner;
            }
        }
        const auto has_its_sender = [&](const Claim* other) {
            return other != nullptr && other->instruction->from == claim.instruction->from;
        };
        if ((has_its_sender(previous) && previous->authority == claim.authority) ||
            (has_its_sender(winner) && claim.written == 0)) {
            return OrderFate::replaced;
        }
        const OrderFate fate = fate_alone(claim, piece);
        return fate == OrderFate::taken && winner != nullptr ? OrderFate::overruled : fate;
    }

    void carry_out(Claim& claim, Piece& piece) const {
        const Instruction& instruction = *claim.instruction;
        int distance = 0;
        if (claim.fate == OrderFate::taken) {
            claim.fate = take(instruction, piece);
        } else if (claim.fate == OrderFate::kept) {
            keep(claim, piece);
        } else if (claim.fate == OrderFate::out_of_range) {
            distance = game_.geometry().distance(*chain_.headquarters_over(piece)->at, *piece.at);
        } else if (claim.fate == OrderFate::sent_by_courier) {
            const Piece& headquarters = *chain_.headquarters_over(piece);
            game_.position.couriers.push_back(
                {*headquarters.at, {piece.side, headquarters.key, piece.key, game_.today(), instruction}});
        }
        game_.record(OrderGiven{instruction, claim.fate, distance}, told_of(claim, piece));
    }

    OrderFate take(const Instruction& instruction, Piece& piece) const {
        piece.today.ordered = true;
        if (instruction.cancels_day) {
            return OrderFate::taken;
        }
        if (instruction.detaching) {
            Piece* detached = detach_units(game_, piece, *instruction.detaching);
            if (detached == nullptr) {
                return OrderFate::nobody_to_detach;
            }
            obey(game_, *detached, instruction.order);
            if (instruction.proviso) {
                adopt(*detached, *instruction.proviso);
            }
        } else if (instruction.proviso) {
            adopt(piece, *instruction.proviso);
        } else {
            obey(game_, piece, instruction.order);
        }
        return OrderFate::taken;
    }

    void drop_kept(const Claim& claim, Piece& piece, const std::function<bool(const Instruction&)>& is_replaced) const {
        for (const Instruction& kept : piece.pending.later) {
            if (is_replaced(kept)) {
                const Claim dropped{&kept, claim.authority, 0, OrderFate::overruled};
                const bool is_his_own = kept.from == claim.instruction->from;
                game_.record(OrderGiven{kept, is_his_own ? OrderFate::replaced : OrderFate::overruled},
                             told_of(is_his_own ? claim : dropped, piece));
            }
        }
        std::erase_if(piece.pending.later, is_replaced);
    }

    /// It replaces what its sender left for that day. What others left is weighed against it when the day comes.
    void keep(const Claim& claim, Piece& piece) const {
        const Instruction& instruction = *claim.instruction;
        std::vector<Instruction>& later = piece.pending.later;
        drop_kept(claim, piece, [&](const Instruction& kept) {
            return kept.from == instruction.from && kept.is_rival_of(instruction);
        });
        later.insert(std::ranges::upper_bound(later, instruction.for_day, {}, &Instruction::for_day),
                     instruction.as_told());
        piece.today.ordered = true;
    }

    const Game& game_;
    ChainOfCommand chain_;
};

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
    std::ranges::for_each(orders.reminders, heard_from, &Reminder::from);
    std::ranges::for_each(orders.side_orders, heard_from, &SideOrder::from);
}

/// Takes from each piece what was kept for today.
std::vector<Instruction> orders_due(const Game& game) {
    std::vector<Instruction> due;
    for (auto& [key, piece] : game.position.pieces) {
        std::vector<Instruction>& later = piece.pending.later;
        const auto rest = std::ranges::upper_bound(later, game.today(), {}, &Instruction::for_day);
        due.insert(due.end(), later.begin(), rest);
        later.erase(later.begin(), rest);
    }
    return due;
}

void settle_instructions(const Game& game, const std::vector<Instruction>& fresh) {
    std::vector<Courier> arrived;
    std::ranges::copy_if(game.position.couriers, std::back_inserter(arrived), &Courier::arrived);
    std::erase_if(game.position.couriers, [](const Courier& courier) { return courier.arrived; });
    const std::vector<Instruction> due = orders_due(game);

    // Detaching comes last, so that no other order depends on whether it has been done.
    std::map<std::pair<bool, PieceKey>, Claims> claims;
    const auto enter = [&](const Instruction& instruction, Authority authority, int written) {
        claims[{instruction.detaching && game.piece(instruction.piece).is_corps(), instruction.piece}].push_back(
            {&instruction, authority, written});
    };
    for (const Courier& courier : arrived) {
        enter(courier.message.order.value(), Authority::courier, courier.message.sent);
    }
    for (const Instruction& instruction : due) {
        const Authority authority = authority_of(instruction, game.piece(instruction.piece));
        enter(instruction, authority == Authority::chief ? Authority::courier : authority, 0);
    }
    for (const Instruction& instruction : fresh) {
        enter(instruction, authority_of(instruction, game.piece(instruction.piece)), game.today());
    }
    const Adjutant adjutant(game);
    for (auto& [subject, rivals] : claims) {
        adjutant.settle(game.piece(subject.second), rivals);
    }
    if (!claims.empty() && claims.rbegin()->first.first) {
        game.look_round();
    }
}

} // namespace

void take_orders(const Game& game, const DayOrders& orders) {
    note_who_wrote(game, orders);
    settle_instructions(game, orders.instructions);
    std::vector<SideOrder>& for_tonight = game.position.house.orders;
    for (const SideOrder& order : orders.side_orders) { // One that comes in mid-day replaces the morning's.
        std::erase_if(for_tonight, [&](const SideOrder& each) { return are_rivals(order, each); });
    }
    for_tonight.insert(for_tonight.end(), orders.side_orders.begin(), orders.side_orders.end());
    std::ranges::stable_sort(for_tonight, {}, [](const SideOrder& each) { return std::tie(each.side, each.from); });
    std::vector<Reminder> reminders = orders.reminders;
    std::ranges::sort(reminders, {}, [](const Reminder& each) { return std::tie(each.from, each.text); });
    for (const Reminder& reminder : reminders) {
        keep_reminder(game, reminder);
    }
    std::vector<Letter> letters = orders.letters;
    std::ranges::sort(letters);
    for (const Letter& letter : letters) {
        post_letter(game.position, game.geometry(), game.settings, letter, game.events);
    }
}

} // namespace vedette
