#include "pipeline/view/audience_names.hpp"

#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

const Player* find_player(std::string_view typed, std::span<const Player> players) {
    const auto found = std::ranges::find_if(players, [&](const Player& player) {
        return slug(player.name) == slug(typed) || contains(player.addresses, typed);
    });
    return found != players.end() ? &*found : nullptr;
}

std::optional<Audience> find_audience(std::string_view typed, const Theatre& theatre, std::span<const Player> players) {
    if (fold(typed) == "public" || fold(typed) == "umpire") {
        return fold(typed) == "public" ? Audience::the_public() : Audience::umpire();
    }
    if (const Side* side = theatre.side_named(typed)) {
        return Audience::of(side->key);
    }
    const Player* player = find_player(typed, players);
    return player != nullptr ? std::optional(Audience::of(*player)) : std::nullopt;
}

Player player_called(std::string_view typed, std::span<const Player> players) {
    if (const Player* player = find_player(typed, players)) {
        return *player;
    }
    std::vector<std::string> names;
    std::ranges::transform(players, std::back_inserter(names), &Player::name);
    throw Failure(fmt::format("there is no player called \"{}\". {}", typed, suggest(typed, names)));
}

const Side& side_called(std::string_view typed, const Theatre& theatre) {
    if (const Side* side = theatre.side_named(trim(typed))) {
        return *side;
    }
    throw Failure(fmt::format("There is no side \"{}\". {}", typed, suggest(typed, theatre.side_names())));
}

Audience audience_called(std::string_view typed, const Theatre& theatre, std::span<const Player> players) {
    if (auto audience = find_audience(typed, theatre, players)) {
        return std::move(*audience);
    }
    std::vector<std::string> names = theatre.side_names();
    std::ranges::transform(players, std::back_inserter(names), &Player::name);
    names.emplace_back("public");
    throw Failure(fmt::format("There is no side or player \"{}\". {}", typed, suggest(typed, names)));
}

} // namespace vedette
