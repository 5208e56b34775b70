#include "pipeline/stages/send/player_keys.hpp"

#include "pipeline/formats/mail/page_links.hpp"
#include "pipeline/support/secret_keys.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace vedette {
namespace {

/// It stands in the place of a key.
constexpr std::string_view revoked_key = "revoked";

bool is_web_address(std::string_view url) {
    const auto is_plain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("-._~:/%[]").find(letter) != std::string_view::npos;
    };
    const std::string_view rest = url.substr(std::min(url.find("://"), url.size()));
    return (url.starts_with("https://") || url.starts_with("http://")) && rest.size() > 3 && rest[3] != '/' &&
           rest[3] != ':' && std::ranges::all_of(url, is_plain);
}

} // namespace

PlayerKeys::PlayerKeys(const Path& campaign_folder)
    : keys_(campaign_folder, "keys.tsv"), desk_(campaign_folder, "desk.tsv") {}

std::string PlayerKeys::invite(const PlayerKey& player) const {
    std::string key;
    keys_.change([&](PrivateRecord::Values& keys) {
        std::string& his = keys[player.text];
        key = his = his.empty() || his == revoked_key ? new_page_key() : his;
    });
    return key;
}

std::optional<std::string> PlayerKeys::invite_unless_revoked(const PlayerKey& player) const {
    std::string key;
    keys_.change([&](PrivateRecord::Values& keys) {
        std::string& his = keys[player.text];
        key = his = his.empty() ? new_page_key() : his;
    });
    return key == revoked_key ? std::nullopt : std::optional(key);
}

void PlayerKeys::revoke(const PlayerKey& player) const {
    keys_.set(player.text, std::string(revoked_key));
}

std::map<PlayerKey, std::string> PlayerKeys::all() const {
    std::map<PlayerKey, std::string> live;
    for (const auto& [player, key] : keys_.read()) {
        if (!key.empty() && key != revoked_key) {
            live[{player}] = key;
        }
    }
    return live;
}

std::optional<PlayerKey> PlayerKeys::holder_of(std::string_view key) const {
    std::optional<PlayerKey> holder;
    for (const auto& [player, his] : all()) {
        if (is_same_key(key, his)) {
            holder = player;
        }
    }
    return holder;
}

std::optional<std::string> PlayerKeys::address() const {
    const std::string url = desk_.get("address");
    return url.empty() ? std::nullopt : std::optional(url);
}

void PlayerKeys::set_address(std::optional<std::string> url) const {
    if (url) {
        if (!is_web_address(trim(*url))) {
            throw Failure(fmt::format(
                R"("{}" is not an address that players can open. Write it like https://club.example.org.)", *url));
        }
        url = std::string(trim(*url));
        url->erase(url->find_last_not_of('/') + 1);
    }
    if (url != address()) {
        desk_.set("address", url.value_or(""));
    }
}

} // namespace vedette
