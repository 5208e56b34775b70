#include "pipeline/stages/play/play.hpp"

#include "pipeline/stages/play/turn_dice.hpp"

namespace vedette {
namespace {

void pass_on(const Diagnostics& found, Diagnostics& warnings) {
    found.stop_on_errors();
    warnings.add(found);
}

/// Whether they add anything to the dice that the turn is waiting with.
bool brings_new_dice(const std::vector<TurnRoll>& rolls, const Clock& clock) {
    return std::ranges::all_of(clock.to_roll, [&](const TurnRoll& wanted) {
        return std::ranges::any_of(rolls, [&](const TurnRoll& given) {
            return given.turn == wanted.turn && given.who == wanted.who && given.dice.size() > wanted.dice.size();
        });
    });
}

/// Edits to campaign.xml wait for the next dawn.
DayOrders orders_in_mid_day(Transaction& transaction, Unreadable unreadable, Diagnostics& diagnostics) {
    const OrderPhase phase(transaction.folder(), transaction.snapshot().version.campaign,
                           std::make_shared<const Position>(transaction.position()), diagnostics);
    return read_inbox(phase, unreadable, diagnostics);
}

bool is_between_turns(const Clock& clock) {
    return clock.next == Stage::move && clock.to_act.empty();
}

} // namespace

void play_move(Transaction& transaction, const DayChoices& choices, Diagnostics& warnings) {
    Diagnostics found;
    Inputs inputs{.kind = EntryKind::move, .one_turn = choices.one_turn};
    if (transaction.has_begun() && transaction.position().clock.open) {
        inputs.orders = orders_in_mid_day(transaction, choices.unreadable, found);
    } else {
        PendingState pending = transaction.pending(found);
        inputs.orders = pending.phase ? read_inbox(*pending.phase, choices.unreadable, found) : DayOrders{};
        found.stop_on_errors();
        transaction.take_up(std::move(pending.snapshot).value(), std::move(pending.edits));
        inputs.orders =
            pending.phase.value().with_stand_ins(std::move(inputs.orders), transaction.network(), transaction.job());
    }
    inputs.rolls = gather_turn_rolls(transaction, found);
    pass_on(found, warnings);
    if (brings_new_dice(inputs.rolls, transaction.position().clock)) {
        transaction.play(std::move(inputs));
    }
    ask_for_turn_rolls(transaction);
}

void play_fight(Transaction& transaction, const FightChoices& choices, Diagnostics& warnings) {
    Diagnostics found;
    Inputs inputs = gather_results(transaction, choices, found);
    pass_on(found, warnings);
    if (!inputs.results.empty() || !inputs.for_computer.empty()) {
        transaction.play(std::move(inputs));
    }
}

bool play_day(Transaction& transaction, const DayChoices& choices, Diagnostics& warnings) {
    if (transaction.has_begun() && awaits_last_battles(transaction.position())) {
        play_fight(transaction, choices.fights, warnings);
        return !awaits_last_battles(transaction.position());
    }
    bool has_marched = !transaction.has_begun() || !transaction.position().clock.open;
    if (has_marched) {
        play_move(transaction, choices, warnings);
    }
    for (has_marched = has_marched || !is_between_turns(transaction.position().clock);
         transaction.position().clock.open;) {
        const Clock& clock = transaction.position().clock;
        if (has_marched && (!clock.to_roll.empty() || (choices.one_turn && is_between_turns(clock)))) {
            return false;
        }
        if (clock.next == Stage::move) {
            play_move(transaction, choices, warnings);
            has_marched = true;
        } else if (transaction.position().clock.next == Stage::night) {
            transaction.play({.kind = EntryKind::night});
        } else if (play_fight(transaction, choices.fights, warnings);
                   transaction.position().clock.next == Stage::fight) {
            if (!choices.leave_open) {
                return false;
            }
            transaction.play({.kind = EntryKind::leave_open});
        }
    }
    return true;
}

bool awaits_last_battles(const Position& position) {
    return !position.clock.open && position.clock.next == Stage::fight;
}

NextDay check_all(Transaction& transaction, Diagnostics& diagnostics) {
    PendingState pending = transaction.pending(diagnostics);
    const bool is_at_dawn = !transaction.has_begun() ||
                            (!transaction.position().clock.open && !awaits_last_battles(transaction.position()));
    if (is_at_dawn && pending.snapshot) {
        transaction.take_up(*pending.snapshot);
    }
    if (transaction.has_begun() || pending.snapshot) {
        gather_results(transaction, {}, diagnostics);
        gather_turn_rolls(transaction, diagnostics);
    }
    // Once its battle is settled the day marches on, with any orders that have been added for it.
    if (!is_at_dawn && transaction.position().clock.next == Stage::fight &&
        !transaction.position().clock.orders_taken.empty()) {
        orders_in_mid_day(transaction, Unreadable::stop, diagnostics);
    }
    return {pending.phase ? read_inbox(*pending.phase, Unreadable::stop, diagnostics) : DayOrders{},
            std::move(pending.edits)};
}

} // namespace vedette
