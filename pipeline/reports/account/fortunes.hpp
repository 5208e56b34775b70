#pragma once

#include "pipeline/reports/account/incidents.hpp"

#include <span>

namespace vedette::story {

/// A moment at which a brigade went out of the fight, or came back to it.
struct Fortune {
    enum class Kind {
        routed,
        /// Without a blow: at a friend's rout, or before a charge could reach it.
        panicked,
        ran_from_charge,
        rallied,
        left_table,
    };
    Kind kind = Kind::routed;
    int move = 0;
};

/// Those of one stand, in order.
std::vector<Fortune> fortunes_of(std::span<const Incident> incidents, int number);

} // namespace vedette::story
