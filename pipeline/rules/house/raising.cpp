#include "pipeline/rules/house/raising.hpp"

#include "limits/limits.hpp"
#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/rules/footing.hpp"
#include "pipeline/rules/house/fates.hpp"
#include "pipeline/rules/movement/room.hpp"
#include "pipeline/rules/night/settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

constexpr int steps_to_find_room = 2;

/// "Militia", "Militia 2"... Each side counts its own, so a name tells nothing of the enemy's.
Identity identity_of_levy(const Position& position, const std::string& pattern, const SideKey& side) {
    std::set<std::string> taken;
    for (const auto& [key, piece] : position.pieces) {
        if (piece.side == side) {
            taken.insert(fold(piece.name));
        }
    }
    for (int number = 1;; ++number) {
        const std::string name = number == 1 ? pattern : fmt::format("{} {}", pattern, number);
        const PieceKey key{fmt::format("{} ({})", name, side.text)};
        if (!taken.contains(fold(name)) && !position.pieces.contains(key)) {
            return {.key = key, .name = name, .side = side};
        }
    }
}

/// Whose army and players it has: the formation that raised it, or else its side's nearest.
const Piece* sponsor_of(const Game& game, const house::Deed& deed) {
    const auto claim = [&](const Piece& piece) {
        return std::tuple(piece.key != deed.whom.piece, !piece.is_corps(), !piece.in_play(), !piece.at,
                          piece.at ? game.geometry().distance(*piece.at, deed.place.value()) : 0);
    };
    const Piece* best = nullptr;
    for (const auto& [key, piece] : game.position.pieces) {
        if (piece.side == deed.side && (best == nullptr || claim(piece) < claim(*best))) {
            best = &piece;
        }
    }
    return best;
}

/// With a strength, it is shared among the units as the pattern's is.
std::vector<Unit> units_of_levy(const house::Pattern& pattern, const PieceKey& key,
                                std::optional<house::Fraction> strength) {
    const long whole = std::max(1, full_strength_of(pattern.units));
    const long wanted = std::clamp<long>(strength ? strength->floor() : whole, 0, limit::unit_strength);
    std::vector<Unit> units;
    long passed = 0;
    for (Unit unit : pattern.units) {
        unit.key.text.insert(0, key.text);
        if (strength) {
            const auto share = static_cast<int>((passed + unit.full) * wanted / whole - passed * wanted / whole);
            passed += unit.full;
            unit.guns = unit.guns == 0 ? 0 : static_cast<int>(std::max(1L, long{unit.guns} * share / unit.full));
            unit.steps = unit.steps == unit.full ? share : std::min(unit.steps, share);
            unit.full = share;
            unit.casualties = unit.odd_men = unit.prisoners = unit.guns_lost = 0;
        }
        if (unit.full > 0) {
            units.push_back(std::move(unit));
        }
    }
    return units;
}

/// Another side's troops in the place prevent it, unless it is they who have provoked it. Then it rises beside them.
std::optional<Place> room_for_levy(const Game& game, const Piece& levy, Place wanted, const house::Subject& cause) {
    const Occupancy occupancy(game.position, game.geometry());
    const auto is_clear = [&](Place place) { return occupancy.stranger_at(place, levy.side) == nullptr; };
    if (!is_clear(wanted) && !(cause.piece && cause.place == wanted)) {
        return std::nullopt;
    }
    std::optional<std::pair<int, Place>> best;
    for (const auto& [place, steps] :
         game.ways.reach({&wanted, 1}, steps_to_find_room, [&](const Step& step) { return is_clear(step.to); })) {
        if ((!best || steps < best->first) && is_clear(place) && kept_out_by(game, occupancy, levy, place) == nullptr &&
            !why_no_footing(levy, place, game.map(), game.settings)) {
            best = {steps, place};
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

} // namespace

Piece* raise_formation(const Game& game, const house::Deed& deed, house::Reckoner& reckoner) {
    const house::Pattern& pattern = house::rules_in(game.settings).patterns.at(deed.effect->index.value());
    const auto refuse = [&](const std::string& why) -> Piece* {
        reckoner.warn(fmt::format("No {} was raised, because {}.", pattern.name, why));
        return nullptr;
    };
    if (!deed.side || !deed.place) {
        return refuse(deed.side ? "there is no place for it" : "it would have no side");
    }
    if (is_out(game.position, *deed.side)) {
        return refuse("its side is out of the campaign");
    }
    if (game.position.pieces.size() >= limit::pieces) {
        return refuse(
            fmt::format("the campaign has had {} formations, which is the limit", with_commas(limit::pieces)));
    }
    Piece levy{identity_of_levy(game.position, pattern.name, *deed.side)};
    levy.pattern = pattern.name;
    levy.units = units_of_levy(pattern, levy.key, deed.amount);
    if (levy.strength() == 0) {
        return refuse("it would have no troops");
    }
    if (const Piece* sponsor = sponsor_of(game, deed)) {
        levy.army = sponsor->army;
        levy.command = levy.muster.command = sponsor->command;
    }
    const auto at = room_for_levy(game, levy, *deed.place, deed.whom);
    if (!at) {
        return refuse(
            fmt::format("another side's troops are at {}, or there is no room near it", game.map().name(*deed.place)));
    }
    Piece& piece = game.position.pieces[levy.key] = levy;
    for (const Unit& unit : piece.units) {
        game.record(StrengthChanged{piece.key, unit.key, StrengthCause::muster, unit.strength()}, seen_by(piece));
    }
    const int full_load =
        night_has(game.settings, NightPart::eat) ? game.settings.get(setting::supply_carried, piece.scope()) : 0;
    game.add_supplies(piece, pattern.supplies.value_or(full_load), SupplyCause::muster);
    game.put(piece, *at);
    return &piece;
}

} // namespace vedette
