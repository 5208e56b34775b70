#pragma once

#include "pipeline/formats/xml/element.hpp"

namespace vedette {

/// The `colour` attribute, a name or "#rrggbb", as the latter.
std::optional<std::string> read_colour(xml::Element& element);

/// For the first, second... side, where the umpire gives none.
std::string standard_colour(std::size_t side);

} // namespace vedette
