#pragma once

#include "pipeline/model/ruling.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

/// Reads a ruling against the umpire's view, and warns of words that could be meant another way. Throws BadInput.
Ruling read_ruling(std::string_view text, const View& view, Diagnostics* warnings = nullptr);

/// One of each kind.
const std::vector<std::string>& ruling_examples();

} // namespace vedette
