#include "pipeline/rules/activation/initiative.hpp"

#include "pipeline/rules/activation/settings.hpp"
#include "pipeline/rules/armies.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <functional>

namespace vedette {
namespace {

struct Contender {
    Activation army;
    bool opens = false;
    bool wins_ties = false;
};
using Contenders = std::vector<Contender>;

const SideKey& opening_side(const Game& game) {
    const auto& sides = game.theatre.sides;
    const auto chosen = std::ranges::find_if(
        sides, [&](const Side& side) { return game.settings.get(setting::opens, {side.key.text, {}}); });
    return (chosen != sides.end() ? *chosen : sides.front()).key;
}

/// The opening side's armies come first.
Contenders contenders_of(const Game& game) {
    Contenders contenders;
    for (const auto& [key, pieces] : armies_of(game)) {
        Contender contender{{army_name(game, key)}, key.side == opening_side(game)};
        for (const Piece* piece : pieces) {
            if (piece->in_play()) {
                contender.army.pieces.push_back(piece->key);
                contender.wins_ties = contender.wins_ties || game.settings.get(setting::wins_ties, piece->scope());
            }
        }
        if (!contender.army.pieces.empty()) {
            contenders.push_back(std::move(contender));
        }
    }
    std::ranges::stable_partition(contenders, &Contender::opens);
    return contenders;
}

/// Highest first. Those who are still level throw again among themselves.
void throw_for_order(Contenders contenders, TurnDice& dice, std::vector<Activation>& order) {
    std::vector<Contenders> undecided{std::move(contenders)};
    while (!undecided.empty() && dice.wanted().empty()) {
        const Contenders level = std::move(undecided.back());
        undecided.pop_back();
        if (level.size() == 1) {
            order.push_back(level.front().army);
            continue;
        }
        std::map<std::pair<int, bool>, Contenders> by_throw;
        for (const Contender& contender : level) {
            by_throw[{dice.roll(contender.army.name), contender.wins_ties}].push_back(contender);
        }
        for (auto& [thrown, tied] : by_throw) {
            undecided.push_back(std::move(tied));
        }
    }
}

std::string chit_of(const Game& game, const Piece& piece) {
    if (!piece.group.empty()) {
        return piece.group;
    }
    return piece.is_headquarters() ? piece.name : army_name(game, ArmyKey::of(piece)) + " troops";
}

} // namespace

std::vector<Activation> armies_by_initiative(const Game& game, TurnDice& dice) {
    Contenders contenders = contenders_of(game);
    std::vector<Activation> order;
    if (!game.settings.get(setting::initiative_rolled)) {
        std::ranges::transform(contenders, std::back_inserter(order), &Contender::army);
        return order;
    }
    if (game.today() == 1 && dice.turn() == 1) {
        const auto others = std::ranges::find(contenders, false, &Contender::opens);
        throw_for_order({contenders.begin(), others}, dice, order);
        contenders.erase(contenders.begin(), others);
    }
    throw_for_order(std::move(contenders), dice, order);
    return order;
}

std::vector<Activation> divisions_by_chit(const Game& game, int turn) {
    std::map<std::pair<ArmyKey, std::string>, std::vector<PieceKey>> divisions;
    for (const auto& [key, piece] : game.position.pieces) {
        if (piece.in_play() && !game.settings.get(setting::garrison, piece.scope())) {
            divisions[{ArmyKey::of(piece), chit_of(game, piece)}].push_back(key);
        }
    }
    std::vector<Activation> chits;
    chits.reserve(divisions.size());
    for (auto& [division, pieces] : divisions) {
        chits.push_back({division.second, std::move(pieces)});
    }
    game.dice.dice_for(fmt::format("chits {}", turn)).shuffle(chits);
    return chits;
}

} // namespace vedette
