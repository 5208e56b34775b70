#include "pipeline/rules/combat/pickets.hpp"

#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/combat/joining.hpp"
#include "pipeline/rules/combat/retreat.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/orders.hpp"

namespace vedette {
namespace {

/// No fewer than could be on one table with it. This spares most meetings the choosing of a table.
long enemies_about(const Game& game, const Occupancy& occupancy, const Piece& corps) {
    const int reach = 2 * std::max(game.settings.get(setting::table_width), game.settings.get(setting::battle_range));
    long strength = 0;
    for (const Piece* enemy : occupancy.enemies_within(corps.at.value(), reach, corps.side)) {
        strength += enemy->strength();
    }
    return strength;
}

} // namespace

const Piece* too_strong_for(const Game& game, const Occupancy& occupancy, const Piece& corps, const Piece& enemy) {
    const long odds = game.settings.get(setting::brush_aside_odds);
    const Town* town = game.map().town_at(corps.at.value());
    if (odds == 0 || (town != nullptr && town->walled) ||
        corps.strength() * odds > enemies_about(game, occupancy, corps)) {
        return nullptr;
    }
    const auto table = choose_table(game, occupancy, enemy, corps);
    if (!table) {
        return nullptr;
    }
    long ours = 0;
    long theirs = 0;
    const Piece* strongest = &enemy;
    for (const auto& [piece, arrives] : drawn_into_battle(game, enemy, corps, *table)) {
        if (game.at_war(piece->side, enemy.side)) {
            ours += piece->strength();
        } else if (arrives <= 1) {
            theirs += piece->strength();
            strongest = piece->strength() > strongest->strength() ? piece : strongest;
        }
    }
    return ours * odds <= theirs ? strongest : nullptr;
}

std::vector<Marched> give_way(const Game& game, Piece& picket, const Piece& enemy) {
    show_to_all(game.position, game.settings, enemy, {&enemy.at.value(), 1});
    stand_down(picket, Verb::halt);
    picket.willing.reset();
    std::vector<Marched> marches = run_from(game, picket, *enemy.at);
    if (marches.empty()) {
        game.remove(picket, Presence::surrendered, known_to_all());
    }
    return marches;
}

} // namespace vedette
