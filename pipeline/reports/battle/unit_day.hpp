#pragma once

#include "pipeline/reports/account/account.hpp"

namespace vedette::story {

/// For a table of losses, how a unit came to be as the battle left it: "routed before the battle; rallied in the first
/// hour".
std::string day_of_unit(const Account& account, const Unit& before, const Unit& after, Measure measure);

} // namespace vedette::story
