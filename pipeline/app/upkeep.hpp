#pragma once

#include "pipeline/app/workspace.hpp"
#include "pipeline/model/requests/upkeep.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette::app {

// Undoing and repairing wait for all other work on the campaign, and whatever comes later waits for them.

enum class Undoing { day, stage };

struct Undone {
    /// 0 for rulings before the first.
    int day = 0;
    Path kept_in;
};

/// Takes back the latest day, or its last stage or ruling. Nothing is deleted.
Undone undo(Workspace& workspace, Undoing what, const Seen& seen = {}, const Job& job = {});

struct Repairs {
    /// Each has been made again, byte for byte.
    std::vector<Damage> mended;
    /// Stages that had no place in the journal.
    std::vector<std::string> strays;
    /// Where whatever was replaced or set aside is, if anything was.
    std::optional<Path> kept_in;
    /// What only a copy of the folder can give back.
    std::vector<Damage> lost;
    /// The last day up to which nothing is lost, if something is; -1 if there is none.
    int last_whole_day = 0;
    /// Nothing if nothing has been played.
    std::optional<int> last_day;
    bool has_rewritten = false;
};

/// With `back_to`, also sets aside every later day.
Repairs repair_journal(Workspace& workspace, std::optional<int> back_to = {}, const Job& job = {});

/// Plays every stage again, and changes nothing.
Verification verify(Workspace& workspace, const Job& job = {});

} // namespace vedette::app
