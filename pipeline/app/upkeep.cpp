#include "pipeline/app/upkeep.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/journal/names.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/upkeep/repair/repair.hpp"
#include "pipeline/upkeep/verify/verify.hpp"

namespace vedette::app {

Undone undo(Workspace& workspace, Undoing what, const Seen& seen, const Job& job) {
    const Turn turn(workspace, Need::rewind, job, seen);
    Journal journal(workspace.folder());
    journal.refuse_newer_stages();
    if (!journal.latest()) {
        throw Failure("nothing has been played, so there is nothing to undo.", {}, Trouble::out_of_turn);
    }
    const int day = journal.latest()->position.clock.day;
    try {
        return {day,
                workspace.folder() / journal.undo(what == Undoing::day ? Journal::Undo::day : Journal::Undo::stage)};
    } catch (const FailureAfterCommit& failure) {
        throw Failure(failure,
                      "It is taken back, so do not give the command again; but its files may not be in undone/ yet.",
                      {Cure::finish_undo});
    } catch (const Failure& failure) {
        throw Failure(failure,
                      "Nothing is lost: the journal is as it was before this. Mend that, and give the command again.");
    }
}

Repairs repair_journal(Workspace& workspace, std::optional<int> back_to, const Job& job) {
    const Turn turn(workspace, Need::rewind, job);
    const auto [plan, set_aside] = repair::repair_journal(workspace.folder(), back_to);
    Repairs repairs{.strays = plan.strays,
                    .kept_in = set_aside.empty() ? std::nullopt : std::optional(workspace.folder() / "undone"),
                    .lost = plan.lost,
                    .last_whole_day = plan.last_whole_day,
                    .last_day = plan.end ? std::optional(plan.end->day) : std::nullopt,
                    .has_rewritten = !plan.mendings.empty()};
    for (const repair::Mending& mending : plan.mendings) {
        if (!back_to || mending.damage.file != journal_file::head) {
            repairs.mended.push_back(mending.damage);
        }
    }
    return repairs;
}

Verification verify(Workspace& workspace, const Job& job) {
    const Turn turn(workspace, Need::read, job);
    return verify_journal(workspace.folder(), job);
}

} // namespace vedette::app
