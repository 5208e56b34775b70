#pragma once

#include "pipeline/reports/site/listing.hpp"

namespace vedette {

/// The orders of battle, and a history of each corps and commander.
std::vector<Report> army_pages(const Chronicle& chronicle);

/// A list of the towns, and a history of each.
std::vector<Report> town_pages(const Chronicle& chronicle);

} // namespace vedette
