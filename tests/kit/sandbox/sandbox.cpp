#include "tests/kit/sandbox/sandbox.hpp"

#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/formats/results/result_file.hpp"
#include "pipeline/formats/rulings/ruling_reader.hpp"
#include "pipeline/house/binding.hpp"
#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/rules/combat/retreat.hpp"
#include "pipeline/rules/invariants.hpp"

#include <utility>

namespace vedette::kit {

Sandbox::Sandbox(std::string_view campaign_xml)
    : version_(campaign_from_text(campaign_xml)), network_(campaign().theatre->map) {
    play({.kind = EntryKind::start});
}

View Sandbox::view(const Audience& audience) const {
    return make_view(
        {campaign().theatre, campaign().rules.on_day(position_.clock.day), position_, events_, position_.revealed},
        audience);
}

void Sandbox::order(std::string_view text, const std::string& player) {
    const Reading reading =
        read_orders(text, view(player.empty() ? Audience::umpire() : Audience::of(position_.players.at({player}))));
    if (!reading.problems.empty() || (reading.instructions.empty() && reading.letters.empty() &&
                                      reading.requisitions.empty() && reading.side_calls.empty())) {
        throw Failure(reading.problems.empty() ? "not an order: " + std::string(text)
                                               : problem_text(reading.problems.front()));
    }
    DayOrders read{reading.instructions, reading.letters, reading.requisitions};
    int sequence = static_cast<int>(orders_.instructions.size());
    for (Instruction& instruction : read.instructions) {
        instruction.sequence = ++sequence;
    }
    order(read);
    for (const SideCall& call : reading.side_calls) {
        take_call(call, orders_.side_orders);
    }
}

void Sandbox::order(const DayOrders& orders) {
    orders_.instructions.insert(orders_.instructions.end(), orders.instructions.begin(), orders.instructions.end());
    orders_.letters.insert(orders_.letters.end(), orders.letters.begin(), orders.letters.end());
    orders_.requisitions.insert(orders_.requisitions.end(), orders.requisitions.begin(), orders.requisitions.end());
    orders_.side_orders.insert(orders_.side_orders.end(), orders.side_orders.begin(), orders.side_orders.end());
}

void Sandbox::give_dice(const std::string& rule, std::vector<int> dice, const std::string& subject) {
    given_dice_.push_back({rule, subject, std::move(dice)});
}

int Sandbox::number(std::string_view name, const std::string& owner) const {
    const house::Number* declared = campaign().rules.house ? campaign().rules.house->number(name) : nullptr;
    const std::vector<Piece> pieces = view().pieces;
    const auto whose = owner.empty() ? Owner{} : house::Names{*campaign().theatre, pieces}.find(owner);
    if (declared == nullptr || !whose || whose->level() != declared->level) {
        throw Failure("there is no such number: " + std::string(name) + " of " + owner);
    }
    return declared->value_in(position_.house.numbers, *whose);
}

void Sandbox::move() {
    if (!position_.clock.open) {
        events_.clear();
    }
    play({.kind = EntryKind::move, .orders = std::exchange(orders_, {})});
}

void Sandbox::give_result(std::string_view text) {
    const Battle& battle = *open_battles(position_).at(0);
    const RetreatCheck retreats = [&](const PieceKey& corps) {
        return places_to_retreat_to(position_, campaign().rules.on_day(position_.clock.day), network_, corps);
    };
    Diagnostics diagnostics;
    const ResultFile file = read_result(text, "result.txt", battle, *campaign().theatre, retreats, diagnostics);
    diagnostics.stop_on_errors();
    play({.kind = EntryKind::fight, .results = {{battle.id, file.result.value()}}});
}

void Sandbox::fight_by_computer() {
    Inputs inputs{.kind = EntryKind::fight};
    for (const Battle* battle : open_battles(position_)) {
        inputs.for_computer.push_back(battle->id);
    }
    play(inputs);
}

void Sandbox::leave_open() {
    play({.kind = EntryKind::leave_open});
}

void Sandbox::night() {
    play({.kind = EntryKind::night});
}

void Sandbox::day() {
    do {
        switch (position_.clock.next) {
        case Stage::move: move(); break;
        case Stage::fight: fight_by_computer(); break;
        case Stage::night: night(); break;
        }
    } while (position_.clock.open);
}

void Sandbox::rule(std::string_view text) {
    play({.kind = EntryKind::ruling, .ruling = read_ruling(text, view())});
}

void Sandbox::play(const Inputs& inputs) {
    Inputs with_dice = inputs;
    with_dice.given_dice.insert(with_dice.given_dice.end(), given_dice_.begin(), given_dice_.end());
    Progress progress = advance_checked(position_, with_dice, campaign(), network_);
    position_ = std::move(progress.position);
    if (!position_.clock.open) {
        given_dice_.clear();
    }
    events_.insert(events_.end(), progress.events.begin(), progress.events.end());
}

} // namespace vedette::kit
