#include "pipeline/house/results_table.hpp"

#include "pipeline/house/field_hands.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

namespace vedette::house {
namespace {

class FaceCounter final : public Thrower {
public:
    FaceCounter(Thrower& thrower, std::vector<int>& faces) : thrower_(thrower), faces_(faces) {}

    int throw_dice(int count, int faces, std::vector<int>& thrown) override {
        const int sum = thrower_.throw_dice(count, faces, thrown);
        faces_.resize(std::max(faces_.size(), thrown.size()), faces);
        return sum;
    }

private:
    Thrower& thrower_;
    std::vector<int>& faces_;
};

/// `a d6 in "2d6 + 1"`
std::string die_in_words(const Settlement& settlement, std::size_t index) {
    std::string die = fmt::format("a d{}", settlement.faces.at(index));
    std::size_t passed = 0;
    for (const Working& step : settlement.workings) {
        passed += step.dice.size();
        if (passed > index) {
            return fmt::format("{} in \"{}\" ({})", die, step.formula, step.purpose);
        }
    }
    return die;
}

} // namespace

Settlement settle_by_table(const Battle& battle, const Table& table, const Board& board, Thrower& thrower) {
    Settlement settlement;
    FaceCounter counter(thrower, settlement.faces);
    Reckoner reckoner(board, counter);
    FieldHands hands(battle);
    Allowance allowance;
    Scene scene = scene_to_settle(battle);
    Agent(board, reckoner, hands, allowance).throw_on(table, scene);
    for (const Combatant& each : battle.combatants) {
        for (const Unit& unit : each.units) {
            if (const Unit& after = hands.left_of(unit); after != unit) {
                settlement.result.units.push_back(UnitResult::between(unit, after));
            }
        }
    }
    settlement.result.by = FoughtBy::computer;
    settlement.result.winner = scene.winner;
    settlement.result.table_dice = reckoner.dice();
    settlement.deeds = hands.put_by();
    settlement.workings = reckoner.workings();
    return settlement;
}

std::optional<std::string> why_not_its_dice(const Settlement& settlement, const std::vector<int>& given) {
    const std::size_t used = settlement.faces.size();
    for (std::size_t index = 0; index < std::min(used, given.size()); ++index) {
        if (given[index] < 1 || given[index] > settlement.faces[index]) {
            return fmt::format("the {} die is {}, and cannot show {}. Give each die by itself, with spaces between.",
                               ordinal(static_cast<int>(index) + 1), die_in_words(settlement, index), given[index]);
        }
    }
    const std::string so_many = count_in_words(std::ssize(given), "die is", "dice are");
    if (given.size() < used) {
        return fmt::format("{} given, and the table needs more. The next is {}. Throw it, and add it to the line.",
                           so_many, die_in_words(settlement, given.size()));
    }
    if (used == 0 && !given.empty()) {
        return "the table throws no dice for this battle. Take them off, and write \"winner: computer\".";
    }
    if (given.size() > used) {
        return fmt::format("{} given, but the table uses only the first{}. Take the rest off the line.", so_many,
                           used == 1 ? "" : ' ' + in_words(static_cast<long>(used)));
    }
    return std::nullopt;
}

} // namespace vedette::house
