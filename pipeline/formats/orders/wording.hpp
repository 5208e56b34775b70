#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// An order as it was understood: "move E6 by D5, E5", "attack H5, drawing from B5".
std::string describe_order(const Order& order, const View& view);

/// A piece's standing order as one line of an order form: "4 French Corps: move to Seehausen (E5)". It reads back as
/// exactly that order, unless its target is no longer known to the view, when the target is left out.
std::string order_form_line(const Piece& piece, const View& view);

} // namespace vedette
