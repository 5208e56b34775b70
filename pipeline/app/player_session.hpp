#pragma once

#include "pipeline/app/workspace.hpp"
#include "pipeline/view/drawn_map.hpp"
#include "pipeline/view/view.hpp"

namespace vedette::app {

/// What some words would be taken to mean, in sentences that their sender may see.
struct TrialReading {
    std::vector<std::string> understood;
    std::vector<std::string> problems;
    std::vector<std::string> passed_over;
};

/// All that one player can ask of a campaign. Nothing here takes an audience, so whoever holds only a session can learn
/// only what that player knows. Each function throws Failure if he is not playing, or was not on that day.
class PlayerSession {
public:
    PlayerSession(Workspace& workspace, PlayerKey player) : workspace_(workspace), player_(std::move(player)) {}

    /// Of the latest day, unless another is given.
    View view(std::optional<int> day = {}) const;
    DrawnMap map(std::optional<int> day = {}) const;
    /// As his orders for the next day. Nothing is filed.
    TrialReading read(std::string_view text) const;

private:
    Workspace& workspace_;
    PlayerKey player_;
};

} // namespace vedette::app
