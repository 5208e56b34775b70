#pragma once

#include "pipeline/reports/site/site.hpp"
#include "pipeline/stages/render/workshop.hpp"

namespace vedette {

/// Writes an audience's style sheet, scripts, search index and feed, and gives the sheets of its other pages that
/// belong to no one day.
std::vector<Sheet> put_site(const Workshop& workshop, const Chronicle& chronicle, const FairDice& dice);

} // namespace vedette
