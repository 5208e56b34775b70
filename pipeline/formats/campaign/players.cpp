#include "pipeline/formats/campaign/players.hpp"

#include "pipeline/support/address.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace vedette {
namespace {

class Register {
public:
    Register(const Side& side, Campaign& campaign) : side_(side), campaign_(campaign) {
        std::ranges::for_each(campaign.players, [&](const Player& player) { note(player); });
        // The player of a side or an army is its commander-in-chief. The player of a group or a formation is its own.
        for (Piece& piece : campaign.pieces) {
            if (piece.side != side.key) {
                continue;
            }
            const std::set chief_of{fold(side.name), fold(piece.army)};
            for (const std::string& name : std::set{fold(side.name), fold(piece.army), fold(piece.name),
                                                    fold(piece.key.text), fold(piece.group)}) {
                seats_[name].push_back(chief_of.contains(name) ? &piece.command.chief : &piece.command.player);
            }
            commands_.insert({piece.army, piece.group, piece.name});
        }
        commands_.erase("");
    }

    void read(xml::Element& element) {
        Player player{.name = element.required("name", "French CinC"), .side = side_.key};
        player.key = {element.text("was").value_or(player.name)};
        if (keys_.contains(slug(player.key.text)) || names_.contains(fold(player.name))) {
            element.error("name",
                          fmt::format("there is already a player called {}. Give one another name.", player.name));
        }
        warn_of_reserved_name(element, player.name);
        read_addresses(element, player);
        for (const std::string& typed : split(element.text("commands").value_or(""), ",;")) {
            give_command(element, typed, player);
        }
        note(player);
        campaign_.players.push_back(std::move(player));
    }

private:
    void note(const Player& player) {
        keys_.insert(slug(player.key.text));
        names_.insert(fold(player.name));
        for (const std::string& address : player.addresses) {
            owners_.emplace(fold(address), player.name);
        }
    }

    void read_addresses(xml::Element& element, Player& player) const {
        for (const std::string& address : split(element.text("email").value_or(""), ",; ")) {
            if (!is_mail_address(address)) {
                element.error("email", fmt::format("\"{}\" is not a mail address. Give the bare address, as in "
                                                   "name@example.org.",
                                                   address));
            } else if (const std::string* owner = find_in(owners_, fold(address))) {
                element.error("email",
                              fmt::format("{} is already the address of {}, and a mail's sender must be one player. "
                                          "Give one player both commands, or use another address.",
                                          address, *owner));
            }
            player.addresses.push_back(address);
        }
    }

    void give_command(const xml::Element& element, const std::string& typed, const Player& player) {
        const auto* seats = find_in(seats_, fold(typed));
        if (seats == nullptr) {
            const std::vector<std::string> choices(commands_.begin(), commands_.end());
            element.error("commands",
                          fmt::format("this side has no army or formation \"{}\". {}", typed, suggest(typed, choices)));
            return;
        }
        std::optional<PlayerKey> rival;
        for (std::optional<PlayerKey>* seat : *seats) {
            rival = seat->value_or(player.key) != player.key ? *seat : rival;
            *seat = player.key;
        }
        if (rival) {
            element.error("commands", fmt::format("{} already commands {}, or part of it. Give it to one of them.",
                                                  rival->text, typed));
        }
    }

    const Side& side_;
    Campaign& campaign_;
    std::set<std::string> keys_;
    std::set<std::string> names_;
    /// The name of the player who has each address.
    std::map<std::string, std::string> owners_;
    /// By the folded name of whatever can be commanded.
    std::map<std::string, std::vector<std::optional<PlayerKey>*>> seats_;
    std::set<std::string> commands_;
};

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

void read_players(xml::Element& side_element, const Side& side, Campaign& campaign) {
    Register players(side, campaign);
    side_element.each({"player"}, [&](xml::Element& player) { players.read(player); });
}

} // namespace vedette
