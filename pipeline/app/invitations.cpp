#include "pipeline/app/invitations.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/formats/mail/page_links.hpp"
#include "pipeline/stages/send/player_keys.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/view/audience_names.hpp"

namespace vedette::app {
namespace {

std::vector<Player> present_players(Workspace& workspace) {
    Diagnostics told_elsewhere;
    return Turn(workspace, Need::read).order_phase(told_elsewhere).players();
}

/// A key can be revoked though its player has left, or campaign.xml has a mistake.
PlayerKey key_holder_called(Workspace& workspace, std::string_view name) {
    try {
        return player_called(name, present_players(workspace)).key;
    } catch (const Refusal&) {
        for (const auto& [player, key] : PlayerKeys(workspace.folder()).all()) {
            if (slug(player.text) == slug(name)) {
                return player;
            }
        }
        throw;
    }
}

} // namespace

std::string invite(Workspace& workspace, std::string_view player) {
    return PlayerKeys(workspace.folder()).invite(player_called(player, present_players(workspace)).key);
}

void revoke_invitation(Workspace& workspace, std::string_view player) {
    PlayerKeys(workspace.folder()).revoke(key_holder_called(workspace, player));
}

std::optional<PlayerKey> invited_player(Workspace& workspace, std::string_view key) {
    return PlayerKeys(workspace.folder()).holder_of(key);
}

std::vector<Invitation> invitations(Workspace& workspace) {
    const std::map<PlayerKey, std::string> keys = PlayerKeys(workspace.folder()).all();
    std::vector<Invitation> all;
    for (const Player& player : present_players(workspace)) {
        all.push_back({player.name, keys.contains(player.key) ? std::optional(keys.at(player.key)) : std::nullopt});
    }
    std::ranges::sort(all, {}, [](const Invitation& each) { return fold(each.player); });
    return all;
}

void set_public_address(Workspace& workspace, std::optional<std::string> url) {
    PlayerKeys(workspace.folder()).set_address(std::move(url));
}

std::optional<std::string> public_address(Workspace& workspace) {
    return PlayerKeys(workspace.folder()).address();
}

std::string path_of_page(std::string_view key) {
    return page_link("", key);
}

} // namespace vedette::app
