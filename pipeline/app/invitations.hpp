#pragma once

#include "pipeline/app/workspace.hpp"
#include "pipeline/model/piece.hpp"

namespace vedette::app {

// A player's key opens his own page. None of these waits for the campaign's lock. `player` is a name or an address.

/// His key, which is made if he has none, and is the same until it is revoked.
std::string invite(Workspace& workspace, std::string_view player);
/// His key is dead at once, and no mail gives him another until he is invited again.
void revoke_invitation(Workspace& workspace, std::string_view player);

/// Whose key it is, as the disk says now. It reads one small file, takes no turn, and takes as long whatever the key.
/// He may have left the campaign since, which a PlayerSession will find.
std::optional<PlayerKey> invited_player(Workspace& workspace, std::string_view key);

struct Invitation {
    /// His name.
    std::string player;
    std::optional<std::string> key;
};

/// For every player who is in the campaign, in order of name.
std::vector<Invitation> invitations(Workspace& workspace);

/// Where players reach the desk: "https://club.example.org". While there is one, dispatches and reminders carry each
/// player's link. Throws Failure if it is no such address.
void set_public_address(Workspace& workspace, std::optional<std::string> url);
/// It has no "/" at its end.
std::optional<std::string> public_address(Workspace& workspace);

/// "/play/KEY"
std::string path_of_page(std::string_view key);

} // namespace vedette::app
