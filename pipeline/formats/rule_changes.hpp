#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// Adds the rules that differ between two days, as far as they concern the view's audience. A change to the house
/// rules has no name, and its `meaning` says all.
void add_rule_changes(View& view, const Settings& before, const Settings& after, int from_day);

} // namespace vedette
