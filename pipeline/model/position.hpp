#pragma once

#include "pipeline/model/battle.hpp"
#include "pipeline/model/clock.hpp"
#include "pipeline/model/house_state.hpp"
#include "pipeline/model/relations.hpp"
#include "pipeline/model/sighting.hpp"
#include "pipeline/model/theatre.hpp"

namespace vedette {

/// The whole truth at one moment. Nothing that works from a View includes this header.
struct Position {
    Clock clock;
    std::map<PieceKey, Piece> pieces;
    std::map<Place, Depot> depots;
    std::map<PlayerKey, Player> players;
    /// Who holds each of the places that can be held.
    std::map<Place, SideKey> holdings;
    std::vector<Border> broken_bridges;
    /// The day's battles and any still open, in the order that they were joined.
    std::vector<Battle> battles;
    std::vector<Courier> couriers;

    std::map<SideKey, Knowledge> side_knowledge;
    /// Kept only while `fog` is `commander`.
    std::map<PieceKey, Knowledge> commander_knowledge;
    /// What every side knows, and knows that the others know.
    Knowledge common_knowledge;

    std::optional<Verdict> verdict;
    /// The umpire has let the public see everything.
    bool revealed = false;
    Relations relations;
    /// What campaign.xml last said, so that a ruling holds until that file says something new of those two sides.
    Relations listed_relations;
    std::map<SideKey, Laurels> laurels;
    /// In order of number.
    std::vector<Reminder> reminders;
    /// The highest number that one has had.
    int last_reminder = 0;
    HouseState house;

    bool at_war(const SideKey& one, const SideKey& other) const { return relations.at_war(one, other); }

    bool are_friends(const SideKey& one, const SideKey& other) const { return relations.are_friends(one, other); }

    bool operator==(const Position&) const = default;
    static void fields(auto& self, auto&& field) {
        field("revealed", self.revealed);
        field("clock", self.clock);
        field("verdict", self.verdict);
        field("player", self.players);
        field("piece", self.pieces);
        field("depot", self.depots);
        field("holding", self.holdings);
        field("broken-bridge", self.broken_bridges);
        field("battle", self.battles);
        field("courier", self.couriers);
        field("side-knows", self.side_knowledge);
        field("commander-knows", self.commander_knowledge);
        field("all-know", self.common_knowledge);
        field("treaty", self.relations.treaties);
        field("listed-treaty", self.listed_relations.treaties);
        field("laurels", self.laurels);
        field("reminder", self.reminders);
        field("last-reminder", self.last_reminder);
        HouseState::fields(self.house, field);
    }
};

} // namespace vedette
