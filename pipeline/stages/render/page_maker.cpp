#include "pipeline/stages/render/page_maker.hpp"

#include "pipeline/reports/battle/battle_report.hpp"
#include "pipeline/reports/battle/story.hpp"
#include "pipeline/stages/render/backdrops.hpp"
#include "pipeline/support/calendar.hpp"
#include "pipeline/support/lists.hpp"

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

Page PageMaker::print(Report report, const View& view, Parlance parlance) const {
    report.data.set("title", report.title)
        .set("campaign", campaign_data(*view.theatre))
        .set("in_book", medium_ == Medium::book);
    std::string text = templates_.fill(report.template_name, report.data);
    while (text.ends_with("\n\n")) {
        text.pop_back();
    }
    const bool is_markdown = report.template_name.ends_with(".md");
    if (!parlance.is_usual()) {
        const document::Field* notes = find_by(report.data.fields(), &document::Field::name, "notes");
        const std::string written = notes != nullptr ? notes->value.text() : "";
        parlance.spare(written);
        parlance.spare(templates_.own_words());
        text = parlance(text, is_markdown ? TextKind::markdown : TextKind::html);
        for (Picture& picture : report.pictures) {
            picture.alt = written.find(picture.alt) == std::string::npos ? parlance(picture.alt) : picture.alt;
        }
    }
    return {report.folder,
            parlance(report.title),
            parlance(report.summary),
            date_for_posting(view.theatre->start, view.theatre->turn, view.clock.day),
            text,
            is_markdown,
            report.pictures};
}

} // namespace vedette
