#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// What the reader must see to before he writes tomorrow's orders, the most pressing first.
std::vector<std::string> warnings_of(const View& view);

/// For each of his corps that is in contact: with whom, and what it will do unless he says otherwise.
std::vector<std::string> contacts_of(const View& view);

} // namespace vedette
