#pragma once

#include "pipeline/journal/history.hpp"
#include "pipeline/stages/render/navigation.hpp"
#include "pipeline/stages/render/render_context.hpp"

namespace vedette {

/// Renders the pages that belong to a day: its report or dispatch, its battles, and the umpire's page of beliefs.
/// Such a page depends only on its own day and on its neighbours' titles, so a day that is up to date is not read.
class Diary {
public:
    Diary(const RenderContext& context, const History& history, Diagnostics& warnings);

    /// Every audience's digests: from the last render where they still hold, and else made afresh.
    Chronicles read_chronicles();
    /// Gives back the last few days' sheets unwritten, to be put with the rest of the site.
    std::vector<SitePage> put_days(const Chronicles& chronicles);

    /// Whether `put_days` has printed a page afresh.
    bool has_printed(const Audience& audience, const std::string& folder) const {
        return printed_.contains({audience, folder});
    }
    /// Stands for the digests of these days.
    std::string version_of_days(int first, int last) const;

private:
    bool is_public(int day) const { return day <= last_public_day_; }
    /// A few days at a time, with their notes.
    using Visit = std::function<void(const std::vector<RecordedDay>&, const std::vector<DayNotes>&, const Job&)>;
    void in_instalments(std::string title, const std::vector<int>& days, const Visit& visit);

    const RenderContext& context_;
    const History& history_;
    Diagnostics& warnings_;
    int last_public_day_;
    std::map<int, std::string> note_versions_;
    /// By day. It changes whenever any audience's view of the day could, or the umpire's notes do.
    std::vector<std::string> day_keys_;
    std::set<std::pair<Audience, std::string>> printed_;
};

} // namespace vedette
