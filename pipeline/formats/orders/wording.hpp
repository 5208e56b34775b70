#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// An order as it was understood: "move E6 by D5, E5", "attack H5, drawing from B5".
std::string describe_order(const Order& order, const View& view);

/// "a convoy of 3 from B5 to 5 French Corps"
std::string describe_requisition(const Requisition& requisition, const View& view);

/// An action with the order's tasks before and after it: "move E5, then garrison it with 14 Infantry Brigade".
std::string with_tasks(std::string action, const Order& order, const View& view);

/// A piece's standing order as one line of an order form: "4 French Corps: move to Seehausen (E5)". It reads back as
/// exactly that order, unless its target is no longer known to the view, when the target is left out.
std::string order_form_line(const Piece& piece, const View& view);

} // namespace vedette
