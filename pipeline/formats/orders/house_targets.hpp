#pragma once

#include "pipeline/formats/orders/draft.hpp"

// Reading one of the umpire's own orders and what it takes, whether it is a formation's or a side's.

namespace vedette::orders {

inline constexpr Phrases before_a_target = "at|in|on|upon|to|into|for|of|against|with|:|-";

/// Throws Unclear. No guess is made that would leave the order out.
[[noreturn]] void ask_for_target(const house::OwnOrder& order, const Map& map);

/// The folded token that comes next. A slip in it puts the draft in doubt.
HouseMatch take_house_words(Cursor& cursor, Draft& draft, const Scene& scene);

/// Where the order is to be carried out, if that comes next. Throws Unclear.
std::optional<Place> take_site(Cursor& cursor, bool is_wanted, Draft& draft, const Scene& scene);

/// The order, with all that it takes but a place. Throws Unclear.
HouseOrder read_target(const HouseMatch& match, Cursor& cursor, const Scene& scene);

} // namespace vedette::orders
