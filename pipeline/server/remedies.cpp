#include "pipeline/server/remedies.hpp"

namespace vedette::server {
namespace {

std::string_view advice_for(Cure cure) {
    switch (cure) {
    case Cure::repair_journal:
    case Cure::finish_undo: return "Use \"Repair the journal\", under Keeping.";
    case Cure::use_own_bundle: return "Try another copy.";
    case Cure::choose_other_out:
    case Cure::choose_own_folder: return "Open the desk again with another folder for its pages.";
    case Cure::list_settings: return "The manual lists the settings.";
    case Cure::finish_day: return "Finish it with the large button.";
    case Cure::take_back_end: return "To play on, take back the last step under Rulings, and give it a later last-day.";
    case Cure::make_table_sheet:
    case Cure::make_pages: return "Mend that, and then use \"Make the pages again\", under Keeping.";
    case Cure::list_rulings: return "There are examples below the box.";
    case Cure::ask_for_earlier_day: return "Choose an earlier day.";
    case Cure::settle_problem: return "Settle it under Post.";
    case Cure::name_sender: return "Choose his name from the list.";
    case Cure::send_corrections: return "\"Send corrections\" sends the new one.";
    case Cure::send_again: return "If he has not, use \"Send again\" beside his name.";
    case Cure::mail_post_again:
    case Cure::post_afresh: return "To post it afresh, choose its day, and tick \"Even if it has gone before\".";
    case Cure::make_blog_password:
    case Cure::keep_blog_login_apart: return "The manual's page on publishing says where the password goes.";

    // The large button shows these, or else they are about things that the desk does not do.
    case Cure::none:
    case Cure::play_stage:
    case Cure::start_campaign:
    case Cure::name_data_folder:
    case Cure::compare_for_everyone:
    case Cure::give_size:
    case Cure::import_armies_again:
    case Cure::import_again:
    case Cure::fit_by_pins:
    case Cure::pin_towns:
    case Cure::keep_coasts:
    case Cure::guess_roads:
    case Cure::take_part_of_map:
    case Cure::simplify_roads:
    case Cure::name_tile:
    case Cure::use_pointy_hexes: break;
    }
    return "";
}

} // namespace

std::string words_of(const ReportLine& line) {
    const std::string_view advice = advice_for(line.remedy.cure);
    return advice.empty() ? line.text : line.text + ' ' + std::string(advice);
}

} // namespace vedette::server
