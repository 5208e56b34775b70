#pragma once

#include "pipeline/rules/combat/brigade/game.hpp"

namespace vedette::brigade {

/// What it needs to pass a test where it stands.
Chance morale_chance(Game& game, const Brigade& brigade, bool just_hit = false);
/// The same, for a test that another brigade causes, where size counts.
Chance morale_chance(Game& game, const Brigade& brigade, const Brigade& cause, bool just_hit = false);

/// Tests, and does what the table says. `cause` is the number of the brigade that put it to the test.
Upshot test_morale(Game& game, Brigade& brigade, int cause, bool just_hit = false);

/// One more casualty, without the test that follows.
void take_casualty(Game& game, Brigade& brigade, const Brigade& from);
/// The test that follows a casualty, or the rout if it has had too many.
void bear_casualty(Game& game, Brigade& brigade, const Brigade& from);

/// It runs a full move, and its friends nearby test.
void rout(Game& game, Brigade& brigade);

/// Never makes a brigade's condition better.
void worsen(Brigade& brigade, Condition condition);

/// Disorder passes. The shaken and the routed try to rally, and routers who fail run on.
void recover(Game& game, Brigade& brigade);

} // namespace vedette::brigade
