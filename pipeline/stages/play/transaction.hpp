#pragma once

#include "pipeline/house/conditions.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/stages/orders/pending_state.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette {

/// A campaign that is being played. Stages are played in memory, and nothing reaches the disk before `commit`, so a
/// mistake that shows only in a later stage still changes nothing. Whoever commits it must hold the
/// folder's lock from the first.
class Transaction {
public:
    explicit Transaction(const Path& folder, Job job = {});
    /// For playing a day of the past again, with the version of the campaign that its dawn took up. Such a transaction
    /// has no journal, and is never committed.
    Transaction(Path folder, Snapshot past, Version at_dawn);

    const Path& folder() const { return folder_; }
    /// Before anything is played, this reads campaign.xml, and throws BadInput for its mistakes.
    const Snapshot& snapshot();
    const Position& position() { return snapshot().position; }
    const Campaign& campaign() { return *snapshot().version.campaign; }
    /// Of the day in progress, or the last one closed.
    Settings settings() {
        return house::settings_in_force(campaign().rules, position().clock.day, position().house.settings);
    }
    /// The same without those that have an `if`, as a view is made from.
    Settings plain_settings() { return campaign().rules.on_day(position().clock.day); }
    const Network& network();
    const Job& job() const { return job_; }
    bool has_begun() const { return begun_; }

    /// What campaign.xml now makes of the position.
    PendingState pending(Diagnostics& diagnostics) const;
    /// The next stage is played from this, which `pending` gave.
    void take_up(Snapshot snapshot, std::vector<std::string> edits = {});
    /// What the edits that were taken up since this was last asked have done.
    std::vector<std::string> take_edits();

    void play(Inputs inputs);
    const std::vector<PlayedStage>& uncommitted() const { return uncommitted_; }
    /// Something else to do to the folder when the stages are committed. It is done first, so that no committed day
    /// lacks its papers, and must make no difference to the same stages if they are played again.
    void on_commit(std::function<void()> chore);
    /// As Journal::commit.
    std::optional<std::string> commit();

    /// What has been played since this was last asked, as the umpire sees it.
    View take_news();

    Journal& journal() { return journal_.value(); }

private:
    std::optional<Version> read_ahead();

    Path folder_;
    Job job_;
    /// What each dawn takes up, if that is known already, and the warnings that came with it.
    std::optional<Version> at_dawn_;
    Diagnostics advice_;
    std::optional<Journal> journal_;
    std::optional<Snapshot> snapshot_;
    bool begun_;
    std::optional<Network> network_;
    std::vector<PlayedStage> uncommitted_;
    std::vector<std::function<void()>> chores_;
    Events news_;
    std::vector<std::string> edits_;
};

} // namespace vedette
