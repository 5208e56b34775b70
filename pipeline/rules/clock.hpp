#pragma once

#include "pipeline/model/campaign.hpp"
#include "pipeline/model/event.hpp"
#include "pipeline/model/inputs.hpp"
#include "pipeline/model/position.hpp"
#include "pipeline/routes/ways.hpp"

namespace vedette {

struct Progress {
    Position position;
    Events events;
};

/// The one door into the rules. It plays the stage that the inputs name, until that is done or it needs something, and
/// leaves the clock at what must come next. It reads no file and no clock, and prints nothing.
///
/// `EntryKind::start` takes an empty position. Throws BadInput for a ruling that cannot be carried out.
Progress advance(Position position, const Inputs& inputs, const Campaign& campaign, const Network& network);

/// The battles that the campaign cannot go on without, until they have a result or are left open.
std::vector<const Battle*> waiting_battles(const Position& position);
/// Every battle without a result, left open or not.
std::vector<const Battle*> open_battles(const Position& position);

} // namespace vedette
