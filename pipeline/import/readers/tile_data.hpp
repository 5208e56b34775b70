#pragma once

#include "pipeline/formats/xml/attribute.hpp"

#include <cstdint>

namespace vedette::intake {

/// The tile numbers of a Tiled layer's `<data>`, row by row, with their flips in the top bits. It never unpacks more
/// than `count` of them. Throws BadInput unless there are just so many.
std::vector<std::uint32_t> tile_numbers(const xml::Node& data, std::size_t count, const std::string& file);

} // namespace vedette::intake
