#pragma once

#include "pipeline/journal/records.hpp"
#include "pipeline/model/requests/upkeep.hpp"

namespace vedette::repair {

struct Mending {
    Damage damage;
    std::string text;
};

/// What would make a journal as whole as it can be made.
struct Plan {
    /// With the head last.
    std::vector<Mending> mendings;
    /// Stages that have no place in the journal, beside the ones that do.
    std::vector<std::string> strays;
    /// What only a copy of the folder can give back.
    std::vector<Damage> lost;
    /// The last day up to which nothing is lost, if something is; -1 if there is none.
    int last_whole_day = 0;
    /// Where the journal will end. Nothing if nothing has been played, or if the head cannot be had.
    std::optional<records::Mark> end;
};

/// Changes nothing. `last_day`, if given, is where the journal is to end. Throws BadInput for a newer format.
Plan plan_repair(const Path& folder, std::optional<int> last_day);

} // namespace vedette::repair
