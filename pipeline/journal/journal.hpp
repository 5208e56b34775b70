#pragma once

#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/journal/sealed_file.hpp"
#include "pipeline/rules/clock.hpp"

#include <mutex>

namespace vedette {

/// A position, and the version of the campaign that it is played with.
struct Standing {
    Version version;
    Position position;
};

/// One stage as it was played.
struct Entry {
    /// From the campaign's folder.
    std::string file;
    Version version;
    Inputs inputs;
    Events events;
};

/// A day as it ended, or as far as it has got.
struct DayRecord {
    std::shared_ptr<const Campaign> campaign;
    /// The one that the day before was played with.
    std::shared_ptr<const Campaign> earlier_campaign;
    Position position;
    Events events;
};

/// DIR/journal/: a folder for each day with a file for each stage, the versions of the campaign, and head.xml, which
/// has the latest position and says how far the rest counts. Whatever reads it throws BadInput if it is damaged.
/// Whoever changes it must hold the FolderLock.
class Journal {
public:
    /// A checkpoint holds the whole position at dawn of every thirtieth day.
    static constexpr int checkpoint_every = 30;

    explicit Journal(Path folder);

    /// Nothing until something has been played or ruled; so far, campaign.xml alone says how the campaign starts.
    const std::optional<Standing>& latest() const { return latest_; }

    /// Adds a stage, which is safe once this returns. The first must be EntryKind::start.
    void commit(const Version& version, const Inputs& inputs, const Progress& progress);

    enum class Undo { day, stage };
    /// Takes back the latest day or stage, and gives the folder in which it was set aside.
    std::string undo(Undo what);

    void for_each_day(int first, int last, const std::function<void(DayRecord)>& visit) const;
    /// With the position that each left.
    void for_each_entry(const std::function<void(const Entry&, const Position&)>& visit) const;
    /// The seal of the day's last stage, which depends on every stage before it.
    std::string seal_of(int day) const;

private:
    /// Where the journal ends.
    struct Mark {
        int day = 0;
        /// How many of that day's stages count.
        int entries = 0;
        std::string seal;
        std::string version;
    };
    /// The position as it is being built up from the stages' changes.
    struct Replay {
        Mark mark;
        xml::Node position{.name = "position"};
    };

    std::vector<std::string> entry_files(int day) const;
    const Version& version_named(const std::string& name) const;
    Replay start_of(int day) const;
    SealedFile replay_entry(Replay& replay, int day, const std::string& file) const;
    void check_day_is_whole(const Replay& replay) const;
    Entry decode_entry(const SealedFile& file) const;
    Position decode(const Replay& replay, const std::string& file) const;
    void write_head(Replay replay, Standing standing);
    std::string set_aside_beyond_head() const;

    Path folder_;
    Replay head_;
    std::optional<Standing> latest_;
    /// Whether it is known that nothing lies beyond the head.
    bool tidy_ = false;
    mutable std::mutex versions_guard_;
    mutable std::map<std::string, Version> versions_;
};

} // namespace vedette
