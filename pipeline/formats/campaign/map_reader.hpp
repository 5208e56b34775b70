#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/model/map.hpp"

namespace vedette {

/// No map has more columns or rows.
inline constexpr int widest_map = 999;

/// The `<map>` of a `<campaign>`, or a stand-in if its grid cannot be made out.
std::shared_ptr<const Map> read_map(xml::Element& campaign);

} // namespace vedette
