#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/model/map.hpp"

namespace vedette {

/// A reference or a town's name.
std::optional<Place> read_place(xml::Element& element, const std::string& attribute, const Map& map);

/// A list, in its order. Commas always separate, and spaces separate references; "A1-B3" is a rectangle.
/// Empty if any item is wrong.
std::vector<Place> read_places(xml::Element& element, const std::string& attribute, const Map& map);

/// The same, for text from anywhere. Each mistake is added to `mistakes` as a sentence.
std::vector<Place> parse_places(std::string_view text, const Map& map, std::vector<std::string>& mistakes);

/// What stands in for a map that could not be read. Places are not checked against it, or one mistake would make many.
std::shared_ptr<Map> stand_in_map();
bool is_stand_in(const Map& map);

} // namespace vedette
