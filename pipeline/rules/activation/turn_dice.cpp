#include "pipeline/rules/activation/turn_dice.hpp"

#include "pipeline/rules/activation/settings.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {

int TurnDice::roll(const std::string& who, int bonus) {
    TurnRoll* known = find_by(rolls_, &TurnRoll::who, who);
    TurnRoll& so_far = known != nullptr ? *known : rolls_.emplace_back(TurnRoll{turn_, who, {}, bonus});
    const std::size_t count = so_far.dice.size();
    const auto given = std::ranges::find_if(by_hand_, [&](const TurnRoll& roll) {
        return roll.turn == turn_ && roll.who == who && roll.dice.size() > count;
    });
    if (given != by_hand_.end()) {
        so_far.dice.push_back(given->dice[count]);
    } else if (game_.settings.get(setting::initiative_by_hand)) {
        wanted_.push_back(so_far);
        return 0;
    } else {
        so_far.dice.push_back(game_.dice.dice_for(fmt::format("initiative {} {} {}", turn_, who, count)).roll());
    }
    return so_far.dice.back() + bonus;
}

} // namespace vedette
