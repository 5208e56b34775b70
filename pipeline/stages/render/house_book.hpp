#pragma once

#include "pipeline/house/english/explanation.hpp"
#include "renderers/document/data.hpp"

namespace vedette {

/// A side's players, or with an empty key every side's.
house::Readership players_reading(const Settings& settings, const SideKey& side, int day);

/// The umpire's own rules, as rulebook-house.md has them under `house`.
document::Data house_book_data(const Theatre& theatre, const Settings& settings, const SideKey& side, int day);

} // namespace vedette
