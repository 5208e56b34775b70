#include "pipeline/view/view.hpp"

#include "pipeline/support/file_names.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

namespace vedette {
namespace {

template <class Record>
const Record* by_key(const std::vector<Record>& sorted, const PieceKey& key) {
    const auto found = std::ranges::lower_bound(sorted, key, {}, &Record::key);
    return found != sorted.end() && found->key == key ? &*found : nullptr;
}

template <class Holder>
const Unit* unit_among(const std::vector<Holder>& holders, const UnitKey& key) {
    for (const Holder& holder : holders) {
        if (const Unit* unit = find_by(holder.units, &Unit::key, key)) {
            return unit;
        }
    }
    return nullptr;
}

} // namespace

std::string Audience::folder() const {
    switch (kind) {
    case AudienceKind::side: return "sides/" + portable_name(slug(side.value().text));
    case AudienceKind::player: return "players/" + portable_name(slug(player.value().text));
    case AudienceKind::everyone: return "public";
    case AudienceKind::umpire: break;
    }
    return "umpire";
}

const Piece* View::piece(const PieceKey& key) const {
    return by_key(pieces, key);
}

const Sighting* View::sighting(const PieceKey& key) const {
    return by_key(sightings, key);
}

const Identity* View::identity(const PieceKey& key) const {
    for (const Identity* known :
         std::initializer_list<const Identity*>{piece(key), sighting(key), by_key(order_of_battle, key)}) {
        if (known != nullptr) {
            return known;
        }
    }
    for (const Battle& each : battles) {
        if (const Combatant* met = by_key(each.combatants, key)) {
            return met;
        }
    }
    for (const MessageCaptured* captured : events_of<MessageCaptured>(events)) {
        if (const Identity* named = find_by(captured->named, &Identity::key, key)) {
            return named;
        }
    }
    return nullptr;
}

std::string View::name_of(const PieceKey& key) const {
    const Identity* known = identity(key);
    return known != nullptr ? known->name : "an enemy force";
}

std::optional<Place> View::place_of(const PieceKey& key) const {
    if (const Piece* known = piece(key)) {
        return known->at;
    }
    const Sighting* seen = sighting(key);
    return seen != nullptr ? std::optional(seen->at) : std::nullopt;
}

const Unit* View::unit(const UnitKey& key) const {
    const Unit* found = unit_among(pieces, key);
    for (auto each = battles.begin(); found == nullptr && each != battles.end(); ++each) {
        found = unit_among(each->combatants, key);
    }
    return found != nullptr ? found : unit_among(order_of_battle, key);
}

const Battle* View::battle(const BattleId& id) const {
    return find_by(battles, &Battle::id, id);
}

const Player* View::player(const PlayerKey& key) const {
    return find_by(players, &Player::key, key);
}

} // namespace vedette
