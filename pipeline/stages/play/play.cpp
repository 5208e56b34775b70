#include "pipeline/stages/play/play.hpp"

namespace vedette {
namespace {

void pass_on(const Diagnostics& found, Diagnostics& warnings) {
    found.stop_on_errors();
    warnings.add(found);
}

} // namespace

void play_move(Desk& desk, Unreadable unreadable, Diagnostics& warnings) {
    if (desk.has_begun() && desk.position().clock.open) {
        desk.play({.kind = EntryKind::move});
        return;
    }
    Diagnostics found;
    Prospect prospect = desk.prospect(found);
    DayOrders orders = prospect.evening ? read_post(*prospect.evening, unreadable, found) : DayOrders{};
    pass_on(found, warnings);
    desk.take_up(std::move(prospect.standing).value());
    desk.play({.kind = EntryKind::move, .orders = std::move(orders)});
}

void play_fight(Desk& desk, const FightChoices& choices, Diagnostics& warnings) {
    Diagnostics found;
    Inputs inputs = gather_results(desk, choices, found);
    pass_on(found, warnings);
    if (!inputs.results.empty() || !inputs.for_computer.empty()) {
        desk.play(std::move(inputs));
    }
}

bool play_day(Desk& desk, const DayChoices& choices, Diagnostics& warnings) {
    if (desk.has_begun() && awaits_last_battles(desk.position())) {
        play_fight(desk, choices.fights, warnings);
        return !awaits_last_battles(desk.position());
    }
    if (!desk.has_begun() || !desk.position().clock.open) {
        play_move(desk, choices.unreadable, warnings);
    }
    while (desk.position().clock.open) {
        if (desk.position().clock.next == Stage::move) {
            play_move(desk, choices.unreadable, warnings);
        } else if (desk.position().clock.next == Stage::night) {
            desk.play({.kind = EntryKind::night});
        } else if (play_fight(desk, choices.fights, warnings); desk.position().clock.next == Stage::fight) {
            if (!choices.leave_open) {
                return false;
            }
            desk.play({.kind = EntryKind::leave_open});
        }
    }
    return true;
}

bool awaits_last_battles(const Position& position) {
    return !position.clock.open && position.clock.next == Stage::fight;
}

DayOrders check_all(Desk& desk, Diagnostics& diagnostics) {
    const Prospect prospect = desk.prospect(diagnostics);
    if (desk.has_begun()) {
        gather_results(desk, {}, diagnostics);
    }
    return prospect.evening ? read_post(*prospect.evening, Unreadable::stop, diagnostics) : DayOrders{};
}

} // namespace vedette
