#pragma once

#include "pipeline/model/house_order.hpp"
#include "pipeline/model/numbers.hpp"

#include <vector>

namespace vedette {

/// A `<set>` or a `<pace>` whose `if` holds.
struct HeldSetting {
    std::string name;
    std::string value;
    /// Whom it holds for, as in a Scope.
    std::string side;
    std::string army;
    std::string formation;
    /// As typed.
    std::string condition;
    /// Whether those whom it is for could judge that themselves.
    bool is_evident = false;

    bool operator==(const HeldSetting&) const = default;
    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("value", self.value);
        field("side", self.side);
        field("army", self.army);
        field("formation", self.formation);
        field("if", self.condition);
        field("evident", self.is_evident);
    }
};

/// A house rule has said that a side wins the campaign, or is out of it.
struct SideFate {
    bool wins = false;
    /// Empty if the rule is a secret.
    std::string rule;

    bool operator==(const SideFate&) const = default;
    static void fields(auto& self, auto&& field) {
        field("wins", self.wins);
        field("rule", self.rule);
    }
};

/// A place's numbers when a side lost it. That side goes on believing them until it learns of the loss.
struct LastReturn {
    SideKey side;
    Place place;
    Numbers numbers;

    bool operator==(const LastReturn&) const = default;
    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("place", self.place);
        Numbers::fields(self.numbers, field);
    }
};

/// All that the umpire's own rules keep from one stage to the next.
struct HouseState {
    NumberBook numbers;
    /// As they were judged at dawn. A later one beats an earlier.
    std::vector<HeldSetting> settings;
    /// For each deck by name, the cards that are out.
    std::map<std::string, std::vector<int>> drawn;
    /// For tonight, in order.
    std::vector<SideOrder> orders;
    std::map<SideKey, SideFate> fates;
    std::vector<LastReturn> last_returns;
    /// How often a ruling has used a table, so that each has dice of its own.
    int throws_by_hand = 0;

    bool operator==(const HouseState&) const = default;
    static void fields(auto& self, auto&& field) {
        NumberBook::fields(self.numbers, field);
        field("held-setting", self.settings);
        field("drawn", self.drawn);
        field("side-order", self.orders);
        field("side-fate", self.fates);
        field("last-return", self.last_returns);
        field("throws-by-hand", self.throws_by_hand);
    }
};

/// Dice that are supplied for a house rule, an order or a table. Its own stream gives any more that are needed.
struct GivenDice {
    std::string rule;
    /// The key of the one subject that they are for. With none, each subject has them from the first.
    std::string subject;
    std::vector<int> dice;

    static void fields(auto& self, auto&& field) {
        field("rule", self.rule);
        field("subject", self.subject);
        field("dice", self.dice);
    }
};

} // namespace vedette
