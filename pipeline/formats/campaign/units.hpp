#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/model/piece.hpp"

namespace vedette {

/// The brigades and batteries of a `<formation>`.
std::vector<Unit> read_units(xml::Element& formation, const PieceKey& key, const Settings& settings);

/// Reads "CA FB SB" into a unit. Whether it could.
bool parse_grades(std::string_view text, Unit& unit);

} // namespace vedette
