#pragma once

#include "pipeline/import/requests.hpp"
#include "pipeline/import/sources.hpp"

namespace vedette::intake {

/// The `<picture>` that fits a file to a map, but for its `file`. With no pins, a grid is taken to fill the picture
/// from edge to edge, and towns' x and y to be its pixels. Throws BadInput.
xml::Node fitted_picture(const SourceFile& file, std::vector<TypedPin> pins, const xml::Node& map_element,
                         const Map& map, Diagnostics& diagnostics);

} // namespace vedette::intake
