#pragma once

#include "tests/kit/sandbox/random_play.hpp"

namespace vedette::random_rules {

/// House rules for any `kit::random_campaign` of that kind, drawn from every declared fact and function and every
/// effect. They never name a secret number.
std::string open_rules(const kit::RandomCampaign& kind, int seed);

/// The numbers that only the umpire knows, with starts and rules that the seed chooses. These rules ask about anything,
/// but change only those numbers, and tell only the umpire.
std::string secret_rules(const kit::RandomCampaign& kind, int seed);

/// Gives some formations and sides one of those rules' own orders.
void add_house_orders(DayOrders& orders, const Campaign& campaign, const Position& position, Dice& dice);

} // namespace vedette::random_rules
