#pragma once

#include "pipeline/formats/campaign/addressees.hpp"
#include "pipeline/formats/xml/element.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/settings/settings.hpp"
#include "pipeline/support/files.hpp"

namespace vedette {

/// The rule set that a campaign's `<rules base>` names, from its own templates/rules/ or else from Vedette's, as one
/// `<rule-set>` that gives every setting a value, but for newer ones that keep their standard. Its house rules, and
/// those that a `<use>` names, are written into the campaign.
xml::Node load_rule_set(xml::Node& campaign, const Path& folder, Diagnostics& diagnostics, xml::Vocabulary* vocabulary);

/// Reads what `load_rule_set` made.
Rulebook read_rule_set(const xml::Node& rule_set, Diagnostics& diagnostics);

/// Reads the umpire's `<set>`s.
void read_rule_changes(xml::Element& rules, const Addressees& addressees, Rulebook& rulebook,
                       house::Rules& house_rules);

/// Reports any day on which the settings choose parts that cannot work together.
void check_parts_fit(const Rulebook& rulebook, Diagnostics& diagnostics);

} // namespace vedette
