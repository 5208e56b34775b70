#pragma once

#include "pipeline/model/map.hpp"
#include "pipeline/model/unit.hpp"
#include "pipeline/support/date.hpp"

namespace vedette {

struct Army {
    std::string name;
    /// "#rrggbb": its own, or else its side's.
    std::string colour;
};

struct Side {
    SideKey key;
    std::string name;
    /// "#rrggbb"
    std::string colour;
    /// Where its formations come on, and its main supply route ends.
    std::vector<Place> entry;
    std::vector<Army> armies;
};

enum class AimKind { take, drive_off, break_through };

/// Something that wins the campaign at once for the side that does it.
struct VictoryAim {
    AimKind kind = AimKind::take;
    SideKey side;
    /// Those to take, or to leave the map by.
    std::vector<Place> places;
    /// The army to drive from the map.
    std::string army;
    /// How much must leave the map.
    int strength = 1;
    /// If any, it counts only while a road that is clear of the enemy leads back to one of these.
    std::vector<Place> line_to;
};

struct VictoryTerms {
    std::optional<int> last_day;
    /// The places that the campaign is for, in order.
    std::vector<Place> hold;
    std::vector<VictoryAim> aims;
    /// Who wins if no aim has been met by the last day.
    std::optional<SideKey> otherwise;
    /// The points for those of `hold` that do not count 1.
    std::map<Place, int> worth;
    /// For each battle won.
    int battle_points = 0;
    /// So many points for each `loss_unit` of strength that the enemy loses in battle.
    int loss_points = 0;
    int loss_unit = 1;

    int points_for(Place place) const { return worth.contains(place) ? worth.at(place) : 1; }
};

/// What a side has done that earns points. It is kept only while the terms give any for it.
struct Laurels {
    int battles_won = 0;
    /// The strength that its enemies have lost in battle with it.
    int losses_inflicted = 0;

    bool operator==(const Laurels&) const = default;
    static void fields(auto& self, auto&& field) {
        field("battles-won", self.battles_won);
        field("losses-inflicted", self.losses_inflicted);
    }
};

/// "legion" and "legions".
struct Noun {
    std::string one;
    std::string many;
};

/// The part of a campaign that is no secret.
struct Theatre {
    std::string name;
    /// The umpire's introduction, as plain text.
    std::string background;
    Date start;
    std::shared_ptr<const Map> map;
    /// In the order that the umpire gave.
    std::vector<Side> sides;
    VictoryTerms victory;
    Measure measure = Measure::men;
    /// The rule set's title, and whose work it is.
    std::string rules_title;
    std::string rules_credit;
    /// Those of `victory.hold`, and any other that the map gives a holder or numbers. In order.
    std::vector<Place> holdable;
    /// How long a day of the game is.
    TurnLength turn;
    /// The period's own nouns, by what follows `words.` in the names of their settings.
    std::map<std::string, Noun, std::less<>> nouns;

    /// Day 1 is the start, and day 0 its eve.
    Date date_of(int day) const { return after_turns(start, turn, day - 1); }
    bool can_be_held(Place place) const { return std::ranges::binary_search(holdable, place); }
    const Side& side(const SideKey& key) const;
    /// By name or first name, whatever the case and accents; null if there is none.
    const Side* side_named(std::string_view text) const;
    std::vector<std::string> side_names() const;
    const std::string& colour_of(const SideKey& key, const std::string& army) const;
};

} // namespace vedette
