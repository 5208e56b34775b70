#pragma once

#include "pipeline/model/order.hpp"

namespace vedette {

/// Whether a sender's `later` words take the place of his `earlier` ones.
inline bool supersedes(const Instruction& later, const Instruction& earlier) {
    return later.cancels_day ? later.piece == earlier.piece && later.for_day == earlier.for_day
                             : later.is_rival_of(earlier);
}

} // namespace vedette
