#pragma once

#include "pipeline/app/briefing.hpp"
#include "pipeline/server/replies.hpp"

// desk/umpire/types.ts has the same shapes.

namespace vedette::server {

/// The briefing, with the invitations and the evening's plan.
Json briefing_json(app::Workspace& workspace);
Json battle_json(const app::BattleInHand& battle);

} // namespace vedette::server
