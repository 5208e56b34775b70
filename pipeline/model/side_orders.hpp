#pragma once

#include "pipeline/model/house_order.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace vedette {

/// Whether only one of the two can stand in a day. The same order may be given for many places, or many formations.
inline bool are_rivals(const SideOrder& one, const SideOrder& other) {
    return one.side == other.side && one.order.name == other.order.name && one.order.place == other.order.place &&
           one.order.formation == other.order.formation;
}

/// A side's order as somebody wrote it, or his taking it back.
struct SideCall {
    SideOrder what;
    int line = 0;
    /// If it names no place or formation, it takes back every order of its name.
    bool cancels = false;

    /// Whether it takes the place of an earlier one. A player's never does of the umpire's.
    bool supersedes(const SideOrder& earlier) const {
        const bool is_for_all = cancels && !what.order.place && !what.order.formation && what.side == earlier.side &&
                                what.order.name == earlier.order.name;
        const bool may = !what.from || (cancels ? earlier.from == what.from : earlier.from.has_value());
        return may && (is_for_all || are_rivals(what, earlier));
    }
};

/// Adds the next call of the day to the orders that stand.
inline void take_call(const SideCall& call, std::vector<SideOrder>& standing) {
    std::erase_if(standing, [&](const SideOrder& each) { return call.supersedes(each); });
    if (!call.cancels &&
        std::ranges::none_of(standing, [&](const SideOrder& each) { return are_rivals(call.what, each); })) {
        standing.push_back(call.what);
    }
}

/// What the calls of a day come to, from first to last.
inline std::vector<SideOrder> orders_left_by(std::span<const SideCall> calls) {
    std::vector<SideOrder> standing;
    for (const SideCall& call : calls) {
        take_call(call, standing);
    }
    return standing;
}

} // namespace vedette
