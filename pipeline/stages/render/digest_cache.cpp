#include "pipeline/stages/render/digest_cache.hpp"

#include "pipeline/support/hash.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

/// It does not compile unless it names every member.
#define KEEP_MEMBERS(Type, ...)                                                                                        \
    template <class Archive>                                                                                           \
    void serialize(Archive& archive, std::type_identity_t<Type>& whole) {                                              \
        auto& [__VA_ARGS__] = whole;                                                                                   \
        archive(__VA_ARGS__);                                                                                          \
    }

namespace vedette {

KEEP_MEMBERS(SideKey, text)
KEEP_MEMBERS(PlayerKey, text)
KEEP_MEMBERS(Audience, kind, side, player)
KEEP_MEMBERS(UnitReturn, name, kind, grades, strength, full, condition)
KEEP_MEMBERS(PieceDigest, key, name, kind, side, army, group, commander, account, strength, supplies, known_in_full,
             is_rough, units)
KEEP_MEMBERS(BattleDigest, id, title, name, day, result, summary, pieces, town, losses)
KEEP_MEMBERS(Digest, day, title, headline, summary, map_alt, battles, pieces, towns, notes, has_beliefs, numbers)

std::string stored(const DayDigests& digests) {
    std::ostringstream bytes;
    cereal::BinaryOutputArchive archive(bytes);
    archive(digests);
    return sha256(bytes.view()) + bytes.str();
}

std::optional<DayDigests> restored(std::string_view stored) {
    const std::string_view bytes = stored.substr(std::min(stored.size(), sha256("").size()));
    if (!stored.starts_with(sha256(bytes))) {
        return std::nullopt;
    }
    std::istringstream stream{std::string(bytes)};
    cereal::BinaryInputArchive archive(stream);
    DayDigests digests;
    archive(digests);
    return digests;
}

} // namespace vedette
