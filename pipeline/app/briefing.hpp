#pragma once

#include "pipeline/app/order_writing.hpp"
#include "pipeline/app/outlook.hpp"
#include "pipeline/app/post.hpp"
#include "pipeline/model/requests/blog.hpp"

namespace vedette::app {

/// Somebody through whose eyes a day can be seen, and to whom a note can be addressed.
struct Reader {
    std::string name;
    AudienceKind kind = AudienceKind::umpire;
    /// What goes before ".md" in the name of a note that is for him: ".french". Empty for the public.
    std::string note_mark;
};

enum class DispatchState { no_address, not_made, written, in_doubt, failed, sent };
constexpr auto names_of(DispatchState /*value*/) {
    return std::array{"no-address", "not-made", "written", "in-doubt", "failed", "sent"};
}

struct Correspondence {
    std::string player;
    /// Of the latest day's.
    DispatchState dispatch = DispatchState::not_made;
    /// Whether orders of his have been taken, or none are wanted; and whether anything at all has come.
    bool is_in = false;
    bool has_written = false;
};

struct BattleInHand {
    BattleId id;
    std::string name;
    bool is_waiting = false;
    /// The attacker's camp and the defender's, as a result names a winner.
    std::array<std::string, 2> camps;
    /// Their formations, as odds are asked for.
    std::array<std::string, 2> formations;
    bool is_over_river = false;
    /// From the campaign's folder; empty where there is none.
    std::string result_file;
    std::string table_sheet;
    std::vector<std::string> photographs;
};

/// All that the umpire has to see to, as it stands. Making it changes nothing but the numbers of new problems.
struct Briefing {
    std::string campaign;
    Outlook outlook;
    /// It changes whenever a map or a dispatch might.
    std::string stamp;
    bool is_under_embargo = false;
    /// The last that the public may see, which may be -1.
    int public_day = 0;
    std::vector<Reader> readers;
    /// Those of the latest day, and any still open.
    std::vector<BattleInHand> battles;

    /// What keeps the next orders from being read. If there is an error, the rest is empty.
    Diagnostics troubles;
    std::vector<Correspondence> players;
    /// Everybody's, each forecast by what its sender knows.
    ReadBack post;
    std::vector<OpenProblem> problems;
    std::optional<OrdersIn> own_orders;
    /// Whether a day has several.
    bool has_turns = false;
    bool can_fetch = false;
    bool can_send = false;
    /// Those that the campaign is set up for.
    std::vector<Destination> blogs;
};

Briefing briefing(Workspace& workspace);
/// Those of the day that the umpire's view is of.
std::vector<BattleInHand> battles_in_hand(const Workspace& workspace, const View& umpires);

} // namespace vedette::app
