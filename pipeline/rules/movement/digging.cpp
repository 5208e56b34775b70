#include "pipeline/rules/movement/digging.hpp"

#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/rules/parts.hpp"

namespace vedette {

bool is_night_turn(const Game& game) {
    return game.position.clock.turn > game.settings.get(setting::turns) - game.settings.get(setting::night_turns);
}

void dig(const Game& game) {
    const int needed = game.settings.get(setting::digging_turns);
    for (auto& [key, piece] : game.position.pieces) {
        const bool can_dig =
            piece.is_corps() && piece.at && !piece.posture.entrenched && leading_arm(piece.units) != Arm::transport;
        const bool means_to = piece.order.verb == Verb::dig_in || !game.settings.get(setting::digging_needs_order);
        if (!can_dig || !means_to || piece.engaged || piece.today.busy_turn == game.position.clock.turn) {
            piece.posture.digging = 0;
            continue;
        }
        piece.posture.digging += is_night_turn(game) ? needed : 1;
        if (piece.posture.digging >= needed) {
            piece.posture.digging = 0;
            piece.posture.entrenched = true;
            game.record(DugIn{key, *piece.at}, seen_by(piece));
        }
    }
}

} // namespace vedette
