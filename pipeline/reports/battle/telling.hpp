#pragma once

#include "pipeline/reports/battle/incidents.hpp"
#include "pipeline/reports/battle/voice.hpp"

namespace vedette::story {

/// An incident other than a rally, in a sentence or a few. The first has no capital, so that the time can go before it.
std::string tell(const Cast& cast, Voice& voice, const Incident& incident);

} // namespace vedette::story
