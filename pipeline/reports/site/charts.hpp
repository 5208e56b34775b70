#pragma once

#include "pipeline/reports/site/listing.hpp"

namespace vedette {

/// Each side's strength and supplies, where the audience knows them, and its losses in battle.
std::vector<Picture> campaign_charts(const Chronicle& chronicle);

/// One piece's strength and supplies. There are none until it has been heard of on two days.
std::vector<Picture> career_charts(const Chronicle& chronicle, const Career& career);

} // namespace vedette
