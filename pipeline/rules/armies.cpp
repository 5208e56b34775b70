#include "pipeline/rules/armies.hpp"

namespace vedette {

std::map<ArmyKey, std::vector<Piece*>> armies_of(const Game& game) {
    std::map<ArmyKey, std::vector<Piece*>> armies;
    for (auto& [key, piece] : game.position.pieces) {
        if (piece.kind != PieceKind::tail) {
            armies[ArmyKey::of(piece)].push_back(&piece);
        }
    }
    return armies;
}

const std::string& army_name(const Game& game, const ArmyKey& army) {
    return army.army.empty() ? game.theatre.side(army.side).name : army.army;
}

std::set<ArmyKey> exhausted_armies(const Game& game) {
    struct Tally {
        long full = 0;
        long left = 0;
    };
    std::map<ArmyKey, Tally> tallies;
    for (const auto& [key, piece] : game.position.pieces) {
        Tally& tally = tallies[ArmyKey::of(piece)];
        tally.full += piece.kind == PieceKind::tail ? 0 : full_strength_of(piece.units);
        tally.left += piece.strength();
    }
    std::set<ArmyKey> exhausted;
    for (const auto& [army, tally] : tallies) {
        const int parts = game.settings.get(setting::exhaustion, {army.side.text, {}});
        if (tally.full > 0 && (tally.full - tally.left) * parts >= tally.full) {
            exhausted.insert(army);
        }
    }
    return exhausted;
}

bool is_exhausted(const Game& game, const Piece& piece) {
    return game.settings.get(setting::exhaustion, piece.scope()) != 0 &&
           exhausted_armies(game).contains(ArmyKey::of(piece));
}

void note_exhaustion(const Game& game, const std::set<ArmyKey>& before) {
    const std::set<ArmyKey> now = exhausted_armies(game);
    std::vector<ArmyKey> changed;
    std::ranges::set_symmetric_difference(before, now, std::back_inserter(changed));
    for (const ArmyKey& army : changed) {
        game.record(ExhaustionChanged{army.side, army.army, now.contains(army)}, known_to(army.side));
    }
}

} // namespace vedette
