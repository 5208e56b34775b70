#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/model/campaign.hpp"

namespace vedette {

/// What campaign.xml says of sides before it has listed them all: who holds each place and what numbers it has, and who
/// is at war with whom.
class Allegiances {
public:
    /// The rules say which numbers there are.
    explicit Allegiances(const house::Rules& rules) : rules_(rules) {}

    const house::Rules& rules() const { return rules_; }

    void note_town(xml::Element& town);
    /// The `<place>`s of a map.
    void note_places(xml::Element& element, const Map& map);
    void note_side(xml::Element& side, const SideKey& key);

    /// Gives the campaign its relations and holdings, once it has its map and sides.
    void settle(Campaign& campaign, Diagnostics& diagnostics) const;

    /// Those that were given a holder or numbers, except by a line with `holder="never"`.
    std::set<Place> places_to_hold(const Theatre& theatre) const;

private:
    struct Holder {
        /// A town is known by its name until the map is finished.
        std::string town;
        std::vector<Place> places;
        std::optional<std::string> side;
        Numbers numbers;
        Location where;

        /// Whether its `holder` is that word, and no side is called so.
        bool says(const std::string& word, const Theatre& theatre) const;
        std::vector<Place> places_on(const Map& map) const;
    };
    struct Friends {
        SideKey side;
        Relation relation = Relation::alliance;
        std::string names;
        Location where;
    };

    void settle_holders(Campaign& campaign, Diagnostics& diagnostics) const;
    void settle_relations(Campaign& campaign, Diagnostics& diagnostics) const;

    const house::Rules& rules_;
    std::vector<Holder> holders_;
    std::vector<Friends> friends_;
};

} // namespace vedette
