#include "pipeline/reports/dispatch/dispatch.hpp"

#include "pipeline/reports/dispatch/command.hpp"
#include "pipeline/reports/dispatch/decisions.hpp"
#include "pipeline/reports/dispatch/handover.hpp"
#include "pipeline/reports/dispatch/order_account.hpp"
#include "pipeline/reports/dispatch/order_form.hpp"
#include "pipeline/reports/dispatch/warnings.hpp"
#include "pipeline/reports/words/corps_lines.hpp"
#include "pipeline/reports/words/forces.hpp"
#include "pipeline/reports/words/glossary.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/view/last_news.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {

using document::Data;
using document::List;

namespace {

List command_data(const View& view, const Links& links) {
    List command;
    for (const Identity* piece : command_of(view)) {
        const CorpsLine line = corps_line(view, *piece);
        const OrderAccount account = order_account(view, *piece);
        const bool out_of_touch = view.piece(piece->key) == nullptr;
        if (line.account.empty() && account.empty() && !out_of_touch) {
            continue;
        }
        const std::string_view silence = out_of_touch ? "has sent no word." : "is no longer in the field.";
        command.push_back(Data::record({{"name", subject_of(*piece)},
                                        {"link", links.to_history(subject_of(*piece), *piece)},
                                        {"account", line.account.empty() ? silence : std::string_view(line.account)},
                                        {"state", line.state},
                                        {"order", account.order},
                                        {"outcome", rest_of_outcome(view, *piece, account.outcome)}}));
    }
    return command;
}

bool stands_so(const View& view, const SideKey& side, Relation relation) {
    return side != view.audience.side && view.relations.between(side, view.audience.side.value()) == relation;
}

/// The formations of the other sides that stand so to the reader's, the freshest news first.
List others_data(const View& view, const Links& links, Relation relation) {
    std::vector<const Identity*> others = known_pieces(view);
    std::erase_if(others, [&](const Identity* piece) { return !stands_so(view, piece->side, relation); });
    const auto age_of = [&](const Identity* piece) { return view.clock.day - last_news(view, piece->key).day; };
    std::ranges::stable_sort(others, {}, age_of);
    List data;
    for (const auto& [piece, line] : corps_lines(view, others)) {
        if (!line.account.empty()) {
            data.push_back(
                Data::record({{"name", subject_of(*piece)},
                              {"link", links.to_history(subject_of(*piece), *piece)},
                              {"account", line.account},
                              {"state", line.state},
                              {"age", view.sighting(piece->key) != nullptr ? days_ago(age_of(piece)) : ""}}));
        }
    }
    return data;
}

/// Who they are and what is known of them; false if there are none.
Data treaty_data(const View& view, const Links& links, Relation relation) {
    std::vector<std::string> nations;
    for (const Side& side : view.theatre->sides) {
        if (stands_so(view, side.key, relation)) {
            nations.push_back(nation_of(view, side.key).name);
        }
    }
    if (nations.empty()) {
        return false;
    }
    const List corps = others_data(view, links, relation);
    const std::string told =
        fmt::format("You are {} with {}.{}", relation == Relation::alliance ? "in alliance" : "at peace",
                    list_of(nations), corps.empty() ? " There is no news of them." : "");
    return Data::record({{"relation", told}, {"corps", corps}});
}

std::string reader_of(const View& view) {
    const Player* player = view.audience.player ? view.player(*view.audience.player) : nullptr;
    return player != nullptr ? player->name : nation_of(view, *view.audience.side).name;
}

} // namespace

void add_dispatch(Data& data, const View& view, const Links& links, bool new_to_command) {
    const auto is_other_friend = [&](const Identity& piece) {
        return piece.side == view.audience.side && !is_under_reader(view, piece);
    };
    data.set("reader", reader_of(view))
        .set("handover", new_to_command || was_handed_a_command(view) ? handover_data(view) : Data(false))
        .set("command", command_data(view, links))
        .set("orders_from_above", orders_from_above(view))
        .set("forces", forces_data(view, links, is_other_friend))
        .set("enemy", others_data(view, links, Relation::war))
        .set("allies", treaty_data(view, links, Relation::alliance))
        .set("neutrals", treaty_data(view, links, Relation::peace))
        .set("contacts", contacts_of(view))
        .set("next_day", view.clock.day + 1)
        .set("next_date", long_date(view.theatre->date_of(view.clock.day + 1)))
        .set("decisions", decisions_of(view))
        .set("grades_key", grades_key(*view.theatre))
        .set("deadline", "");
    add_order_form(data, view, links);
}

} // namespace vedette
