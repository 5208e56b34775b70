#pragma once

#include "pipeline/model/ruling.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

/// Reads a ruling against the umpire's view. Throws BadInput.
Ruling read_ruling(std::string_view text, const View& view);

/// One of each kind.
const std::vector<std::string>& ruling_examples();

} // namespace vedette
