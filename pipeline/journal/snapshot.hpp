#pragma once

#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/rules/clock.hpp"

namespace vedette {

/// A position, and the version of the campaign that it is played with.
struct Snapshot {
    Version version;
    Position position;
};

/// The position with whatever the campaign lists and it lacks, as dawn would bring that in.
Progress mustered(Position position, const Campaign& campaign);

/// The position in which a campaign opens.
Progress opening_of(const Campaign& campaign);

/// The latest position on the map of a newer version of the campaign, ready for dawn to muster the rest.
/// Nothing, and diagnostics, if that map has no room for it. It does not judge the rest of the edit.
std::optional<Position> carried_over(const Snapshot& latest, const Version& newer, Diagnostics& diagnostics);

} // namespace vedette
