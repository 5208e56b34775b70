#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/house/rules.hpp"

namespace vedette {

/// A `<number>`.
house::Number read_number(xml::Element& element);

/// Reports a name that a formula could not use.
void check_name_for_formulas(const xml::Element& element, const std::string& name);

/// What a side, a formation or a place starts with, from `numbers="will 90, gold 20"`.
Numbers read_starting_numbers(xml::Element& element, Level level, const house::Rules& rules);

} // namespace vedette
