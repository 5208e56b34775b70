#pragma once

#include "pipeline/house/board.hpp"

namespace vedette::app {

/// The numbers, formulas, orders and patterns that a view's reader may name in a formula: those of his rulebook. Their
/// formulas have yet to be bound afresh, and their effects are not to be run.
house::Rules rules_known_to(const View& view);

/// Whether the view holds the true answer. The board is the view's own, so even a wrong yes would tell no secret.
bool can_answer(const View& view, const house::Query& query, const house::Scene& scene, const house::Board& board);

} // namespace vedette::app
