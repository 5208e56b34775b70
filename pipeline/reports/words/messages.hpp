#pragma once

#include "pipeline/view/view.hpp"
#include "renderers/document/data.hpp"

namespace vedette {

/// "you" for the reader himself, and "the umpire" for nobody.
std::string name_of_sender(const View& view, const std::optional<PlayerKey>& sender);

/// Letters and reports that came in, and whatever was taken from the enemy's couriers: `heading` and `lines`.
document::List messages_of(const View& view);

/// The umpire's rulings of the day, each with its reason.
std::vector<std::string> rulings_of(const View& view);

} // namespace vedette
