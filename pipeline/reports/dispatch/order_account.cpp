#include "pipeline/reports/dispatch/order_account.hpp"

#include "pipeline/knowledge/settings.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/messages.hpp"
#include "pipeline/reports/words/order_words.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/proviso_words.hpp"
#include "pipeline/reports/words/rules_in_force.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/rules/falling_back.hpp"
#include "pipeline/rules/willingness.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Whether it was caught up in a battle other than one that it was sent to, short of its goal.
bool was_diverted(const View& view, const OrderOutcome& outcome) {
    if (const Piece* piece = view.piece(outcome.piece); piece != nullptr && outcome.order.verb == Verb::merge) {
        return piece->in_play() && piece->order.verb != Verb::merge;
    }
    const std::optional<Place>& goal = outcome.order.goal;
    return goal && std::ranges::any_of(day_of_piece(view, outcome.piece).battles, [&](const Battle* battle) {
               const bool sent_there = outcome.order.verb == Verb::attack && contains(battle->table, *goal);
               return battle->day == view.clock.day && !sent_there && battle->combatant(outcome.piece).at != *goal;
           });
}

/// Whether it has reached the place where the enemy whom it was to attack was last heard of.
bool found_nobody(const View& view, const OrderOutcome& outcome) {
    const Order& order = outcome.order;
    const Sighting* quarry = order.verb == Verb::attack && order.target ? view.sighting(*order.target) : nullptr;
    return outcome.outcome == Outcome::arrived && quarry != nullptr && !quarry->in_sight &&
           view.place_of(outcome.piece) == quarry->at;
}

/// Whether a standing instruction put other orders in place of those that it had.
bool was_redirected(const View& view, const PieceKey& piece) {
    return std::ranges::any_of(provisos_used_by(view, piece), [](const ProvisoUsed* used) {
        const Occasion occasion = occasion_of(used->proviso.kind);
        return occasion == Occasion::attacked || occasion == Occasion::enemy_seen;
    });
}

std::string why_not_there(const Piece* piece, const Order& order, const std::string& goal) {
    if (piece != nullptr && piece->presence == Presence::merged) {
        return "";
    }
    if (piece != nullptr && !piece->saved_points.empty()) {
        return "It is toiling into ground that takes more than a day's march to enter. Keep the order, or the "
               "labour is lost.";
    }
    return order.verb == Verb::screen ? "It has yet to reach its station, and the order stands."
                                      : fmt::format("The day was too short to reach {}, and the order stands.", goal);
}

std::string why_no_nearer(const Piece* piece, const Order& order, const std::string& enemy) {
    if (order.verb == Verb::scout || order.verb == Verb::screen) {
        return fmt::format("It is keeping its distance from {}, and watching.", enemy);
    }
    return fmt::format("It went no further because {} {}.", enemy,
                       piece == nullptr || piece->is_headquarters() || accepts_battle(*piece)
                           ? "barred the way"
                           : "was ahead, and it had no order to fight");
}

std::string why_withdrawn(const View& view, const OrderOutcome& outcome, const std::string& enemy) {
    if (was_redirected(view, outcome.piece)) {
        return "";
    }
    if (outcome.order.verb == Verb::scout || outcome.order.verb == Verb::screen) {
        return fmt::format("It gave way as {} came on, and is still watching.", enemy);
    }
    return fmt::format("It gave ground because {} came on, and it was to avoid battle.", enemy);
}

std::string why_waiting(const View& view, const Piece* piece) {
    const Proviso* wait = piece != nullptr ? piece->proviso_for(Occasion::setting_out) : nullptr;
    if (wait == nullptr) {
        return "It did not march, because its instructions are to wait.";
    }
    return wait->awaited ? fmt::format("It is waiting for {}, as instructed.", in_prose(view, *wait->awaited))
                         : fmt::format("It is waiting until day {}, as instructed.", wait->day);
}

/// What it did by standing instruction, and the orders that this has left it with.
std::vector<std::string> instructions_carried_out(const View& view, const PieceKey& key) {
    std::vector<std::string> sentences;
    for (const ProvisoUsed* used : provisos_used_by(view, key)) {
        sentences.push_back(sentence("it " + proviso_clause(view, *used)));
    }
    const Piece* piece = view.piece(key);
    if (piece != nullptr && is_falling_back(*piece)) {
        sentences.push_back(fmt::format("It will go on falling back to {} unless it is given another order.",
                                        landmark(view.map(), piece->order.goal.value())));
    } else if (piece != nullptr && piece->in_play() && was_redirected(view, key)) {
        sentences.push_back(fmt::format("That instruction is now spent, and its orders are to {}.",
                                        order_in_words(view, piece->order)));
    }
    return sentences;
}

