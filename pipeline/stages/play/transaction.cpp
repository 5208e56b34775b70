#include "pipeline/stages/play/transaction.hpp"

#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/rules/invariants.hpp"

#include <utility>

namespace vedette {

Transaction::Transaction(const Path& folder, Job job)
    : folder_(folder), job_(std::move(job)), journal_(std::in_place, folder, [this] { return read_ahead(); }),
      snapshot_(journal_->latest()), begun_(snapshot_.has_value()) {
    journal_->refuse_newer_stages();
}

Transaction::Transaction(Path folder, Snapshot past, Version at_dawn)
    : folder_(std::move(folder)), at_dawn_(std::move(at_dawn)), snapshot_(std::move(past)), begun_(true) {}

/// Any trouble with campaign.xml is left for `pending` to report, since not every command needs that file.
std::optional<Version> Transaction::read_ahead() {
    try {
        Diagnostics found;
        at_dawn_ = read_campaign(folder_, found);
        if (found.has_errors()) {
            at_dawn_.reset();
        } else {
            advice_ = std::move(found);
        }
        return at_dawn_;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

const Snapshot& Transaction::snapshot() {
    if (!snapshot_) {
        Diagnostics diagnostics;
        snapshot_ = pending(diagnostics).snapshot;
        diagnostics.stop_on_errors();
    }
    return snapshot_.value();
}

const Network& Transaction::network() {
    if (!network_) {
        network_.emplace(campaign().theatre->map);
    }
    return *network_;
}

PendingState Transaction::pending(Diagnostics& diagnostics) const {
    static const std::optional<Snapshot> nothing_yet;
    diagnostics.add(advice_);
    return pending_state_of(folder_, begun_ ? snapshot_ : nothing_yet, diagnostics, at_dawn_);
}

void Transaction::take_up(Snapshot snapshot, std::vector<std::string> edits) {
    if (!snapshot_ || snapshot_->version.name != snapshot.version.name) {
        network_.reset();
    }
    snapshot_ = std::move(snapshot);
    std::ranges::move(edits, std::back_inserter(edits_));
}

std::vector<std::string> Transaction::take_edits() {
    return std::exchange(edits_, {});
}

void Transaction::play(Inputs inputs) {
    const Version& version = snapshot().version;
    if (!std::exchange(begun_, true)) {
        uncommitted_.push_back({version,
                                {.kind = EntryKind::start},
                                advance_checked({}, {.kind = EntryKind::start}, campaign(), network())});
    }
    Progress progress = advance_checked(position(), inputs, campaign(), network());
    snapshot_->position = progress.position;
    news_.insert(news_.end(), progress.events.begin(), progress.events.end());
    uncommitted_.push_back({version, std::move(inputs), std::move(progress)});
}

void Transaction::on_commit(std::function<void()> chore) {
    chores_.push_back(std::move(chore));
}

std::optional<std::string> Transaction::commit() {
    for (const auto& chore : std::exchange(chores_, {})) {
        chore();
    }
    return journal().commit(std::exchange(uncommitted_, {}));
}

View Transaction::take_news() {
    return make_view({campaign().theatre, plain_settings(), position(), std::exchange(news_, {})}, Audience::umpire());
}

} // namespace vedette
