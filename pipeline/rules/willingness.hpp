#pragma once

#include "pipeline/model/piece.hpp"

namespace vedette {

/// Whether it would stand and fight.
inline bool accepts_battle(const Piece& piece) {
    const bool on_the_march = piece.order.verb == Verb::move || piece.order.verb == Verb::follow;
    return piece.willing.value_or(!on_the_march && piece.order.verb != Verb::halt);
}

} // namespace vedette
