#pragma once

#include "pipeline/reports/dispatch/march_forecast.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/stages/orders/sorting.hpp"

// What a sender is told of his own orders, in a receipt or on his page.

namespace vedette {

/// All that one sender has told each piece today, and has not replaced.
using StandingOrders = std::map<PieceKey, std::vector<const Instruction*>>;
StandingOrders orders_standing(const Inbox& inbox, const Audience& sender);

/// What should come of one of those, by what the view knows.
MarchForecast prospect_of(const Instruction& instruction, const StandingOrders& standing, const View& view,
                          const Ways& ways);

/// Where the problem stands. It gives no number, which would tell him how many the others have.
std::string receipt_words_for(const InboxProblem& problem);

/// In the period's words, but for what is in quotation marks, which is the sender's own or is for him to copy.
std::string outside_quotes(std::string_view text, const Parlance& parlance);

} // namespace vedette
