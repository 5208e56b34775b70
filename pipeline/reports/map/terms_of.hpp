#pragma once

#include "pipeline/model/theatre.hpp"
#include "renderers/map/scene.hpp"

namespace vedette {

/// The campaign's own words and measure of distance, for a map or a plan.
map::Terms terms_of(const Theatre& theatre);

} // namespace vedette
