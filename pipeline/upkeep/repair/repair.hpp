#pragma once

#include "pipeline/upkeep/repair/plan.hpp"

namespace vedette::repair {

struct Repaired {
    Plan plan;
    /// The folders that hold what was replaced, and what lay beyond the journal's end.
    std::vector<std::string> set_aside;
};

/// Makes again whatever of the journal can be made exactly, and deletes nothing. With `last_day`, also sets aside every
/// later day. It can be stopped and run again. Throws BadInput for a newer format, and Failure.
/// The caller must hold the folder's lock.
Repaired repair_journal(const Path& folder, std::optional<int> last_day);

} // namespace vedette::repair
