#pragma once

#include "pipeline/support/diagnostics.hpp"

#include <optional>

namespace vedette {

/// A file of the journal that is not as it should be.
struct Damage {
    /// From the campaign's folder. A * stands for a stage's kind, where that is not known.
    std::string file;
    /// "it has been cut short"
    std::string fault;
};

/// A seed that dice were thrown from.
struct SeedUsed {
    int from_day = 0;
    std::string hash;
};

struct Verification {
    /// How many stages were found to be right, and the day of the last.
    int stages = 0;
    int last_day = 0;
    int rulings = 0;
    /// More than one if the umpire has changed the seed.
    std::vector<SeedUsed> seeds;
    /// Days that were played under an earlier revision of the rules, and that now come out differently.
    std::vector<int> days_under_older_rules;
    /// The first other place at which the journal is not what the rules give.
    std::optional<Diagnostic> difference;
};

} // namespace vedette
