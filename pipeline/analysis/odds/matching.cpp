#include "pipeline/analysis/odds/odds.hpp"
#include "pipeline/formats/naming.hpp"
#include "pipeline/rules/movement/columns.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using Pieces = std::vector<const Piece*>;

Pieces pieces_listed(const View& view, std::string_view list, std::vector<std::string>& mistakes) {
    std::vector<const Identity*> all;
    std::ranges::transform(view.pieces, std::back_inserter(all), [](const Piece& piece) { return &piece; });
    std::erase_if(all, [](const Identity* each) { return each->kind == PieceKind::tail; });
    // A name may have a comma of its own.
    const bool is_one_name =
        std::ranges::any_of(all, [&](const Identity* each) { return fold(each->name) == fold(list); });
    Pieces pieces;
    for (const std::string& typed : split(list, is_one_name ? "" : ",")) {
        const std::vector<const Identity*> fitting = pieces_named(typed, all);
        const Piece* piece = fitting.size() == 1 ? view.piece(fitting[0]->key) : nullptr;
        if (piece == nullptr) {
            mistakes.push_back(
                why_not_named(typed, names_in_list(fitting), names_in_list(all), "a formation of this campaign"));
        } else if (!piece->in_play()) {
            mistakes.push_back(fmt::format("{} is out of the campaign, and cannot fight.", piece->name));
        } else if (!contains(pieces, piece)) {
            pieces.push_back(piece);
        }
    }
    return pieces;
}

/// The first two, one from each list, whose sides pass the test.
std::optional<std::pair<const Piece*, const Piece*>> first_pair(const Pieces& these, const Pieces& those,
                                                                const auto& test) {
    for (const Piece* one : these) {
        for (const Piece* other : those) {
            if (test(one->side, other->side)) {
                return std::pair(one, other);
            }
        }
    }
    return std::nullopt;
}

bool has_troops(const Piece* piece) {
    return piece->strength() > 0 && leading_arm(piece->units) < Arm::transport;
}

void check_army(const View& view, const Pieces& army, std::string_view role, std::vector<std::string>& mistakes) {
    const auto stranger =
        std::ranges::find_if(army, [&](const Piece* each) { return !view.are_friends(each->side, army[0]->side); });
    if (std::ranges::none_of(army, has_troops)) {
        mistakes.push_back(fmt::format("The {} has no troops that can fight. Name at least one corps.", role));
    } else if (stranger != army.end()) {
        mistakes.push_back(fmt::format("{} and {} are on different sides, so they cannot both be the {}.",
                                       army[0]->name, (*stranger)->name, role));
    } else if (const auto foes = first_pair(
                   army, army, [&](const SideKey& one, const SideKey& other) { return view.at_war(one, other); })) {
        mistakes.push_back(fmt::format("{} and {} are at war, so they cannot both be the {}.", foes->first->name,
                                       foes->second->name, role));
    }
}

void check_enmity(const View& view, const Pieces& attacking, const Pieces& defending,
                  std::vector<std::string>& mistakes) {
    const auto pair = first_pair(attacking, defending,
                                 [&](const SideKey& one, const SideKey& other) { return !view.at_war(one, other); });
    if (!pair) {
        return;
    }
    const auto [one, other] = *pair;
    const std::string_view bond = view.are_friends(one->side, other->side) ? "allies" : "at peace";
    mistakes.push_back(fmt::format("{} and {} are {}. Name enemies.", one->name, other->name,
                                   one->side == other->side ? "on the same side" : bond));
}

/// A corps that is strung out is taken as if it had closed up.
void add_tail(const View& view, Combatant& corps) {
    for (const Piece& tail : view.pieces) {
        if (tail.kind == PieceKind::tail && tail.parent == corps.key) {
            take_back_figures(corps.units, tail.units);
        }
    }
}

/// One that has yet to come on is taken to be where it will.
Place where_it_would_fight(const View& view, const Piece& piece) {
    const std::vector<Place>& entry =
        piece.muster.entry.empty() ? view.theatre->side(piece.side).entry : piece.muster.entry;
    return piece.at.value_or(entry.empty() ? Place{} : entry.front());
}

std::vector<Combatant> with_their_chiefs(const View& view, const Pieces& army) {
    const bool has_brigade =
        std::ranges::any_of(army, [](const Piece* each) { return each->is_corps() && !each->is_support(); });
    std::vector<Combatant> combatants;
    for (const Piece& piece : view.pieces) {
        const auto is_with = [&](const Piece* each) {
            return each->side == piece.side && each->at && each->at == piece.at;
        };
        if (contains(army, &piece) || (piece.is_headquarters() && std::ranges::any_of(army, is_with))) {
            const Identity& identity = piece;
            Combatant& combatant =
                combatants.emplace_back(Combatant{identity, piece.grade, where_it_would_fight(view, piece)});
            combatant.units = piece.units;
            combatant.entrenched = piece.posture.entrenched;
            combatant.dismounted = piece.posture.dismounted;
            combatant.role = piece.is_support() && has_brigade ? CombatRole::supports : CombatRole::fights;
            combatant.fights_for =
                piece.side == combatants.front().side ? std::nullopt : std::optional(combatants.front().side);
            add_tail(view, combatant);
        }
    }
    return combatants;
}

} // namespace

Matching matching_named(const View& view, std::string_view attackers, std::string_view defenders, bool river) {
    std::vector<std::string> mistakes;
    const Pieces attacking = pieces_listed(view, attackers, mistakes);
    const Pieces defending = pieces_listed(view, defenders, mistakes);
    if (mistakes.empty()) {
        check_army(view, attacking, "attacker", mistakes);
        check_army(view, defending, "defender", mistakes);
    }
    if (mistakes.empty()) {
        check_enmity(view, attacking, defending, mistakes);
    }
    if (!mistakes.empty()) {
        throw Failure(join(mistakes, "\n"));
    }
    return {with_their_chiefs(view, attacking), with_their_chiefs(view, defending), river,
            (*std::ranges::find_if(attacking, has_troops))->key, (*std::ranges::find_if(defending, has_troops))->key};
}

} // namespace vedette
