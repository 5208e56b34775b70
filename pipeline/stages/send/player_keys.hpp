#pragma once

#include "pipeline/model/piece.hpp"
#include "pipeline/stages/orders/private_record.hpp"

namespace vedette {

/// The keys of the players' pages, and the address at which they are served. Each call reads the disk afresh.
class PlayerKeys {
public:
    explicit PlayerKeys(const Path& campaign_folder);

    /// His key, which is made if he has none.
    std::string invite(const PlayerKey& player) const;
    /// The same, but nothing for one whose key was revoked.
    std::optional<std::string> invite_unless_revoked(const PlayerKey& player) const;
    void revoke(const PlayerKey& player) const;

    std::map<PlayerKey, std::string> all() const;
    /// It takes as long however much of a key is right.
    std::optional<PlayerKey> holder_of(std::string_view key) const;

    std::optional<std::string> address() const;
    /// Throws Failure unless it is a web address to which a path can be added.
    void set_address(std::optional<std::string> url) const;

private:
    PrivateRecord keys_;
    PrivateRecord desk_;
};

} // namespace vedette
