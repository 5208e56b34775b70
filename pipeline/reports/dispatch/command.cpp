#include "pipeline/reports/dispatch/command.hpp"

#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

/// As it is known in full, or else as it stands on paper.
const Piece* record_of(const View& view, const PieceKey& key) {
    const Piece* known = view.piece(key);
    return known != nullptr ? known : find_by(view.order_of_battle, &Piece::key, key);
}

} // namespace

bool is_under_reader(const View& view, const Identity& piece) {
    if (!view.audience.player) {
        return view.knows_orders_of(piece);
    }
    const Piece* record = record_of(view, piece.key);
    return record != nullptr && record->command.includes(*view.audience.player);
}

bool is_on_form(const View& view, const Piece& piece) {
    const std::optional<PlayerKey>& reader = view.audience.player;
    return piece.in_play() && piece.kind != PieceKind::tail && piece.kind != PieceKind::convoy &&
           !piece.is_stationary() && (!reader || piece.command.player.value_or(*reader) == *reader);
}

std::vector<const Identity*> command_of(const View& view) {
    std::vector<const Identity*> command = known_pieces(view);
    for (const Piece& listed : view.order_of_battle) {
        if (std::ranges::none_of(command, [&](const Identity* known) { return known->key == listed.key; })) {
            command.push_back(&listed);
        }
    }
    std::erase_if(command, [&](const Identity* piece) { return !is_under_reader(view, *piece); });
    return command;
}

} // namespace vedette
