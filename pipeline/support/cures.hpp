#pragma once

#include "pipeline/support/diagnostics.hpp"

namespace vedette {

/// What a Remedy can be. Each front end words every one.
enum class Cure {
    none,

    // Starting and keeping a campaign.
    /// The detail is the folder.
    start_campaign,
    choose_other_out,
    choose_own_folder,
    name_data_folder,
    list_settings,
    repair_journal,
    /// The disk failed after an undo was committed.
    finish_undo,
    use_own_bundle,

    // Playing.
    /// The detail is the stage's name.
    play_stage,
    finish_day,
    take_back_end,
    make_table_sheet,
    make_pages,
    list_rulings,
    ask_for_earlier_day,
    compare_for_everyone,

    // The post and the blog.
    settle_problem,
    name_sender,
    send_corrections,
    send_again,
    mail_post_again,
    post_afresh,
    make_blog_password,
    keep_blog_login_apart,

    // Importing.
    give_size,
    import_armies_again,
    import_again,
    fit_by_pins,
    pin_towns,
    keep_coasts,
    guess_roads,
    take_part_of_map,
    simplify_roads,
    /// The detail is the tile's number.
    name_tile,
    use_pointy_hexes,
};

/// A sentence for the user about work that has been done.
struct ReportLine {
    std::string text;
    Remedy remedy = {};
};

} // namespace vedette
