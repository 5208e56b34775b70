#pragma once

#include "pipeline/journal/records.hpp"
#include "pipeline/journal/snapshot.hpp"

#include <mutex>
#include <span>

namespace vedette {

/// One stage as it was played.
struct Entry {
    /// From the campaign's folder.
    std::string file;
    Version version;
    Inputs inputs;
    Events events;
    /// The revision of the rules that played it.
    int rules = 1;
};

/// A day as it ended, or as far as it has got.
struct DayRecord {
    std::shared_ptr<const Campaign> campaign;
    /// The one that the day before was played with.
    std::shared_ptr<const Campaign> earlier_campaign;
    Position position;
    Events events;
};

/// The journal has changed as it was asked to, but the disk failed before all was finished.
class FailureAfterCommit : public Failure {
public:
    using Failure::Failure;
};

/// DIR/journal/: a folder for each day with a file for each stage, the versions of the campaign, and head.xml, which
/// has the latest position and says how far the rest counts. Whatever reads it throws BadInput if it is damaged.
/// Whoever changes it must hold the FolderLock.
class Journal {
public:
    /// A version that the caller needs anyway. If it is the head's, that need not be read a second time.
    using VersionAtHand = std::function<std::optional<Version>()>;

    explicit Journal(Path folder, const VersionAtHand& at_hand = {});

    /// Nothing until something has been played or ruled; so far, campaign.xml alone says how the campaign starts.
    const std::optional<Snapshot>& latest() const { return latest_; }

    /// The seal of head.xml as it was read; empty if there was none.
    const std::string& head_seal() const { return head_seal_; }
    /// For whoever is about to change the journal: throws BadInput if a newer Vedette wrote any of its latest day.
    void refuse_newer_stages() const;

    /// Adds stages, all of them or none, which are safe once this returns. They reach no further than the day after
    /// the head's, and a campaign's first must be EntryKind::start. If a stopped command had left other stages in
    /// their place, gives the folder in which those were set aside.
    std::optional<std::string> commit(std::span<const PlayedStage> stages, const Release& release = {});

    enum class Undo { day, stage };
    /// Takes back the latest day or stage, of which there must be one, and gives the folder in which it was set aside.
    std::string undo(Undo what);

    void for_each_day(int first, int last, const std::function<void(DayRecord)>& visit) const;
    /// With the position that each left.
    void for_each_entry(const std::function<void(const Entry&, const Position&)>& visit) const;
    /// The seal of the day's last stage, which depends on every stage before it.
    std::string seal_of(int day) const;

private:
    using Replay = records::Replay;

    std::vector<std::string> entry_files(int day) const;
    const Version& version_named(const std::string& name) const;
    Replay start_of(int day) const;
    SealedFile replay_entry(Replay& replay, int day, const std::string& file) const;
    void check_day_is_whole(const Replay& replay) const;
    Entry decode_entry(const SealedFile& file) const;
    Position decode(const Replay& replay, const std::string& file) const;
    void check_last_stage() const;
    std::optional<std::string> make_room_for(const std::vector<NewFile>& files) const;
    void move_head(const NewFile& head, Replay replay, Snapshot snapshot);

    Path folder_;
    Replay head_;
    std::string head_seal_;
    std::optional<Snapshot> latest_;
    /// Whether it is known that nothing lies beyond the head.
    bool tidy_ = false;
    mutable std::mutex versions_guard_;
    mutable std::map<std::string, Version> versions_;
};

} // namespace vedette
