#pragma once

#include "pipeline/model/piece.hpp"
#include "pipeline/model/theatre.hpp"
#include "pipeline/view/audience.hpp"

#include <span>

namespace vedette {

/// By his name or one of his addresses. Null if there is none.
const Player* find_player(std::string_view typed, std::span<const Player> players);
/// "umpire", "public", a side or one of the players. The first two come first, so "public" never opens a secret.
std::optional<Audience> find_audience(std::string_view typed, const Theatre& theatre,
                                      std::span<const Player> players = {});

// These throw Failure, with the nearest name.
Player player_called(std::string_view typed, std::span<const Player> players);
const Side& side_called(std::string_view typed, const Theatre& theatre);
Audience audience_called(std::string_view typed, const Theatre& theatre, std::span<const Player> players);

} // namespace vedette
