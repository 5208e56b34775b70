#pragma once

#include "pipeline/reports/site/digest.hpp"

namespace vedette {

/// Each audience's digest of one day.
using DayDigests = std::vector<std::pair<Audience, Digest>>;

/// The form in which they are kept between renders, which only this build of the program may read.
std::string stored(const DayDigests& digests);
/// Nothing if it is damaged.
std::optional<DayDigests> restored(std::string_view stored);

} // namespace vedette
