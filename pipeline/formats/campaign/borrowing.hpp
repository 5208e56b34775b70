#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/support/files.hpp"

namespace vedette {

/// Where Vedette's ready rules are, and a campaign's own.
inline constexpr std::string_view ready_rules_folder = "templates/house";

/// The names of the XML files in a folder beneath `top`, in order. None if `top` is empty.
std::vector<std::string> xml_files_in(const Path& top, std::string_view folder);

/// Whether a child of a rule set belongs in a campaign's `<rules>`, as all but its plain settings do.
bool is_borrowed(const xml::Node& child);

/// Writes into a campaign's `<rules>` what it has from its rule set, and in place of each `<use>` the ready rule that
/// it names. So a stored version needs no other file. Whatever the campaign has of the same kind and name takes the
/// place of what is borrowed. The rule sets come base first, and each may replace parts in the same way.
void borrow_rules(xml::Node& campaign, std::vector<std::vector<xml::Node>> from_rule_sets, const Path& folder,
                  Diagnostics& diagnostics, xml::Vocabulary* vocabulary);

} // namespace vedette
