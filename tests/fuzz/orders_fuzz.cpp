#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/lists.hpp"
#include "tests/fuzz/checks.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace vedette::fuzz {
namespace {

struct Sender {
    kit::Sandbox game;
    View view;
};

/// The umpire, for no player.
Sender sender_in(const std::string& folder, const std::string& player = {}) {
    kit::Sandbox game = start_of(folder);
    View view = game.view(player.empty() ? Audience::umpire() : Audience::of(game.position().players.at({player})));
    return {std::move(game), std::move(view)};
}

/// "It reads back as exactly that order", so that a form sent back unchanged changes nothing.
void require_form_reads_back(const Instruction& instruction, const View& view) {
    const std::string line = order_form_line(instruction, view);
    const Reading again = read_orders(line, view);
    require(again.instructions.size() == 1 && again.instructions[0].piece == instruction.piece &&
                again.instructions[0].for_day == instruction.for_day &&
                again.instructions[0].proviso == instruction.proviso &&
                again.instructions[0].cancels_day == instruction.cancels_day &&
                again.instructions[0].detaching == instruction.detaching &&
                again.instructions[0].order == instruction.order,
            "an order's line in the form means that order", instruction.words + '\n' + line);
}

void require_sound(const Instruction& instruction, std::string_view text, const View& view) {
    require(contains(pieces_commanded(view), view.piece(instruction.piece)), "a sender orders only what he commands",
            instruction.words);
    require_line_of(text, instruction.where.line);
    require_storable(instruction.words);
    require_storable(instruction.order.deployment);
    require_storable(instruction.detaching ? instruction.detaching->name : "");
    require(!instruction.proviso || instruction.detaching || instruction.order == Order{},
            "a standing instruction gives no order", instruction.words);
    require_text(describe_instruction(instruction, view));
    require_form_reads_back(instruction, view);
}

void require_sound(const Reading& reading, std::string_view text, const View& view) {
    for (const Instruction& instruction : reading.instructions) {
        require_sound(instruction, text, view);
    }
    for (const SideCall& call : reading.side_calls) {
        require(call.what.side == view.audience.side.value_or(call.what.side), "a sender orders only his own side",
                call.what.words);
        require_storable(call.what.words);
        const Reading again = read_orders(side_call_text(call, view), view);
        require(again.side_calls.size() == 1 && again.side_calls[0].what.order == call.what.order &&
                    again.side_calls[0].cancels == call.cancels,
                "a side's order as it is echoed means that order", call.what.words);
    }
    for (const Letter& letter : reading.letters) {
        require(!view.at_war(view.player(letter.to)->side, view.player(letter.from)->side),
                "no letter goes to an enemy");
        require_storable(letter.text);
    }
    for (const Requisition& requisition : reading.requisitions) {
        require_text(describe_requisition(requisition, view));
    }
    for (const OrderProblem& problem : reading.problems) {
        require(!problem.cause.empty(), "a problem has a cause", problem.words);
        require_line_of(text, problem.line);
        require_text(problem_text(problem));
    }
    for (const auto* remarks : {&reading.notes, &reading.passed_over}) {
        for (const Remark& remark : *remarks) {
            require_line_of(text, remark.line);
            require_text(remark.text);
        }
    }
}

} // namespace

void orders(std::string_view bytes) {
    static const std::vector<Sender> senders{sender_in("tests/cases/squares", "French CinC"),
                                             sender_in("tests/cases/squares", "French 5 Corps"),
                                             sender_in("tests/cases/towns"),
                                             sender_in("tests/cases/hexes"),
                                             sender_in("campaigns/manoeuvres-1912"),
                                             sender_in("tests/cases/house-orders", "King")};
    const Sender& sender = take_choice(bytes, senders);
    const auto text = decode_text(bytes);
    if (!text) {
        return;
    }
    require_text(*text);
    const Reading reading = read_orders(*text, sender.view);
    require_sound(reading, *text, sender.view);
    if (const auto form = find_order_form(*text)) {
        for (const std::string& entry : entries_changed(*form, order_form(sender.view, 1))) {
            require_text(entry);
        }
    }
    // Whatever is taken as an order can be played: the sandbox throws if an invariant breaks.
    if (!reading.instructions.empty() || !reading.requisitions.empty() || !reading.side_calls.empty()) {
        DayOrders given{reading.instructions, reading.letters, reading.requisitions};
        given.side_orders = orders_left_by(reading.side_calls);
        int sequence = 0;
        for (Instruction& instruction : given.instructions) {
            instruction.sequence = ++sequence;
        }
        kit::Sandbox game = sender.game;
        game.order(given);
        game.move();
    }
}

} // namespace vedette::fuzz
