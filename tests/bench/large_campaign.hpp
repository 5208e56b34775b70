#pragma once

#include "tests/kit/kit.hpp"

namespace vedette::bench {

/// Two sides, each in its half of the map, whose corps march nine squares east and nine back for ever. Each corps has
/// four infantry brigades, cavalry and guns, and each four corps have a headquarters and a depot. The map has roads,
/// towns, rivers and woods, and the two front ranks are in sight of each other.
struct LargeCampaign {
    int corps = 360;
    /// Squares each way.
    int across = 100;
    int days = 6;
    /// If so, a third of the corps get new orders each day. If not, all get them on days 1, 4, 7...
    bool staggered = false;
    /// Elements for its `<rules>`.
    std::string house_rules;
    /// Half are on each side, and each has three corps.
    int players = 0;

    struct March {
        std::string corps;
        std::string goal;
    };

    static std::string name_of_player(int player);
    /// For each of his corps, to the far quarter of the map. Each `choice` gives other goals.
    std::vector<March> long_marches(int player, int choice) const;

    /// With the orders for all its days.
    void write(const kit::Folder& folder) const;
};

} // namespace vedette::bench
