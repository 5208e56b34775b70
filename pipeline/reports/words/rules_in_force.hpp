#pragma once

#include "pipeline/view/view.hpp"

// What the reports need to know of the rules, so that they speak only of what the campaign has.

namespace vedette {

bool uses_supplies(const View& view);
bool eats(const View& view, const Piece& piece);
bool uses_couriers(const View& view);
/// Whether shaken units stay so until they have rested.
bool rallies_by_resting(const View& view);
/// Whether a corps in contact chooses to accept battle or avoid it.
bool battle_needs_consent(const View& view);

/// The value of a setting for one piece.
int setting_for(const View& view, const NumberSetting& setting, const PieceKey& piece);

} // namespace vedette
