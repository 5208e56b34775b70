#pragma once

#include "pipeline/reports/battle/cast.hpp"
#include "pipeline/reports/battle/voice.hpp"

namespace vedette::story {

/// An incident other than a rally, in a sentence or a few. The first has no capital, so that the time can go before it.
/// `again` is for one whose actor is that of the sentence before.
std::string tell(const Cast& cast, Voice& voice, const Incident& incident, bool again);

} // namespace vedette::story
