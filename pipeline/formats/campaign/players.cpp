#include "pipeline/formats/campaign/players.hpp"

#include "pipeline/support/address.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

void read_addresses(xml::Element& element, Player& player, const std::vector<Player>& others) {
    for (const std::string& address : split(element.text("email").value_or(""), ",; ")) {
        const auto other = std::ranges::find_if(others, [&](const Player& each) {
            return std::ranges::any_of(each.addresses,
                                       [&](const std::string& his) { return fold(his) == fold(address); });
        });
        if (!is_mail_address(address)) {
            element.error(
                "email",
                fmt::format("\"{}\" is not a mail address. Give the bare address, as in name@example.org.", address));
        } else if (other != others.end()) {
            element.error("email",
                          fmt::format("{} is already the address of {}, and a mail's sender must be one player. "
                                      "Give one player both commands, or use another address.",
                                      address, other->name));
        }
        player.addresses.push_back(address);
    }
}

/// The player of a side or an army is its commander-in-chief. The player of a group or a formation is its own.
std::optional<PlayerKey>* seat_in(const std::string& name, const Side& side, Piece& piece) {
    if (name == fold(side.name) || name == fold(piece.army)) {
        return &piece.command.chief;
    }
    const bool itself = name == fold(piece.name) || name == fold(piece.key.text) || name == fold(piece.group);
    return itself ? &piece.command.player : nullptr;
}

void give_command(const xml::Element& element, const std::string& typed, const Player& player, const Side& side,
                  Campaign& campaign) {
    const std::string name = fold(typed);
    std::vector<std::string> choices;
    std::optional<PlayerKey> rival;
    bool found = false;
    for (Piece& piece : campaign.pieces) {
        if (piece.side != side.key) {
            continue;
        }
        for (const std::string& choice : {piece.army, piece.group, piece.name}) {
            if (!choice.empty()) {
                insert_sorted(choices, choice);
            }
        }
        if (std::optional<PlayerKey>* seat = seat_in(name, side, piece)) {
            rival = seat->value_or(player.key) != player.key ? *seat : rival;
            *seat = player.key;
            found = true;
        }
    }
    if (!found) {
        element.error("commands",
                      fmt::format("this side has no army or formation \"{}\". {}", typed, suggest(typed, choices)));
    } else if (rival) {
        element.error("commands", fmt::format("{} already commands {}, or part of it. Give it to one of them.",
                                              rival->text, typed));
    }
}

} // namespace

void warn_of_reserved_name(const xml::Element& element, const std::string& name) {
    if (const std::string word = slug(name); word == "public" || word == "umpire") {
        element.diagnostics().warn(
            element.where("name"),
            fmt::format("wherever a reader is named, \"{0}\" means the {1}, so no view or note can be asked for by "
                        "this name. Choose another, and add was=\"{0}\" if play has begun.",
                        name, word));
    }
}

void read_player(xml::Element& element, const Side& side, Campaign& campaign) {
    Player player{.name = element.required("name", "French CinC"), .side = side.key};
    player.key = {element.text("was").value_or(player.name)};
    if (std::ranges::any_of(campaign.players, [&](const Player& other) {
            return slug(other.key.text) == slug(player.key.text) || fold(other.name) == fold(player.name);
        })) {
        element.error("name", fmt::format("there is already a player called {}. Give one another name.", player.name));
    }
    warn_of_reserved_name(element, player.name);
    read_addresses(element, player, campaign.players);
    for (const std::string& typed : split(element.text("commands").value_or(""), ",;")) {
        give_command(element, typed, player, side, campaign);
    }
    campaign.players.push_back(std::move(player));
}

} // namespace vedette
