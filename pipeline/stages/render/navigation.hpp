#pragma once

#include "pipeline/reports/site/digest.hpp"
#include "pipeline/stages/render/frame.hpp"

namespace vedette {

/// Where one audience's pages of one day stand among its others.
struct Navigation {
    Audience audience;
    Neighbours neighbours;
    bool new_to_command = false;
    /// The battles that it hears of for the last time on this day, whose pages are made from this day's view.
    std::map<BattleId, Neighbours> battles;
    /// Of the umpire's page of beliefs.
    Neighbours beliefs;
};

using Chronicles = std::map<Audience, Chronicle>;

/// By day.
std::map<int, std::vector<Navigation>> navigation_of(const Chronicles& chronicles);

/// Changes whenever any of them does, or anything in their battles' folders.
std::string version_of(const std::vector<Navigation>& navigations, const Path& campaign_folder);

} // namespace vedette
