#pragma once

#include "pipeline/house/rules.hpp"

#include <set>

namespace vedette::house {

/// One way in which two versions of the umpire's rules differ.
struct Change {
    enum class How { added, altered, dropped };

    /// `the house rule "Fatigue"`
    std::string what;
    How how = How::altered;

    /// `the house rule "Fatigue" is new`. One that is dropped from the players' rulebook may have become a secret.
    std::string text() const {
        return what + (how == How::added     ? " is new"
                       : how == How::altered ? " is changed"
                                             : " is no longer in the rulebook");
    }
};

/// The parts of either version that a reader is not told of.
struct Omissions {
    std::set<const Number*> numbers;
    /// Rules, tables and orders.
    std::set<const Heading*> headings;
    std::set<const Effect*> effects;
    std::set<const Conditional*> settings;
};

/// Named formulas and patterns count as parts of whatever uses them. What is omitted is as if it were not there.
std::vector<Change> changes_between(const Rules& before, const Rules& after, const Omissions& omitted = {});

} // namespace vedette::house
