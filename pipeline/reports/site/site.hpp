#pragma once

#include "pipeline/reports/site/listing.hpp"

namespace vedette {

/// What lets a reader check afterwards that the dice were fixed before the first order was written.
struct FairDice {
    std::string hash;
    /// Empty unless this audience may know it.
    std::string seed;
};

/// The pages of an audience's folder that belong to no one day: the front page, the lists of days and battles, the
/// map stepper and the search; and for those who have them, the orders of battle, histories and charts.
std::vector<Report> site_pages(const Chronicle& chronicle, const FairDice& dice);

} // namespace vedette
