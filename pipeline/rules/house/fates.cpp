#include "pipeline/rules/house/fates.hpp"

#include "pipeline/knowledge/noting.hpp"
#include "pipeline/rules/movement/columns.hpp"
#include "pipeline/rules/victory.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// "The Austrian side is out of the campaign, by the rule "Collapse"."
std::string fate_in_words(const Game& game, const std::vector<SideKey>& sides, std::string_view of_one,
                          std::string_view of_many) {
    std::vector<std::string> names;
    std::vector<std::string> rules;
    for (const SideKey& side : sides) {
        names.push_back(game.theatre.side(side).name);
        if (const std::string& rule = game.position.house.fates.at(side).rule; !rule.empty()) {
            insert_sorted(rules, '"' + rule + '"');
        }
    }
    return fmt::format(
        "The {} {}{}.", list_of(names), names.size() == 1 ? of_one : of_many,
        rules.empty() ? "" : fmt::format(", by the {} {}", rules.size() == 1 ? "rule" : "rules", list_of(rules)));
}

/// One of them, if they are all allies.
std::optional<SideKey> one_party(const Game& game, const std::vector<SideKey>& sides) {
    const auto is_with_the_first = [&](const SideKey& side) { return game.position.are_friends(sides.front(), side); };
    return !sides.empty() && std::ranges::all_of(sides, is_with_the_first) ? std::optional(sides.front())
                                                                           : std::nullopt;
}

void clear_away(const Game& game, const SideKey& side) {
    Position& position = game.position;
    for (auto& [key, piece] : position.pieces) {
        if (piece.side == side && piece.in_play() && piece.kind != PieceKind::tail) {
            game.remove(piece, Presence::left, known_to_all());
        }
    }
    mend_columns(game);
    const auto is_its_own = [&](const auto& holding) { return holding.second == side; };
    std::erase_if(position.holdings, is_its_own);
    for_all_knowledge(position, [&](Knowledge& knowledge, const std::optional<SideKey>& /*whose*/) {
        std::erase_if(knowledge.holdings, is_its_own);
    });
    position.laurels.erase(side);
}

} // namespace

bool is_out(const Position& position, const SideKey& side) {
    const SideFate* fate = find_in(position.house.fates, side);
    return fate != nullptr && !fate->wins;
}

void judge_fates(const Game& game) {
    std::vector<SideKey> victors;
    std::vector<SideKey> out;
    std::vector<SideKey> left;
    for (const Side& side : game.theatre.sides) {
        const SideFate* fate = find_in(game.position.house.fates, side.key);
        insert_sorted(fate == nullptr ? left : fate->wins ? victors : out, side.key);
    }
    if (!victors.empty()) {
        return end_campaign(game, one_party(game, victors),
                            fate_in_words(game, victors, "side has won", "sides have each met the terms for a win"));
    }
    if (out.empty()) {
        return;
    }
    const auto is_at_war_with = [&](const std::vector<SideKey>& others, const SideKey& side) {
        return std::ranges::any_of(others, [&](const SideKey& other) { return game.at_war(side, other); });
    };
    if (std::ranges::any_of(left, [&](const SideKey& side) { return is_at_war_with(left, side); })) {
        std::ranges::for_each(out, [&](const SideKey& side) { clear_away(game, side); });
        return;
    }
    std::erase_if(left, [&](const SideKey& side) { return !is_at_war_with(out, side); }); // A neutral wins nothing.
    end_campaign(game, one_party(game, left),
                 fate_in_words(game, out, "side is out of the campaign", "sides are out of the campaign"));
}

} // namespace vedette
