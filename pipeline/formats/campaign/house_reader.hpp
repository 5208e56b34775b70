#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/model/campaign.hpp"

namespace vedette {

/// Reads the numbers, formulas, rules, tables, orders and patterns of `<rules>`. They come before the map and the
/// sides, so their names are bound later.
void read_house_rules(xml::Element& element, const Settings& settings, house::Rules& rules);

/// Takes a `<set>` or a `<pace>` into the house rules if it has an `if`, and says whether it has.
bool take_if_conditional(xml::Element& element, const std::optional<Assignment>& assignment, house::Rules& rules);

/// Binds and checks the rules, and gives them to the campaign unless there are none.
void adopt_house_rules(house::Rules rules, Campaign& campaign, Diagnostics& diagnostics);

} // namespace vedette
