#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/model/campaign.hpp"
#include "pipeline/model/position.hpp"

// What the umpire's own rules take into the next phase.

namespace vedette {

/// Whether it is no objective, and everyone knows who holds it. The new map then names its holder.
bool is_held_openly(Place place, const Theatre& theatre, const Position& position);

/// Adds the numbers and holders that campaign.xml has gained since the last day was played.
void add_newly_listed(Position& position, const Campaign& campaign);

/// For a formation that is about to become part of another.
void pool_carried_numbers(Position& position, const Settings& settings, const Piece& piece, const Piece& into);

/// Writes each number of the position into a `<campaign>` whose forces have been carried over, and keeps its places
/// fit to be held. Gives a note for whatever cannot go on as it was.
std::vector<std::string> carry_over_numbers(xml::Node& root, const Campaign& campaign, const Position& position);

} // namespace vedette
