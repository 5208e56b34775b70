#pragma once

#include "pipeline/stages/orders/sorting.hpp"

namespace vedette {

/// The held mails that answer the dispatch of a day already played, have no letter, and have been followed by orders
/// from the same player that were taken. Nothing is lost by ignoring them. The first problem of each is the holding.
std::vector<const InboxItem*> overtaken_mails(const Inbox& inbox, const OrderPhase& phase);

} // namespace vedette
