#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// What follows "was ordered to": "move to Seehausen (E5) by way of Helmstedt (B5), avoiding battle".
std::string order_in_words(const View& view, const Order& order);

} // namespace vedette
