#pragma once

#include "pipeline/journal/records.hpp"

namespace vedette::repair {

/// A stage's place in the journal.
struct Slot {
    int day = 0;
    int number = 0;

    auto operator<=>(const Slot&) const = default;
};

struct StageFile {
    Slot slot;
    std::string name;
    /// What is wrong with it. The rest is known only if nothing is.
    std::string fault;
    std::string after;
    std::string seal;
    std::string version;
    Release release;
};

/// What a journal's files say of themselves and of each other.
struct Survey {
    /// In order.
    std::vector<StageFile> stages;
    /// Nothing if it is damaged, or older than the days that are there.
    std::optional<records::Mark> head;
    std::string head_fault;
};

/// Reads every stage and the head. Throws BadInput if one is in a newer format.
Survey survey_journal(const Path& folder);

/// What stopped `read`, or nothing.
std::string fault_in(const std::function<void()>& read);

} // namespace vedette::repair
