#pragma once

#include "pipeline/formats/xml/node.hpp"

#include <cstdint>

namespace vedette::intake {

/// The tile numbers of a Tiled layer's `<data>`, row by row, with their flips in the top bits. It never unpacks more
/// than `count` of them. Throws BadInput unless there are just so many.
std::vector<std::uint32_t> tile_numbers(const xml::Node& data, std::size_t count, const std::string& file);

/// Empty if the element has no such attribute.
std::string attribute_of(const xml::Node& element, std::string_view attribute);

} // namespace vedette::intake
