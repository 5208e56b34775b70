#pragma once

#include "pipeline/house/rules.hpp"

#include <functional>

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

/// Whether a reader may know of a setting that has an `if`.
using KnowsOf = std::function<bool(const Conditional&)>;

/// Named formulas and patterns count as parts of whatever uses them. Without `with_secrets`, a secret is as if it were
/// not there.
std::vector<Change> changes_between(const Rules& before, const Rules& after, bool with_secrets,
                                    const KnowsOf& knows_of);

} // namespace vedette::house
