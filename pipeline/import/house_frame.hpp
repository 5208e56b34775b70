#pragma once

#include "pipeline/import/readers/table_sheet.hpp"
#include "pipeline/support/files.hpp"

namespace vedette::intake {

/// Writes out a campaign's ready rules, and takes from its rules and map whatever may name a side, a formation or a
/// place, since those may be about to be replaced. Its numbers stay, and its tables' names.
void keep_what_names_nobody(xml::Node& campaign, const Path& folder);

/// Those that such a campaign has. None, if its rules have mistakes.
OwnNumbers numbers_of(xml::Node campaign, const std::vector<xml::Node>& sides, const Path& folder);

/// "table-weather.xml"
std::string file_for(const TableSheet& sheet);

/// Adds its tables to a campaign's rules, in place of those from that file and of any of the same names. Gives where
/// the first of the latter was written, if it was in some other file of the umpire's.
std::optional<Location> put_among_rules(xml::Node& campaign, const TableSheet& sheet);

} // namespace vedette::intake
