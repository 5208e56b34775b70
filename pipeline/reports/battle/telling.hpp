#pragma once

#include "pipeline/reports/battle/cast.hpp"
#include "pipeline/reports/battle/voice.hpp"

namespace vedette::story {

/// A brief telling leaves out those who stood their ground, and those who only drew back from another's rout.
enum class Detail { brief, full };

/// An incident, in a sentence or a few. The first has no capital, so that the time can go before it.
std::string tell(const Cast& cast, Voice& voice, const Incident& incident, Detail detail);

} // namespace vedette::story
