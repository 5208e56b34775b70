#pragma once

#include "pipeline/cli/command.hpp"
#include "pipeline/stages/series/series.hpp"

namespace vedette {

/// What a command that takes a campaign or a series is to work on, and where its files go.
struct CampaignOrSeries {
    Series series;
    Path out;
};

/// Throws Failure unless DIR is one or the other, and BadInput for mistakes in a series file.
CampaignOrSeries campaign_or_series(const Arguments& arguments);

Option campaign_or_series_option();

} // namespace vedette