std::string why(const View& view, const OrderOutcome& outcome) {
    const Piece* piece = view.piece(outcome.piece);
    const std::string other = outcome.other ? in_prose(view, *outcome.other) : "";
    const std::string goal = outcome.order.goal ? view.map().name(*outcome.order.goal) : "its goal";
    switch (outcome.outcome) {
    case Outcome::fought: return was_diverted(view, outcome) ? "The battle put an end to its march." : "";
    case Outcome::arrived: return found_nobody(view, outcome) ? "It found no enemy there." : "";
    case Outcome::stood:
    case Outcome::not_entered: break;
    case Outcome::under_way: return why_not_there(piece, outcome.order, goal);
    case Outcome::goal_occupied:
        return fmt::format("It stopped short because {} holds {}.", other.empty() ? "another formation" : other, goal);
    case Outcome::held_up:
        return fmt::format("It could get no further because {} in the way.",
                           other.empty() ? "friends were" : other + " was");
    case Outcome::enemy_in_the_way: return why_no_nearer(piece, outcome.order, other.empty() ? "the enemy" : other);
    case Outcome::no_route: return fmt::format("It knows of no way to {} that is open to it.", goal);
    case Outcome::withdrew: return why_withdrawn(view, outcome, other.empty() ? "the enemy" : other);
    case Outcome::brushed_aside: return "It was brushed aside by an enemy far too strong for it, and has halted.";
    case Outcome::waiting: return why_waiting(view, piece);
    case Outcome::held_by_ruling: return "It did not march, because the umpire ruled that it could not.";
    case Outcome::held_by_rule: return "It did not march, because a house rule had cost it its march.";
    case Outcome::no_chit: return "It did not march, because its chit was not put in the command cup.";
    case Outcome::out_of_command: return "It did not march, because no leader was near enough to command it.";
    case Outcome::no_orders:
        return fmt::format("It did not march, because {} sent it no order for the day.",
                           piece != nullptr && piece->command.player && piece->command.player == view.audience.player
                               ? "you"
                               : "its own commander");
    case Outcome::may_not_attack:
        return uses_supplies(view) ? "It did not attack: a formation that has no food may not."
                                   : "It did not attack: its army is exhausted.";
    }
    return "";
}

std::string possessive_of(const std::string& sender) {
    return sender == "you" ? "your" : sender + "'s";
}

/// The order that won is recorded just before those that it beat, but its reader may not have been told of it.
std::string overruling_of(const View& view, const OrderGiven& beaten) {
    const OrderGiven* winner = nullptr;
    for (const OrderGiven* given : events_of<OrderGiven>(view.events)) {
        if (given == &beaten) {
            break;
        }
        winner =
            given->instruction.piece == beaten.instruction.piece && given->fate == OrderFate::taken ? given : winner;
    }
    if (winner == nullptr) {
        const Piece* listed = find_by(view.order_of_battle, &Piece::key, beaten.instruction.piece);
        return listed != nullptr && listed->command.player ? "was set aside for an order from its own commander"
                                                           : "was set aside for another";
    }
    if (winner->instruction.from == beaten.instruction.from) {
        return "came by courier, and had already been replaced by a later one";
    }
    return "was set aside for an order from " + name_of_sender(view, winner->instruction.from);
}

std::string fate_of(const View& view, const OrderGiven& given) {
    switch (given.fate) {
    case OrderFate::taken: break;
    case OrderFate::replaced: return "was replaced by a later one";
    case OrderFate::overruled: return overruling_of(view, given);
    case OrderFate::out_of_range:
        return fmt::format("never arrived: the formation was {} from headquarters, and orders carry only {}",
                           given.distance > 0 ? steps_of(view.map(), given.distance) : "too far",
                           steps_of(view.map(), setting_for(view, setting::command_range, given.instruction.piece)));
    case OrderFate::sent_by_courier: return "has gone by courier, and takes effect when he arrives";
    case OrderFate::engaged: return "cannot be obeyed until its battle is over";
    case OrderFate::kept: return "is kept until then";
    case OrderFate::nobody_to_detach: return "could not be obeyed: the formation had no such troops to spare";
    case OrderFate::no_room: return "could not be obeyed: there was no room for the detachment to stand";
    case OrderFate::gone: return "came too late: the formation is no longer in the field";
    }
    return "";
}

/// "you", "French CinC", "your stand-in", "the stand-in"
std::string author_of(const View& view, const Instruction& instruction) {
    std::string sender = name_of_sender(view, instruction.from);
    if (!instruction.by_stand_in) {
        return sender;
    }
    return (instruction.from ? possessive_of(sender) : "the") + " stand-in";
}

/// For an instruction that is not the piece's own order. One that has been used already is told of as that.
std::string acknowledgement_of(const View& view, const Instruction& instruction) {
    if (!instruction.detaching &&
        std::ranges::any_of(provisos_used_by(view, instruction.piece),
                            [&](const ProvisoUsed* used) { return used->proviso == instruction.proviso; })) {
        return "";
    }
    return sentence(fmt::format("{} order to {} {}", possessive_of(author_of(view, instruction)),
                                order_in_words(view, instruction),
                                instruction.detaching ? "was carried out" : "was noted"));
}

