#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/house/rules.hpp"

namespace vedette {

/// The formula in an attribute. Nothing, if there is none. One that cannot be read is reported, and is 0.
std::optional<house::Formula> read_formula(xml::Element& element, const std::string& attribute);

/// The effects among an element's children, whose names have yet to be bound.
house::Effects read_effects(xml::Element& parent);

} // namespace vedette
