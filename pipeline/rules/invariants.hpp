#pragma once

#include "pipeline/rules/clock.hpp"

namespace vedette {

/// What is wrong with a step from one position to the next; nothing, unless Vedette has a fault.
std::vector<std::string> broken_invariants(const Position& before, const Inputs& inputs, const Progress& after,
                                           const Campaign& campaign);

/// `advance`, but throws BrokenInvariant rather than give a position that breaks one.
Progress advance_checked(const Position& position, const Inputs& inputs, const Campaign& campaign,
                         const Network& network);

} // namespace vedette
