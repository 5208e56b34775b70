#include "pipeline/stages/render/page_maker.hpp"

#include "pipeline/reports/battle/battle_report.hpp"
#include "pipeline/reports/battle/story.hpp"
#include "pipeline/stages/render/backdrops.hpp"
#include "pipeline/support/calendar.hpp"

namespace vedette {
namespace {

void add_notes(Report& report, const Commentary& notes) {
    report.data.set("notes", document::Markup{notes.markdown});
    report.pictures.insert(report.pictures.end(), notes.pictures.begin(), notes.pictures.end());
}

} // namespace

PageMaker::PageMaker(Path campaign_folder, Diagnostics& warnings, Medium medium)
    : folder_(std::move(campaign_folder)), medium_(medium), templates_(folder_, warnings),
      painter_(std::make_shared<MapPainter>(backdrops_in(folder_))) {}

Report PageMaker::day(const std::shared_ptr<const View>& view, const Commentary& notes, const Links& links,
                      bool new_to_command) const {
    Report report = day_report({view, painter_}, links, new_to_command);
    report.data.set("beliefs_url", "");
    add_notes(report, notes);
    return report;
}

Report PageMaker::battle(const std::shared_ptr<const View>& view, const Battle& battle, const Commentary& notes,
                         const Links& links) const {
    Report report = battle_report({view, painter_}, battle, links);
    add_story(report, *view, battle_story(*view, battle));
    add_notes(report, notes);
    return report;
}

Page PageMaker::print(Report report, const View& view) const {
    report.data.set("title", report.title)
        .set("campaign", campaign_data(*view.theatre))
        .set("in_book", medium_ == Medium::book);
    std::string text = templates_.fill(report.template_name, report.data);
    while (text.ends_with("\n\n")) {
        text.pop_back();
    }
    return {report.folder,  report.title,
            report.summary, date_for_posting(view.theatre->start, view.theatre->turn, view.clock.day),
            text,           report.template_name.ends_with(".md"),
            report.pictures};
}

} // namespace vedette
