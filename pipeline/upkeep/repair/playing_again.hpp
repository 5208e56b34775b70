#pragma once

#include "pipeline/upkeep/repair/survey.hpp"

namespace vedette::repair {

/// A run of stages that are damaged or missing.
struct Gap {
    /// The slot that follows it.
    Slot before;
    /// Of its last stage, as what follows it says.
    std::string seal;
    /// Whatever is left of its files.
    std::map<Slot, std::string> remains;
    /// The versions of the campaign, and of Vedette, that were in use on either side of it.
    std::vector<Version> versions;
    std::set<Release> releases;
};

/// Plays the gap again from `from`, in each of the ways that it may have been played: with the inputs that are still
/// legible in its files, and with the orders, results and dice in the campaign's folder. Gives the stages only if they
/// come to the very seal that is wanted, which proves that every byte is as it was.
std::optional<std::vector<records::Stage>> play_gap_again(const Path& folder, const records::Replay& from,
                                                          const Gap& gap);

} // namespace vedette::repair
