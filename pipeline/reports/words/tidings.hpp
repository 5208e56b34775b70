#pragma once

#include "pipeline/reports/words/news.hpp"
#include "pipeline/reports/words/owners.hpp"

// What the umpire's own rules have told, and what they have done.

namespace vedette {

/// A `<tell>`, once however many it was told of.
struct Tiding {
    /// "1 Corps"; for the umpire, "To the French". Empty where the text stands alone.
    std::string about;
    std::string text;
};

/// Those for players and the public.
std::vector<Tiding> tidings_of(const View& view);
/// Those for the umpire alone, who may have to rule. Beyond `most` subjects, the rest are counted.
std::vector<Tiding> tidings_for_umpire(const View& view, std::size_t most = 40);

/// Formations that were raised, sides that are out, and ground that was gained.
std::vector<News> house_news(const View& view);

/// Whether it left the map because a rule disbanded it, or put its side out.
bool was_disbanded(const View& view, const PieceKey& piece);
bool went_with_its_side(const View& view, const Removed& removed);

/// "was raised at Leipzig with 1,500 men"; empty unless it was, today.
std::string raising_clause(const View& view, const Identity& piece);
/// Each to follow "It".
std::vector<std::string> house_clauses(const View& view, const Identity& piece);
/// What was felt, with the losses or gains that one rule brought to one formation in a row added up.
std::vector<RuleFelt> summed(const std::vector<const RuleFelt*>& felt);
/// A clause for one thing that it felt.
std::string felt_clause(const View& view, const RuleFelt& felt);

/// A sentence or two for each of the umpire's own orders that was done or refused, or that waits for the night.
std::vector<std::string> house_orders_of(const View& view, std::size_t most = 40);

/// "The Austrians are out of the campaign."
std::string sides_out_in_words(const View& view);

} // namespace vedette
