#include "pipeline/stages/render/table_sheets.hpp"

#include "pipeline/journal/history.hpp"
#include "pipeline/reports/battle/table_sheet.hpp"
#include "pipeline/rules/revision.hpp"
#include "pipeline/settings/sheet.hpp"
#include "pipeline/stages/render/frame.hpp"
#include "pipeline/stages/render/page_maker.hpp"
#include "pipeline/support/drafts.hpp"
#include "renderers/document/pdf.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// The umpire's scale and table are no part of the battle, so he may change them when he has seen the sheet.
void take_sheet_settings(Settings& recorded, const Settings& now) {
    for (const Declaration* each : setting::sheet_settings) {
        recorded.set(*each, now.spelling(*each));
    }
}

/// The last line of a sheet, whatever its template. Those of the first rules have none.
std::string mark_of_the_rules() {
    return fmt::format("<!-- Vedette's rules, revision {} -->\n", rules_revision);
}

/// One file with its plan inside it, so that it can be mailed or moved.
std::string sheet_html(const PageMaker& maker, const View& view, const Battle& battle) {
    Report sheet = table_sheet(view, battle);
    Picture plan = sheet.pictures.at(0);
    plan.file = document::png_address(plan.bytes());
    sheet.data.set("plan", picture_data(plan));
    return maker.print(std::move(sheet), view).text + mark_of_the_rules();
}

std::optional<std::string> print_whole_or_not_at_all(const Path& page, std::string_view html, const Path& pdf) {
    if (document::may_name_other_files(html)) {
        return "its template names other files or addresses, which are never fetched";
    }
    auto complaint = document::print_to_pdf(page, draft_of(pdf));
    if (complaint) {
        std::filesystem::remove(draft_of(pdf));
    } else {
        move_durably(draft_of(pdf), pdf);
    }
    return complaint;
}

} // namespace

std::vector<Path> write_table_sheets(const Path& campaign_folder, Printing printing, Diagnostics& warnings) {
    if (names_in(campaign_folder / "battles").empty()) {
        return {};
    }
    const History history(campaign_folder);
    const View view = history.day(history.last_day()).view(Audience::umpire());
    std::vector<Path> files;
    for (const Battle& battle : view.battles) {
        if (battle.result || !has_table_sheet(battle) ||
            !std::filesystem::exists(campaign_folder / "battles" / battle.id.text)) {
            continue;
        }
        const std::string name = "battles/" + battle.id.text + "/table-sheet";
        const Path page = campaign_folder / (name + ".html");
        const Path pdf = campaign_folder / (name + ".pdf");
        // As it was on the day that it was joined, so that the sheet stays the same while the game is played.
        View then = battle.day == view.clock.day ? view : history.day(battle.day).view(Audience::umpire());
        take_sheet_settings(then.settings, settings_now(campaign_folder, then.settings));
        // Places are numbered by the map of their day, which may have been redrawn since.
        std::string html = sheet_html(PageMaker(campaign_folder, warnings), then, *then.battle(battle.id));
        const std::string written = std::filesystem::exists(page) ? read_file(page) : "";
        if (!written.empty() && written.find(mark_of_the_rules()) == std::string::npos) {
            warnings.warn({name + ".html"},
                          "this sheet was made under other rules, and is kept because the game may have begun. For "
                          "one with the present starting places, winning rules and sheet settings, delete it and "
                          "run \"vedette fight\".");
            html = written;
        } else if (written != html) {
            std::filesystem::remove(pdf);
            write_file(page, html);
        }
        if (printing == Printing::pdf_too && !std::filesystem::exists(pdf) && document::weasyprint_is_installed()) {
            if (const auto complaint = print_whole_or_not_at_all(page, html, pdf)) {
                warnings.warn({name + ".html"},
                              fmt::format("WeasyPrint made no PDF of this ({}). Print it from a browser.", *complaint));
            }
        }
        files.push_back(std::filesystem::exists(pdf) ? pdf : page);
    }
    return files;
}

} // namespace vedette
