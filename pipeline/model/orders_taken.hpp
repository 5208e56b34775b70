#pragma once

#include "pipeline/model/order.hpp"

// The post is read afresh at each stop in a day's marching. What has been taken is known again by its sender and its
// words, so the umpire may add to a file anywhere, and the same words written a second time are a new order.

namespace vedette {

std::string mark_of(const std::optional<PlayerKey>& sender, const std::string& words);
std::string mark_of(const Letter& letter);

/// One for each letter, and for each sentence, however many pieces it orders.
std::vector<std::string> marks_of(const DayOrders& orders);

DayOrders not_yet_taken(DayOrders orders, std::vector<std::string> orders_taken);

} // namespace vedette
