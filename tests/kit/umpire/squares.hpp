#pragma once

// Ways to bring on the battle 2-magdeburg in tests/cases/squares.

#include "tests/kit/umpire/umpire.hpp"

namespace vedette {

/// 4 French Corps attacks on day 2, and the battle waits for the table.
inline void order_an_attack_on_magdeburg(const Umpire& umpire) {
    umpire.order(1, "4 French Corps move to E5\n1 Prussian Corps move to Magdeburg");
    umpire.order(2, "4 French Corps attack Magdeburg");
}

/// Nothing is played yet. 1 Prussian Corps will attack on day 2, and the computer will fight the battle.
inline Umpire squares_with_a_battle() {
    Umpire umpire;
    umpire.campaign.edit("campaign.xml", R"(value="table")", R"(value="auto")");
    umpire.order(1, "4 French Corps move to F5\n");
    umpire.order(2, "4 French Corps hold\n1 Prussian Corps attack F5\n");
    return umpire;
}

} // namespace vedette
