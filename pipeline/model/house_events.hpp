#pragma once

#include "pipeline/model/house_order.hpp"
#include "pipeline/model/numbers.hpp"
#include "pipeline/model/secrecy.hpp"

#include <string_view>
#include <vector>

// What the umpire's own rules do. Where an event names its rule to players, a secret rule's name is left empty.

namespace vedette {

/// One formula as it was worked out, or a warning.
struct Working {
    /// What it was for: "if", "add fatigue", "throw on Weather".
    std::string purpose;
    std::string formula;
    /// "marched 3, fatigue 1"
    std::string figures;
    std::vector<int> dice;
    /// "7", "2.5", "yes", "4 (row 4 to 5)"
    std::string result;
    /// A whole sentence, if something could not be done as it was written.
    std::string warning;

    bool operator==(const Working&) const = default;
    static void fields(auto& self, auto&& field) {
        field("for", self.purpose);
        field("formula", self.formula);
        field("figures", self.figures);
        field("dice", self.dice);
        field("result", self.result);
        field("warning", self.warning);
    }
};

/// How a rule, an order, a table or a setting's condition was worked for one subject. There is one whenever it changed
/// anything, threw a die or gave a warning, and it comes before the events of what it changed. It has no witnesses.
struct RuleWorked {
    static constexpr std::string_view tag = "rule-worked";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    std::string rule;
    /// A place beside a piece is the one that it took.
    Owner subject;
    std::optional<BattleId> battle;
    std::vector<Working> steps;

    RuleWorked as_told() const { return {.rule = rule, .subject = subject, .battle = battle}; }
    static void fields(auto& self, auto&& field) {
        field("rule", self.rule);
        Owner::fields(self.subject, field);
        field("battle", self.battle);
        field("step", self.steps);
    }
};

/// After it is first given, no number changes without one.
struct NumberChanged {
    static constexpr std::string_view tag = "number-changed";
    /// Its key.
    std::string number;
    Owner owner;
    int change = 0;
    int now = 0;
    /// Empty too for a ruling, and where formations part or join.
    std::string rule;
    /// All that the rule had thrown. With the change, they might betray a secret modifier, so they are the umpire's.
    std::vector<int> dice;
    bool known_to_all = false;

    Secrecy secrecy() const { return known_to_all ? Secrecy::overt : Secrecy::confidential; }
    NumberChanged as_told() const {
        return {
            .number = number, .owner = owner, .change = change, .now = now, .rule = rule, .known_to_all = known_to_all};
    }
    static void fields(auto& self, auto&& field) {
        field("number", self.number);
        Owner::fields(self.owner, field);
        field("change", self.change);
        field("now", self.now);
        field("rule", self.rule);
        field("dice", self.dice);
        field("public", self.known_to_all);
    }
};

enum class Befalling { lost, recovered, supplied, halted, retreated, raised, disbanded };
constexpr auto names_of(Befalling /*value*/) {
    return std::array{"lost", "recovered", "supplied", "halted", "retreated", "raised", "disbanded"};
}

/// Tells a formation's own side which rule did something to it. The usual events account for the men, food and steps.
struct RuleFelt {
    static constexpr std::string_view tag = "rule-felt";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    PieceKey piece;
    Befalling what = Befalling::lost;
    /// Strength, steps, the day whose march is lost, or days' food, which may be below zero.
    int amount = 0;
    std::string rule;

    RuleFelt as_told() const { return {.piece = piece, .what = what, .amount = amount, .rule = rule}; }
    static void fields(auto& self, auto&& field) {
        field("piece", self.piece);
        field("what", self.what);
        field("amount", self.amount);
        field("rule", self.rule);
    }
};

enum class Hearers { own, enemy, all, umpire };
constexpr auto names_of(Hearers /*value*/) {
    return std::array{"own", "enemy", "all", "umpire"};
}

/// A `<tell>`. Its text is the umpire's own, and stays text.
struct NewsTold {
    static constexpr std::string_view tag = "news-told";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    std::string text;
    Hearers to = Hearers::own;
    /// The enemy and the public have only the text.
    Owner subject;

    NewsTold as_told() const { return {.text = text, .to = to, .subject = to == Hearers::own ? subject : Owner{}}; }
    static void fields(auto& self, auto&& field) {
        field("text", self.text);
        field("to", self.to);
        Owner::fields(self.subject, field);
    }
};

/// The night has come for one of the umpire's own orders.
struct HouseOrderEnded {
    static constexpr std::string_view tag = "house-order-ended";
    static constexpr Secrecy secrecy = Secrecy::confidential;
    /// The formation or the side.
    Owner by;
    HouseOrder order;
    bool is_done = false;
    /// Its `otherwise`, if it was not done and has one.
    std::string excuse;

    HouseOrderEnded as_told() const { return {.by = by, .order = order, .is_done = is_done, .excuse = excuse}; }
    static void fields(auto& self, auto&& field) {
        Owner::fields(self.by, field);
        field("done", self.is_done);
        field("excuse", self.excuse);
        field("order", self.order);
    }
};

/// A side is out of the campaign.
struct SideDefeated {
    static constexpr std::string_view tag = "side-defeated";
    static constexpr Secrecy secrecy = Secrecy::overt;
    SideKey side;
    std::string rule;

    SideDefeated as_told() const { return {.side = side, .rule = rule}; }
    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("rule", self.rule);
    }
};

} // namespace vedette
