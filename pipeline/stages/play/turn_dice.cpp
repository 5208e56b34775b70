#include "pipeline/stages/play/turn_dice.hpp"

#include "pipeline/formats/results/dice_lines.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Sides throw for command, and armies for initiative.
std::vector<std::string> those_who_throw(const Theatre& theatre) {
    std::vector<std::string> names;
    for (const Side& side : theatre.sides) {
        insert_sorted(names, side.name);
        std::ranges::for_each(side.armies, [&](const Army& army) { insert_sorted(names, army.name); });
    }
    return names;
}

} // namespace

std::string dice_file_of(int day, int turn) {
    return fmt::format("dice/day-{}-turn-{}.txt", day, turn);
}

std::vector<TurnRoll> gather_turn_rolls(Transaction& transaction, Diagnostics& diagnostics) {
    const Clock& clock = transaction.position().clock;
    const Settings settings = transaction.campaign().rules.on_day(clock.day_to_play());
    std::vector<TurnRoll> rolls;
    for (int turn = clock.open ? clock.turn + 1 : 1; turn <= settings.get(setting::turns); ++turn) {
        const std::string file = dice_file_of(clock.day_to_play(), turn);
        if (std::filesystem::exists(transaction.folder() / file)) {
            const std::string text = read_text(transaction.folder(), file, diagnostics).value_or("");
            std::ranges::move(
                read_turn_rolls(text, file, turn, those_who_throw(*transaction.campaign().theatre), diagnostics),
                std::back_inserter(rolls));
        }
    }
    // A form that is not yet filled in says nothing.
    std::erase_if(rolls, [](const TurnRoll& roll) { return roll.dice.empty(); });
    return rolls;
}

void ask_for_turn_rolls(Transaction& transaction) {
    const Clock& clock = transaction.position().clock;
    if (clock.to_roll.empty()) {
        return;
    }
    std::string form = fmt::format("# Day {}, turn {}. Throw a die for each, and write its number, without any bonus.\n"
                                   "# If a tie must be thrown again, add the new number after the old.\n\n",
                                   clock.day, clock.turn + 1);
    for (const TurnRoll& roll : clock.to_roll) {
        form += roll.who + ":\n";
    }
    transaction.on_commit([file = transaction.folder() / dice_file_of(clock.day, clock.turn + 1), form] {
        if (!std::filesystem::exists(file)) {
            write_durably(file, form);
        }
    });
}

} // namespace vedette
