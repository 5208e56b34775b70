#pragma once

#include "pipeline/model/piece.hpp"
#include "pipeline/model/theatre.hpp"

namespace vedette {

enum class AudienceKind { umpire, side, player, everyone };

/// Whom a page, a map or an answer is for.
struct Audience {
    AudienceKind kind = AudienceKind::umpire;
    /// For a side or a player.
    std::optional<SideKey> side;
    std::optional<PlayerKey> player;

    static Audience umpire() { return {}; }
    static Audience the_public() { return {AudienceKind::everyone}; }
    static Audience of(const SideKey& whose) { return {AudienceKind::side, whose}; }
    static Audience of(const Player& who) { return {AudienceKind::player, who.side, who.key}; }

    /// "umpire", "public", "sides/french", "players/french-cinc". A renamed side or player keeps its folder.
    std::string folder() const;

    auto operator<=>(const Audience&) const = default;
};

} // namespace vedette
