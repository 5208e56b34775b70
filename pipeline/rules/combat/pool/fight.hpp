#pragma once

#include "pipeline/dice/dice.hpp"
#include "pipeline/rules/combat/pool/hazard.hpp"

namespace vedette {

using Faces = std::vector<int>;

Faces throw_dice(int count, Dice& dice);

/// Our throw as it falls on the enemy, once dice that show the same number as one of his are paired off.
SideThrow strike(const SideKey& side, Faces ours, Faces theirs, Force& enemy, const HitTable& table);

int hits_in(const SideThrow& thrown);
int hazards_in(const SideThrow& thrown, const HitTable& table);

/// Fights a battle between dice pools. Whatever the umpire has not thrown by hand comes from `dice`.
BattleResult fight_with_dice(const Battle& battle, const Settings& settings, const std::vector<HandThrow>& by_hand,
                             Dice& dice);

/// The first commander for whom the umpire's dice call for a hazard die that he has not given, if he is to throw them.
std::optional<PieceKey> hazard_owed(const Battle& battle, const Settings& settings,
                                    const std::vector<HandThrow>& by_hand);

} // namespace vedette