bool is_from_above(const View& view, const Instruction& instruction) {
    const Piece* piece = view.piece(instruction.piece);
    return view.audience.player && piece != nullptr && piece->command.player == view.audience.player &&
           instruction.from && instruction.from != view.audience.player;
}

} // namespace

OrderAccount order_account(const View& view, const Identity& piece) {
    OrderAccount account;
    std::vector<std::string> sentences;
    for (const OrderGiven* given : events_of<OrderGiven>(view.events)) {
        const Instruction& instruction = given->instruction;
        if (instruction.piece != piece.key) {
            continue;
        }
        if (given->fate == OrderFate::taken && !instruction.is_plain()) {
            sentences.push_back(acknowledgement_of(view, instruction));
        } else if (given->fate == OrderFate::taken) {
            const bool by_another =
                instruction.by_stand_in || (instruction.from && instruction.from != view.audience.player);
            account.order =
                fmt::format("was ordered {}to {}", by_another ? "by " + author_of(view, instruction) + ' ' : "",
                            order_in_words(view, instruction));
        } else if (!is_from_above(view, instruction)) {
            sentences.push_back(sentence(fmt::format("{} order to {} {}", possessive_of(author_of(view, instruction)),
                                                     order_in_words(view, instruction), fate_of(view, *given))));
        }
    }
    if (const OrderOutcome* outcome = day_of_piece(view, piece.key).outcome) {
        const Order& order = outcome->order;
        const bool was_to_stay =
            (order.verb == Verb::hold || order.verb == Verb::halt) && !order.goal && !order.enter && !order.house;
        const bool redirected = was_redirected(view, piece.key);
        if (account.order.empty() && !redirected && (!was_to_stay || !sentences.empty())) {
            // A commander-in-chief is not told of an order that a corps had from its own player.
            const Piece* known = view.piece(piece.key);
            account.order =
                fmt::format("had {}orders to {}", known != nullptr && known->today.ordered ? "" : "standing ",
                            order_in_words(view, order));
        }
        // Whether one of the umpire's own orders was done is not known until the night, and is told apart.
        const bool is_done =
            !redirected && !order.house && outcome->outcome == Outcome::arrived && !found_nobody(view, *outcome);
        account.order += !account.order.empty() && is_done ? ", and has done so" : "";
        sentences.insert(sentences.begin(), why(view, *outcome));
    }
    const std::vector<std::string> carried_out = instructions_carried_out(view, piece.key);
    sentences.insert(sentences.begin(), carried_out.begin(), carried_out.end());
    account.order += account.order.empty() ? "" : ".";
    account.outcome = paragraph(sentences);
    return account;
}

std::string rest_of_outcome(const View& view, const Identity& piece, std::string outcome) {
    const auto leave_out = [&](const std::string& told) {
        if (const std::size_t at = outcome.find(told); at != std::string::npos) {
            outcome.erase(at, told.size() + 1);
        }
    };
    for (const ProvisoUsed* used : provisos_used_by(view, piece.key)) {
        leave_out(sentence("it " + proviso_clause(view, *used)));
    }
    const bool has_told_of_detaching = view.piece(piece.key) != nullptr &&
                                       std::ranges::any_of(events_of<Detached>(view.events), [&](const Detached* each) {
                                           return each->from == piece.key;
                                       });
    for (const OrderGiven* given : events_of<OrderGiven>(view.events)) {
        const Instruction& instruction = given->instruction;
        if (has_told_of_detaching && instruction.piece == piece.key && instruction.detaching &&
            given->fate == OrderFate::taken && author_of(view, instruction) == "you") {
            leave_out(acknowledgement_of(view, instruction));
        }
    }
    outcome.erase(outcome.find_last_not_of(' ') + 1);
    return outcome;
}

std::vector<std::string> orders_from_above(const View& view) {
    std::vector<std::string> orders;
    for (const OrderGiven* given : events_of<OrderGiven>(view.events)) {
        const Instruction& instruction = given->instruction;
        if (!is_from_above(view, instruction) || given->fate == OrderFate::replaced) {
            continue;
        }
        const std::string fate = given->fate == OrderFate::taken ? "You sent no other, so it was obeyed."
                                 : given->fate == OrderFate::overruled
                                     ? "It was set aside for another; whether to follow it now is up to you."
                                     : sentence("The order " + fate_of(view, *given));
        orders.push_back(fmt::format("{} ordered {} to {}. {}", author_of(view, instruction),
                                     in_prose(view, instruction.piece), order_in_words(view, instruction), fate));
    }
    return orders;
}

} // namespace vedette
