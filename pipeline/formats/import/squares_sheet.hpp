#pragma once

#include "pipeline/formats/import/choices.hpp"
#include "pipeline/formats/import/spreadsheet.hpp"

namespace vedette::intake {

/// The `<map>` for a spreadsheet with a row for each square or hex. Throws BadInput.
xml::Node map_of_squares(const std::vector<Record>& rows, const MapChoices& choices, Diagnostics& diagnostics);

} // namespace vedette::intake
