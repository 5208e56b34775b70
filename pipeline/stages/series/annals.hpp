#pragma once

#include "pipeline/journal/history.hpp"
#include "pipeline/stages/series/series.hpp"

namespace vedette {

/// A battle as it was last heard of.
struct RecordedBattle {
    Battle battle;
    /// "Victory for the French"
    std::string result;
};

/// What one audience knows of a whole phase.
struct Annals {
    Phase phase;
    std::shared_ptr<const History> history;
    Audience audience;
    /// The last day that it may see; -1 if none.
    int last_day = -1;
    std::shared_ptr<const Theatre> theatre;
    std::optional<Verdict> verdict;
    /// The verdict, or else who holds what, in sentences.
    std::string outcome;
    /// In the order in which they were joined.
    std::vector<RecordedBattle> battles;

    void for_each_view(const std::function<void(const View&)>& visit) const;
};

/// For each phase. `reader` is "public", "umpire", or the name of a side; a side that is not in a phase knows what
/// the public does of it. Throws Failure if it is in none.
std::vector<Annals> annals_of(const Series& series, const std::string& reader);

} // namespace vedette
