#pragma once

#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/journal/sealed_file.hpp"
#include "pipeline/rules/clock.hpp"
#include "pipeline/rules/revision.hpp"
#include "pipeline/support/version.hpp"

namespace vedette {

/// A stage that has been played, and is not yet in the journal.
struct PlayedStage {
    Version version;
    Inputs inputs;
    Progress progress;
};

/// The Vedette that writes a stage.
struct Release {
    std::string program{program_version};
    /// As SealedFile::rules.
    std::optional<int> rules = rules_revision;

    auto operator<=>(const Release&) const = default;
};

/// What each kind of file in the journal holds, for the journal itself and for its repair.
namespace records {

/// A checkpoint holds the whole position at dawn of every thirtieth day.
constexpr bool has_checkpoint(int day) {
    return day > 0 && day % 30 == 0;
}

/// A point in the journal.
struct Mark {
    int day = 0;
    /// How many of that day's stages come before it.
    int entries = 0;
    std::string seal;
    std::string version;
    NameSet needs = {};
};

/// The position as it is being built up from the stages' changes.
struct Replay {
    Mark mark;
    xml::Node position{.name = "position"};
};

struct Stage {
    NewFile file;
    Replay after;
};

/// Throws BrokenInvariant rather than write a name that is not among `names`.
Stage stage_after(const Replay& before, const PlayedStage& played, const Release& release,
                  const StoredNames& names = stored_names());
/// They borrow the position, which is too large to copy, and give it back.
NewFile head_at(Replay& replay);
NewFile checkpoint_at(Replay& replay);

/// Of the head or a checkpoint. These throw JournalDamage.
Replay replay_in(SealedFile file);
void follow(Replay& replay, int day, const SealedFile& stage);
Position position_of(const Replay& replay, const Version& version, const std::string& file);
/// The text of a file in journal/versions/.
std::string version_text(const Path& folder, const std::string& name);

} // namespace records
} // namespace vedette
