#pragma once

#include "pipeline/app/player_session.hpp"
#include "pipeline/server/http.hpp"

namespace vedette::server {

/// Answers whatever follows /play/KEY. It has only his session, and so can tell him only what he knows.
Response answer_player(app::PlayerSession session, const Request& request, std::span<const std::string> path);

} // namespace vedette::server
