#pragma once

#include "pipeline/app/listener.hpp"
#include "pipeline/app/workspace.hpp"
#include "pipeline/model/piece.hpp"
#include "pipeline/model/requests/blog.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette::app {

// The evening that runs itself. Its switches can be changed while it runs, or while another program has the campaign.

struct EveningPlan {
    bool is_on = false;
    /// It need not wait for the deadline.
    bool when_all_are_in = false;
    std::optional<Destination> publish_to;
};

struct EveningState {
    EveningPlan plan;
    bool is_paused = false;
    /// That of the day being ordered, if it has one yet. There is none during a pause.
    std::optional<Instant> deadline;
    /// "22:00 CEST on Saturday 3 October", or empty.
    std::string deadline_text;
    /// What the last run that did anything did, and then whatever still waits or fails.
    std::vector<std::string> last_report;
    /// Whether the campaign names a mailbox, and a server to send by.
    bool fetches_mail = false;
    bool sends_mail = false;
};

/// It gives what it can, even while campaign.xml has a mistake.
EveningState evening_state(Workspace& workspace);
/// It cannot be turned on while campaign.xml has a mistake. Turning it off ends any pause.
void plan_evening(Workspace& workspace, const EveningPlan& plan);
/// Nothing is done, and no mail is late, until the pause ends. If the deadline has passed by then, it gets a new one.
void pause_evening(Workspace& workspace, bool is_paused);
/// A day more for the day being ordered. Throws Failure in mid-day, and after the verdict.
void give_grace(Workspace& workspace);

struct EveningReport {
    std::vector<ReportLine> done;
    /// What needs the umpire.
    std::vector<ReportLine> waits;
    /// What the next run will try again, such as a server that is down.
    std::vector<ReportLine> failures;
};

/// Does whatever is due, which is nothing while it is off or paused, or while the campaign is busy. Refusals go into
/// the report. The listener is told each line of `done` as it is done, the day's news, and each warning once.
EveningReport run_evening(Workspace& workspace, const Path& out, const Listener& listener = {}, const Job& job = {});

/// When his orders are due, with any grace. There is none during a pause, before one is given, or after the verdict.
/// It does not read campaign.xml.
std::optional<Instant> deadline_for(Workspace& workspace, const PlayerKey& player);

} // namespace vedette::app
