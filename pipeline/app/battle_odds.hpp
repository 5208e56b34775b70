#pragma once

#include "pipeline/analysis/odds/odds.hpp"
#include "pipeline/app/workspace.hpp"

namespace vedette::app {

struct OddsRequest {
    /// A formation, or several with commas between.
    std::string attackers;
    std::string defenders;
    bool river = false;
    /// Where the odds cannot be worked out exactly.
    int games = Sampling{}.games;
    /// A .png or an .svg to draw them in.
    std::optional<Path> chart;
};

struct BattleOdds {
    /// "4 French Corps and 5 French Corps with Davout"
    std::string attackers;
    std::string defenders;
    Odds odds;
    Measure measure = Measure::men;
    /// How they were found, and how far they can be trusted, in sentences.
    std::string method;
};

BattleOdds battle_odds(Workspace& workspace, const OddsRequest& request, const Job& job = {});

} // namespace vedette::app
