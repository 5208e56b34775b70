#pragma once

#include "pipeline/formats/orders/names.hpp"

#include <memory>

namespace vedette::orders {

/// The roll of those pieces. It costs more to make than a few orders do to read, and all the players of a side have
/// the same, so the last few are kept.
std::shared_ptr<const Roll> shared_roll(const std::vector<const Identity*>& pieces,
                                        const std::shared_ptr<const Theatre>& theatre);

} // namespace vedette::orders
