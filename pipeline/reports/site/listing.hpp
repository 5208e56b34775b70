#pragma once

#include "pipeline/reports/report.hpp"
#include "pipeline/reports/site/digest.hpp"

namespace vedette {

/// Something that happened on a day.
struct HistoryEntry {
    int day = 0;
    std::string text;
};

/// `date`, `link` and `text` for each. Days running that say the same are one entry.
document::List entries_data(const Chronicle& chronicle, const std::vector<HistoryEntry>& entries, const Links& links);

/// `name`, `link`, `date`, `result` and each side's `losses`, for the battles that `wanted` picks.
document::List battle_list(const Chronicle& chronicle, const Links& links,
                           const std::function<bool(const BattleDigest&)>& wanted);

/// All that an audience has ever known of a piece.
struct Career {
    /// The last news of it.
    const PieceDigest* last = nullptr;
    /// The days on which there was any.
    std::vector<std::pair<int, const PieceDigest*>> days;
};

/// In the order of the order of battle.
std::vector<Career> careers_of(const Chronicle& chronicle);

} // namespace vedette
