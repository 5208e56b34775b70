#pragma once

#include "pipeline/model/combat_part.hpp"
#include "pipeline/model/piece.hpp"
#include "pipeline/model/throws.hpp"

#include <type_traits>

namespace vedette {

/// Under a dice pool, only those who fight throw a die for each figure, and those who fire from afar cannot be hit.
/// Guns that have already fired this turn shelter: they earn no dice, but can be hit.
enum class CombatRole { fights, supports, fires, shelters };
constexpr auto names_of(CombatRole /*value*/) {
    return std::array{"fights", "supports", "fires", "shelters"};
}

/// A corps or a headquarters as it came to a battle.
struct Combatant : Identity {
    Grade grade = Grade::average;
    /// On the table, or one step outside it.
    Place at;
    /// The table move on which it comes on; 1 if it starts there.
    int arrives = 1;
    /// Where it came from, if it marched that day and so is still in column.
    std::optional<Place> came_from;
    bool entrenched = false;
    /// With the casualties that they brought.
    std::vector<Unit> units;
    /// From its orders, so only its own side and the umpire see these.
    std::string deployment;
    std::vector<UnitKey> order_of_march;
    std::string tray;
    CombatRole role = CombatRole::fights;
    bool dismounted = false;
    /// The attacker's side or the defender's, where it is an ally of that and not of it.
    std::optional<SideKey> fights_for;

    /// The attacker's side or the defender's. A battle has two camps, however many sides are in it.
    const SideKey& camp() const { return fights_for ? *fights_for : side; }

    bool operator==(const Combatant&) const = default;
    static void fields(auto& self, auto&& field) {
        Identity::fields(self, field);
        field("grade", self.grade);
        field("at", self.at);
        field("arrives", self.arrives);
        field("came-from", self.came_from);
        field("entrenched", self.entrenched);
        field("deployment", self.deployment);
        field("tray", self.tray);
        field("role", self.role);
        field("dismounted", self.dismounted);
        field("fights-for", self.fights_for);
        field("order-of-march", self.order_of_march);
        field("unit", self.units);
    }
};

/// A general whom the umpire says that the battle wounded, killed or left in the enemy's hands.
struct FallenGeneral {
    /// The headquarters or the formation that he was with.
    PieceKey piece;
    /// Empty for a commander who has none.
    std::string name;
    HazardFate fate = HazardFate::wounded;
    /// He led only a part of it, so its command is as it was.
    bool subordinate = false;

    bool operator==(const FallenGeneral&) const = default;
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("name", self.name);
        field("fate", self.fate);
        field("subordinate", self.subordinate);
    }
};

/// Where the umpire says that a beaten corps went.
struct ChosenRetreat {
    PieceKey piece;
    Place to;

    bool operator==(const ChosenRetreat&) const = default;
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("to", self.to);
    }
};

enum class FoughtBy { table, computer };
constexpr auto names_of(FoughtBy /*value*/) {
    return std::array{"table", "computer"};
}

struct BattleResult {
    FoughtBy by = FoughtBy::table;
    /// Nobody is a draw.
    std::optional<SideKey> winner;
    /// Units left out are unchanged.
    std::vector<UnitResult> units;
    std::vector<ChosenRetreat> retreats;
    /// Dice that the umpire threw. The rules work out the winner and the losses from them.
    std::vector<HandThrow> by_hand;
    /// Every die of a fight between dice pools, the attacker's first.
    std::vector<SideThrow> throws;
    std::vector<FallenGeneral> generals;
    /// Every die that was thrown on a results table. Its modifiers may be secrets, so only the umpire sees these.
    std::vector<int> table_dice;

    bool operator==(const BattleResult&) const = default;
    static void fields(auto& self, auto&& field) {
        field("by", self.by);
        field("winner", self.winner);
        field("unit", self.units);
        field("retreat", self.retreats);
        field("by-hand", self.by_hand);
        field("throw", self.throws);
        field("general", self.generals);
        field("table-dice", self.table_dice);
    }
};

struct Battle {
    BattleId id;
    /// The town that it is called after.
    std::string name;
    /// When it was joined. In 1813 `period` is the number of steps that had been taken, from 0.
    int day = 0;
    int turn = 0;
    int period = 0;
    /// The two that brought it on.
    PieceKey attacker;
    PieceKey defender;
    bool over_river = false;
    /// In order of number, so a window of squares runs from its north-west corner to its south-east.
    std::vector<Place> table;
    /// In order of key. Headquarters are among them.
    std::vector<Combatant> combatants;
    /// Fixed when it is joined, so a battle that waits while the rules are changed is fought as it began.
    CombatPart part = CombatPart::brigade_game;
    /// The attacker's and the defender's, where dice pools settle it.
    std::vector<DicePool> pools;
    /// The name of the results table, where one settles it.
    std::string results_table;

    /// Nothing while it waits.
    std::optional<BattleResult> result;
    /// The day on which the result came in.
    int ended = 0;
    /// The last day on which the campaign marched on without it.
    int left_open = 0;

    const Combatant& combatant(const PieceKey& key) const;
    const SideKey& attacking_side() const { return combatant(attacker).side; }
    const SideKey& defending_side() const { return combatant(defender).side; }
    /// The unit as the battle left it; as it came, while there is no result.
    Unit after(const Unit& unit) const;
    /// Strength lost in this battle, prisoners included.
    int losses(const Combatant& combatant) const;
    int losses(const SideKey& side) const;
    /// What that side lost in this battle.
    int prisoners(const SideKey& side) const;
    int guns_lost(const SideKey& side) const;
    /// Strength brought to it.
    int strength(const SideKey& side) const;

    bool operator==(const Battle&) const = default;
    static void fields(auto& self, auto&& field) {
        field("key", self.id);
        field("name", self.name);
        field("day", self.day);
        field("turn", self.turn);
        field("period", self.period);
        field("attacker", self.attacker);
        field("defender", self.defender);
        field("over-river", self.over_river);
        field("table", self.table);
        field("ended", self.ended);
        field("left-open", self.left_open);
        field("results-table", self.results_table);
        field("combatant", self.combatants);
        field("pool", self.pools);
        field("result", self.result);
        if constexpr (!std::is_const_v<std::remove_reference_t<decltype(self)>>) {
            // Format 1 has no name for the part, but each other part leaves its own mark.
            self.part = self.pools.empty() ? CombatPart::brigade_game : CombatPart::dice_pool;
            self.part = self.results_table.empty() ? self.part : CombatPart::results_table;
        }
    }
};

} // namespace vedette
