#pragma once

#include "pipeline/stages/orders/inbox.hpp"
#include "pipeline/stages/play/results.hpp"

// The stages. Each plays in a transaction, which the caller then commits; each throws BadInput with every mistake that
// it finds, and adds its warnings to `warnings`.

namespace vedette {

/// Reads campaign.xml and the day's orders, and marches until the day's turns are done or a battle or a die
/// stops them. In mid-day it takes only the orders that are new.
void play_move(Transaction& transaction, const DayChoices& choices, Diagnostics& warnings);

/// Settles whichever open battles can be.
void play_fight(Transaction& transaction, const FightChoices& choices, Diagnostics& warnings);

/// Runs or resumes the stages. Whether the day was closed; if not, it waits for a result or dice, or has
/// played its one turn.
bool play_day(Transaction& transaction, const DayChoices& choices, Diagnostics& warnings);

/// Whether the campaign's last day is over, and only its open battles keep it from a verdict.
bool awaits_last_battles(const Position& position);

struct NextDay {
    /// Those that could be read.
    DayOrders orders;
    /// As PendingState has them.
    std::vector<std::string> edits;
};

/// Every mistake in campaign.xml, the next orders, and the results and dice that are waiting. It reads each with the
/// version of the campaign that `play_day` would, so the transaction is not to be committed afterwards.
NextDay check_all(Transaction& transaction, Diagnostics& diagnostics);

} // namespace vedette
