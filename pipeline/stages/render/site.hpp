#pragma once

#include "pipeline/reports/site/site.hpp"
#include "pipeline/stages/render/diary.hpp"
#include "pipeline/stages/render/render_context.hpp"

namespace vedette {

/// Writes an audience's style sheet, scripts, search index and feed, and gives the sheets of its other pages that
/// belong to no one day. The days' pages must have been written, since the search reads its battles from them.
std::vector<SitePage> put_site(const RenderContext& context, const Diary& diary, Chronicle chronicle,
                               const FairDice& dice);

} // namespace vedette
