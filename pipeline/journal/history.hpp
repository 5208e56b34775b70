#pragma once

#include "pipeline/support/files.hpp"
#include "pipeline/view/view.hpp"

#include <functional>

namespace vedette {

class Journal;
struct DayRecord;

/// One day as the journal has it, which each audience sees in its own way. Threads may share it.
class RecordedDay {
public:
    RecordedDay(std::shared_ptr<const DayRecord> record, bool revealed);

    int number() const;
    /// The umpire, the public, the sides, and those who were playing on that day.
    std::vector<Audience> audiences() const;
    View view(const Audience& audience) const;

private:
    std::shared_ptr<const DayRecord> record_;
    bool revealed_;
};

/// A campaign's days, read from its journal and never played again. Day 0 is the position at the start, and is there
/// even before anything has been played.
class History {
public:
    /// Throws BadInput if the journal is damaged or, before there is one, if campaign.xml has mistakes.
    explicit History(const Path& folder);
    History(const Path& folder, std::shared_ptr<const Journal> journal);

    /// The day in progress, or else the last one closed.
    int last_day() const;
    /// The last day that an audience may see. `public.delay` holds the public back, perhaps to -1.
    int last_day_for(const Audience& audience) const;
    /// Whether the umpire has let the public see everything.
    bool revealed() const;

    RecordedDay day(int number) const;
    /// Much quicker than asking for each in turn.
    void for_each_day(int first, int last, const std::function<void(const RecordedDay&)>& visit) const;
    /// Changes whenever that day or an earlier one does, and is quick to get. It depends on secrets, so it must not be
    /// written where a player could see it.
    std::string stamp(int number) const;

    /// The seed of the dice. Only its hash may be shown before the umpire reveals all.
    std::string seed() const;

private:
    std::shared_ptr<const Journal> journal_;
    /// The last day.
    std::shared_ptr<const DayRecord> latest_;
    std::string unplayed_version_;
};

} // namespace vedette
