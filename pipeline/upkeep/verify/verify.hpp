#pragma once

#include "pipeline/support/files.hpp"

namespace vedette {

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
    /// The first place at which the journal is not what the rules give.
    std::optional<Diagnostic> difference;
};

/// Plays every stage of the journal again, from its recorded inputs and under its own version of the campaign, and
/// compares the events and the position. It changes nothing. Throws BadInput for a broken seal or a missing file.
Verification verify_journal(const Path& folder);

} // namespace vedette
