#pragma once

#include "tests/kit/kit.hpp"

#include <string>
#include <vector>

namespace vedette::intake {

/// A sheet's name, and its cells as CSV. A cell of "^" is merged with the one above, and one of "<" with the one to its
/// left. "=4000" is a formula with that value, and "=" one that has none.
using TypedSheets = std::vector<std::pair<std::string, std::string>>;

std::string zip_of(const kit::Files& files);

/// As Excel writes one; or with `inline_strings`, as libraries that stream their rows do.
std::string xlsx_of(const TypedSheets& sheets, bool inline_strings = false);

/// As LibreOffice writes one, with like cells repeated and a million blank rows at the end of each sheet.
std::string ods_of(const TypedSheets& sheets);
/// From the XML of its tables.
std::string ods_holding(const std::string& tables, const std::string& styles = "");

} // namespace vedette::intake
