#pragma once

#include "pipeline/model/requests/upkeep.hpp"
#include "pipeline/rules/clock.hpp"
#include "pipeline/rules/revision.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette {

/// The rules of one release.
struct RulesOfPlay {
    int revision = rules_revision;
    std::function<Progress(const Position&, const Inputs&, const Campaign&, const Network&)> advance = vedette::advance;
};

/// Plays every stage of the journal again, from its recorded inputs and under its own version of the campaign, and
/// compares the events and the position. It changes nothing. Throws BadInput for a broken seal or a missing file.
Verification verify_journal(const Path& folder, const Job& job = {}, const RulesOfPlay& rules = {});

} // namespace vedette
