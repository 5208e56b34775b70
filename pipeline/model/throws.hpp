#pragma once

#include "pipeline/model/unit.hpp"

#include <optional>
#include <vector>

namespace vedette {

/// Why a side has some of its dice.
struct DiceFor {
    /// "figures", "arms", "Grouchy"
    std::string what;
    /// Below zero for dice that are taken away.
    int dice = 0;

    bool operator==(const DiceFor&) const = default;
    static void fields(auto& self, auto&& field) {
        field("what", self.what);
        field("dice", self.dice);
    }
};

/// The dice that one side is to throw.
struct DicePool {
    SideKey side;
    std::vector<DiceFor> reasons;

    int dice() const {
        int sum = 0;
        for (const DiceFor& reason : reasons) {
            sum += reason.dice;
        }
        return sum;
    }

    bool operator==(const DicePool&) const = default;
    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("for", self.reasons);
    }
};

enum class DieFate {
    /// It was paired off with one of the enemy's.
    cancelled,
    hit,
    /// There was nobody left for it to hit.
    wasted,
};
constexpr auto names_of(DieFate /*value*/) {
    return std::array{"cancelled", "hit", "wasted"};
}

struct ThrownDie {
    int face = 1;
    DieFate fate = DieFate::cancelled;
    /// What it hit.
    std::optional<Arm> arm;

    bool operator==(const ThrownDie&) const = default;
    static void fields(auto& self, auto&& field) {
        field("face", self.face);
        field("fate", self.fate);
        field("arm", self.arm);
    }
};

enum class HazardFate { unharmed, horse_shot, wounded, taken, killed };
constexpr auto names_of(HazardFate /*value*/) {
    return std::array{"unharmed", "horse-shot", "wounded", "taken", "killed"};
}

/// One roll for a commander's life.
struct HazardRoll {
    PieceKey commander;
    std::vector<int> dice;
    HazardFate fate = HazardFate::unharmed;
    /// Whether it puts him out of the campaign.
    bool lost = false;

    bool operator==(const HazardRoll&) const = default;
    static void fields(auto& self, auto&& field) {
        field("commander", self.commander);
        field("dice", self.dice);
        field("fate", self.fate);
        field("lost", self.lost);
    }
};

/// What one side threw, and what that did to the other.
struct SideThrow {
    SideKey side;
    /// Lowest first.
    std::vector<ThrownDie> dice;
    std::vector<HazardRoll> hazards;

    bool operator==(const SideThrow&) const = default;
    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("die", self.dice);
        field("hazard", self.hazards);
    }
};

/// Dice that the umpire threw for one side of a battle.
struct HandThrow {
    SideKey side;
    std::vector<int> dice;
    /// For this side's own commanders, in the order that they are wanted.
    std::vector<int> hazard;

    bool operator==(const HandThrow&) const = default;
    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("dice", self.dice);
        field("hazard", self.hazard);
    }
};

/// What an army or a side threw at the start of a turn. Any dice after the first were to settle ties.
struct TurnRoll {
    int turn = 0;
    std::string who;
    std::vector<int> dice;
    int bonus = 0;

    bool operator==(const TurnRoll&) const = default;
    static void fields(auto& self, auto&& field) {
        field("turn", self.turn);
        field("who", self.who);
        field("dice", self.dice);
        field("bonus", self.bonus);
    }
};

} // namespace vedette
