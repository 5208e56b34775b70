#pragma once

#include "pipeline/journal/history.hpp"

namespace vedette::app {

/// The day that was asked for, or else the latest. Throws Failure for one that has not been played.
RecordedDay day_asked_for(const History& history, std::optional<int> number);
/// Throws Failure if the audience may not see that day yet.
View view_allowed(const History& history, const RecordedDay& day, const Audience& audience);

} // namespace vedette::app
