#pragma once

#include "pipeline/stages/series/annals.hpp"
#include "renderers/document/data.hpp"

namespace vedette {

/// "phases/magdeburg": where a phase's own site is, within that of its series.
std::string phase_folder(const Phase& phase);

/// For the templates of a series: its `name` and `background`; its `theatres`, each with its `phases` and their running
/// totals; the totals of its `sides`; and all its `battles`, by date. Sides of the same name count as one.
/// `root` is the way to the front page of the site, or nothing for a book, which has no links.
document::Data series_data(const Series& series, const std::vector<Annals>& phases,
                           const std::optional<std::string>& root);

} // namespace vedette
