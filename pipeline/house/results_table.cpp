#include "pipeline/house/results_table.hpp"

#include "pipeline/house/tolls.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette::house {
namespace {

class FieldHands final : public Hands {
public:
    explicit FieldHands(const Battle& battle) : battle_(battle) {}

    void carry_out(const Deed& deed) override {
        Deed rest = deed;
        std::vector<Unit> units;
        for (const Combatant& each : battle_.combatants) {
            if (deed.effect->act == Act::lose && deed.amount && std::erase(rest.formations, each.key) > 0) {
                for (const Unit& unit : each.units) {
                    units.push_back(left_.try_emplace(unit.key, unit).first->second);
                }
            }
        }
        take_toll(*deed.effect, deed.amount.value_or(0), units);
        for (const Unit& unit : units) {
            left_.at(unit.key) = unit;
        }
        if (deed.effect->act != Act::lose || !rest.formations.empty()) {
            settlement_.deeds.push_back(std::move(rest));
        }
    }

    /// `check` lets no deck into a results table.
    std::vector<int>& drawn_from(const Table& /*deck*/) override { return drawn_; }

    Settlement settlement() && {
        for (const Combatant& each : battle_.combatants) {
            for (const Unit& unit : each.units) {
                if (const Unit* after = find_in(left_, unit.key); after != nullptr && *after != unit) {
                    settlement_.result.units.push_back(UnitResult::between(unit, *after));
                }
            }
        }
        return std::move(settlement_);
    }

private:
    const Battle& battle_;
    std::map<UnitKey, Unit> left_;
    std::vector<int> drawn_;
    Settlement settlement_;
};

} // namespace

Settlement settle_by_table(const Battle& battle, const Table& table, const Board& board, Thrower& thrower) {
    Reckoner reckoner(board, thrower);
    FieldHands hands(battle);
    Allowance allowance;
    Scene scene{.subject = {.level = Level::place, .place = battle.combatant(battle.defender).at},
                .battle = &battle,
                .settles_battle = true};
    Agent(board, reckoner, hands, allowance).throw_on(table, scene);
    Settlement settlement = std::move(hands).settlement();
    settlement.result.by = FoughtBy::computer;
    settlement.result.winner = scene.winner;
    settlement.result.table_dice = reckoner.dice();
    settlement.workings = reckoner.workings();
    return settlement;
}

} // namespace vedette::house
