#pragma once

#include "pipeline/reports/site/listing.hpp"

namespace vedette {

/// Each side's strength and supplies, where the audience knows them, its losses in battle, and the umpire's own
/// numbers.
std::vector<Picture> campaign_charts(const Chronicle& chronicle);

/// One piece's strength, supplies and numbers. There are none until it has been heard of on two days.
std::vector<Picture> career_charts(const Chronicle& chronicle, const Career& career);

/// Those of the umpire's own numbers for it that have moved.
std::vector<Picture> town_charts(const Chronicle& chronicle, const Town& town);

} // namespace vedette
