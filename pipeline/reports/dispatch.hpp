#pragma once

#include "pipeline/reports/addresses.hpp"

namespace vedette {

/// Adds to a day's data what only a side or a player is told: his command, the enemy, and what is wanted of him.
void add_dispatch(document::Data& data, const View& view, const Links& links, bool new_to_command);

/// An order form that changes nothing if it is sent back as it is. Empty when no orders are wanted.
document::Markup order_form_block(const View& view, const std::string& code_word = {});

} // namespace vedette
