#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// What the formations in the reader's order form will do tomorrow unless he says otherwise, and which of them need a
/// word from him. Empty when no orders are wanted.
std::vector<std::string> decisions_of(const View& view);

} // namespace vedette
