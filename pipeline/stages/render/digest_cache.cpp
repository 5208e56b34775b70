#include "pipeline/stages/render/digest_cache.hpp"

#include "pipeline/support/text.hpp"

#include <nlohmann/json.hpp>

namespace vedette {

using nlohmann::json;

// NOLINTBEGIN(readability-identifier-naming, performance-unnecessary-value-param): the library's macros.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(UnitReturn, name, kind, grades, strength, full, condition)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PieceDigest, key, name, kind, side, army, group, commander, account, strength,
                                   supplies, known_in_full, is_rough, units)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BattleDigest, id, title, name, day, result, summary, pieces, town, losses)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Digest, day, title, headline, summary, map_alt, battles, pieces, towns, notes,
                                   has_beliefs)
// NOLINTEND(readability-identifier-naming, performance-unnecessary-value-param)

namespace {

std::string dumped(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

} // namespace

std::string stored(const DayDigests& digests) {
    json all = json::array();
    for (const auto& [audience, digest] : digests) {
        all.push_back({{"kind", audience.kind},
                       {"side", audience.side.value_or(SideKey{}).text},
                       {"player", audience.player.value_or(PlayerKey{}).text},
                       {"digest", digest}});
    }
    return dumped(all);
}

std::optional<DayDigests> restored(std::string_view text) {
    try {
        DayDigests digests;
        for (const json& each : json::parse(text)) {
            Audience audience{each.at("kind").get<AudienceKind>()};
            if (const auto side = each.at("side").get<std::string>(); !side.empty()) {
                audience.side = SideKey{side};
            }
            if (const auto player = each.at("player").get<std::string>(); !player.empty()) {
                audience.player = PlayerKey{player};
            }
            digests.emplace_back(audience, each.at("digest").get<Digest>());
        }
        return digests;
    } catch (const json::exception&) {
        return std::nullopt;
    }
}

} // namespace vedette
