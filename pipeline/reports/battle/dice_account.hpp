#pragma once

#include "pipeline/reports/battle/account.hpp"

namespace vedette {

/// The story of a fight between dice pools: why each side had its dice and, once they are thrown, a picture of them and
/// what they did. It is empty if the umpire gave the result without dice.
BattleAccount dice_account(const View& view, const Battle& battle);

} // namespace vedette
