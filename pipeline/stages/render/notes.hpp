#pragma once

#include "pipeline/reports/words/report.hpp"
#include "pipeline/stages/render/note_addresses.hpp"
#include "pipeline/support/files.hpp"

namespace vedette {

/// What one audience may read of the umpire's notes on a day.
struct Commentary {
    std::string markdown;
    std::vector<Picture> pictures;
};

struct NotePassage {
    Readers readers;
    /// "For the French only"; empty for a public passage.
    std::string label;
    Commentary commentary;
};

/// The public passages, if they are yet public, and then the others that the audience may read.
Commentary commentary_for(const std::vector<NotePassage>& passages, const Audience& audience, bool is_public);

/// The umpire's notes on one day, each passage with the audience that it is for.
class DayNotes {
public:
    DayNotes() = default;
    /// Whom a passage is for is settled by the name of its file (4.md, 4.french.md, 4.private.md), or by a heading in
    /// it ("Private", "For the French"). One whose audience is in doubt is kept for the umpire, with a warning.
    /// `everything` is the umpire's view of the day.
    DayNotes(const Path& campaign_folder, const View& everything, Diagnostics& warnings);

    /// Public notes reach the sides only once the day `is_public`: with a delay, they may tell what a side must not
    /// yet know.
    Commentary for_audience(const Audience& audience, bool is_public) const;

private:
    std::vector<NotePassage> passages_;
};

/// For each day that has notes, a text that changes whenever they or their pictures do.
std::map<int, std::string> note_versions(const Path& campaign_folder, Diagnostics& warnings);

} // namespace vedette
