#pragma once

#include "pipeline/model/theatre.hpp"
#include "pipeline/settings/settings.hpp"

namespace vedette {

/// Gives a theatre, which has its start and its map, the length of its turns and its nouns. The noun "step" is how
/// many thousandths of the measure of distance make a step, in figures.
void adopt_period(const Settings& settings, Theatre& theatre, Diagnostics& diagnostics);

} // namespace vedette
