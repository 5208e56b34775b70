#include "pipeline/rules/activation/activation.hpp"

#include "pipeline/rules/parts.hpp"

namespace vedette {
namespace {

Activation everyone_together(const Game& game) {
    Activation all;
    for (const auto& [key, piece] : game.position.pieces) {
        if (piece.in_play() && !piece.is_detachment()) {
            all.pieces.push_back(key);
        }
    }
    return all;
}

} // namespace

std::vector<Activation> deal_turn(const Game& game) {
    switch (game.settings.get(setting::activation)) {
    case ActivationPart::together: break;
    }
    return {everyone_together(game)};
}

} // namespace vedette
