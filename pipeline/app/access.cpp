#include "pipeline/app/access.hpp"

namespace vedette::app {

Turn::Turn(const Workspace& workspace, Need need, const Job& job, const Seen& seen)
    : access_(workspace.access()), ticket_(access_.queue, need, job) {
    // Rendering keeps other programs from playing, or it would remove a new day's pages as belonging to no day.
    if (need != Need::read && need != Need::export_files && std::filesystem::exists(access_.folder)) {
        share_.emplace(access_.lock, need == Need::render ? FolderLock::To::read : FolderLock::To::change);
    }
    require_seen(workspace, seen);
}

void require_seen(const Workspace& workspace, const Seen& seen) {
    if (seen && *seen != workspace.seal()) {
        throw Failure("The campaign has moved on since you last looked, so nothing was changed. Look again.", {},
                      Trouble::stale);
    }
}

const History& Turn::history() {
    if (!history_) {
        history_ = access_.snapshots.history(record());
    }
    return *history_;
}

const Snapshots::Record& Turn::record() {
    if (!record_) {
        record_ = access_.snapshots.latest();
    }
    return *record_;
}

} // namespace vedette::app
