#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/model/campaign.hpp"
#include "pipeline/model/position.hpp"

// Each of these rewrites a part of campaign.xml, and leaves whatever it does not know of as the umpire wrote it.

namespace vedette {

/// Writes in the name of any garrison or band that is only called after its town. The rest go by names.
void name_local_forces(xml::Node& parent, const Map& map);

/// Puts a `<side>`'s formations, units and depots as the position has them. Detachments rejoin their corps, and
/// whatever is destroyed or has surrendered is left out.
void carry_over_forces(xml::Node& side, const Campaign& campaign, const Position& position);

/// Gives a `<side>` the players that the position has, which rulings may have changed, with what is left of their
/// commands.
void carry_over_players(xml::Node& side, const Position& position);

/// Makes `<rules>` count its days from the day after `days_played`, and drops any `<set>` that was overtaken by then,
/// or whose formation is no longer in the `campaign`.
void carry_over_rules(xml::Node& rules, const xml::Node& campaign, int days_played);

/// campaign.xml cannot list a convoy, so each load goes into its side's nearest depot. Gives a sentence for each.
std::vector<std::string> unload_convoys(Position& position, const Map& map);

/// Makes detached and raised formations fit to be listed: one that has room only by standing with its parent rejoins
/// it, and one with a namesake is renamed. Gives a note for each.
std::vector<std::string> settle_detached(Position& position, const Campaign& campaign);

/// What a new phase does not take over: standing instructions, later orders and reminders.
std::vector<std::string> notes_on_what_waits(const Position& position);

/// Gives a `<side>` the allies and neutrals that it now has.
void carry_over_treaties(xml::Node& side, const Theatre& theatre, const Relations& relations);

} // namespace vedette
