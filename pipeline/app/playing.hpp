#pragma once

#include "pipeline/app/listener.hpp"
#include "pipeline/app/outlook.hpp"
#include "pipeline/model/requests/pages.hpp"
#include "pipeline/model/requests/play.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette::app {

// Whatever is played is committed before it is told to the listener.

struct DayRequest {
    DayChoices choices;
    /// It stops early at a battle for the table, or at the verdict.
    int days = 1;
    /// Where the maps and pages go. Without it, none are made.
    std::optional<Path> out;
    Seen seen;
};

struct DaysPlayed {
    Outlook outlook;
    std::optional<Rendered> pages;
};

/// Plays or resumes days, writes the sheets of battles that wait for the table, and renders. If it is stopped, every
/// day that was played is kept.
DaysPlayed play_days(Workspace& workspace, const DayRequest& request, const Listener& listener = {},
                     const Job& job = {});

struct Preview {
    /// Or else it would wait for the table.
    bool would_close = false;
    std::optional<Path> map;
};

/// Plays the same stages, and commits none of them.
Preview preview_days(Workspace& workspace, const DayRequest& request, const Listener& listener = {},
                     const Job& job = {});

Outlook march(Workspace& workspace, const DayChoices& choices, const Listener& listener = {}, const Seen& seen = {});
/// Settles what can be settled, and writes a form and a table sheet for each battle that is left.
Outlook fight(Workspace& workspace, const FightChoices& choices, const Listener& listener = {}, const Seen& seen = {});
Outlook close_day(Workspace& workspace, bool leave_open, const Listener& listener = {}, const Seen& seen = {});

struct RulingGiven {
    Outlook outlook;
    /// The dispatches that it belongs in have been written or sent without it.
    bool needs_corrections = false;
};

RulingGiven give_ruling(Workspace& workspace, std::string_view text, const Listener& listener = {},
                        const Seen& seen = {});
/// One of each kind.
std::vector<std::string> example_rulings();

struct Checked {
    std::string campaign;
    /// How many there are for the next day.
    int orders = 0;
    Diagnostics warnings;
    Outlook outlook;
    /// What the edits to campaign.xml will do at the next dawn, a sentence for each thing.
    std::vector<std::string> edits;
};

/// Throws BadInput with every mistake in campaign.xml, the next orders and the results that are waiting.
Checked check(Workspace& workspace);

} // namespace vedette::app
