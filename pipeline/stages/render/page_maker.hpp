#pragma once

#include "pipeline/reports/day/day_report.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/stages/render/notes.hpp"
#include "pipeline/stages/render/template_files.hpp"

namespace vedette {

/// A report with its template filled.
struct Page {
    /// From the audience's folder: "day-004", "battles/4-colbitz".
    std::string folder;
    std::string title;
    /// A few plain sentences.
    std::string summary;
    Date date;
    /// Markdown that starts with the title as a heading, and names its pictures by their bare file names. A few pages
    /// of the site are HTML instead.
    std::string text;
    bool is_markdown = true;
    /// The map first.
    std::vector<Picture> pictures;
};

/// A book tells the story, and leaves out what is only looked up or acted on.
enum class Medium { screen, book };

/// Makes a campaign's pages. Threads may share it. Its functions throw BadInput for a mistake in a template.
class PageMaker {
public:
    PageMaker(Path campaign_folder, Diagnostics& warnings, Medium medium = Medium::screen);

    const Path& campaign_folder() const { return folder_; }
    const TemplateFiles& templates() const { return templates_; }
    const MapPainter& painter() const { return *painter_; }
    MapPainter& painter() { return *painter_; }

    /// The day's report or dispatch with the umpire's notes, to which a caller may add before it is printed.
    Report day(const std::shared_ptr<const View>& view, const Commentary& notes, const Links& links,
               bool new_to_command) const;
    /// With the computer's story of it, and the umpire's notes.
    Report battle(const std::shared_ptr<const View>& view, const Battle& battle, const Commentary& notes,
                  const Links& links) const;
    Page print(Report report, const View& view) const { return print(std::move(report), view, parlance_of(view)); }
    /// For a page that has more texts of users than the view has.
    Page print(Report report, const View& view, Parlance parlance) const;

private:
    Path folder_;
    Medium medium_;
    TemplateFiles templates_;
    std::shared_ptr<MapPainter> painter_;
};

} // namespace vedette
