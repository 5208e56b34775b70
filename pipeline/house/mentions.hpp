#pragma once

#include "pipeline/house/rules.hpp"

#include <set>

namespace vedette::house {

/// The numbers that a rule asks about or changes, itself or through its tables.
std::set<const Number*> numbers_named_by(const Rule& rule, const Rules& rules);

} // namespace vedette::house
