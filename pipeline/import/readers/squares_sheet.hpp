#pragma once

#include "pipeline/import/readers/choices.hpp"
#include "pipeline/import/readers/spreadsheet.hpp"

namespace vedette::intake {

/// The `<map>` for a spreadsheet with a row for each square or hex. Throws BadInput.
xml::Node map_of_squares(const std::vector<Record>& rows, const MapChoices& choices, Diagnostics& diagnostics);

} // namespace vedette::intake
