#include "pipeline/app/order_pad.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/app/outlook.hpp"
#include "pipeline/app/stamps.hpp"
#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/reports/words/rules_in_force.hpp"
#include "pipeline/stages/orders/echo.hpp"
#include "pipeline/stages/orders/filing.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

/// Rations that were left over from a merger count as a day's if they are half of one.
int days_of_food(const Piece& piece) {
    const int strength = std::max(piece.strength(), 1);
    return piece.supplies + ((piece.odd_rations + (strength / 2)) / strength);
}

std::string want_of_food(const View& view, const PieceKey& key, const MarchForecast& march) {
    const Piece* piece = view.piece(key);
    if (piece == nullptr || march.way.empty() || !eats(view, *piece) || march.days < days_of_food(*piece)) {
        return "";
    }
    const int food = days_of_food(*piece);
    if (march.days == food) {
        return "It will arrive with no food left, unless it draws more on the way.";
    }
    return fmt::format("It has {}, and the march takes {}. It will go hungry, unless it draws more on the way.",
                       food == 0 ? "no food" : "food for " + count_in_words(food, "day"),
                       count_in_words(march.days, "day"));
}

/// Letters and calls for supplies do not say where they were written, so each line is read again by itself.
std::vector<Reading> readings_by_line(const InboxItem& item, const View& view, const OrderPhase& phase) {
    std::vector<Reading> readings;
    if (item.submission.is_sheet && !(item.reading.letters.empty() && item.reading.requisitions.empty())) {
        for (const std::string& line : lines_of(item.submission.mail.body)) {
            readings.push_back(read_orders(line, view, {.vocabulary = phase.vocabulary()}));
        }
    }
    return readings;
}

/// 0, unless it is all on one line and no other says the same.
template <class Errand>
int only_line_with(const Errand& errand, std::vector<Errand> Reading::* list, const std::vector<Reading>& by_line) {
    const auto has_it = [&](const Reading& line) { return contains(line.*list, errand); };
    return std::ranges::count_if(by_line, has_it) == 1
               ? 1 + static_cast<int>(std::ranges::find_if(by_line, has_it) - by_line.begin())
               : 0;
}

/// A sender's later call for the same journey replaces his earlier one.
bool is_called_for_again(const Requisition& call, const Inbox& inbox) {
    const Requisition* last = &call;
    for (const InboxItem& item : inbox.items) {
        for (const Requisition& other : item.reading.requisitions) {
            Requisition same_load = other;
            same_load.days = call.days;
            last = same_load == call ? &other : last;
        }
    }
    return last != &call;
}

/// Of those that are as old as it is, or as undated, the day takes a sheet by its name among the files that were put
/// there by hand, and before any that were filed.
void add_in_its_turn(Submission sheet, std::vector<Submission>& others, const OrderPhase& phase) {
    const auto next = std::ranges::find_if(others, [&](const Submission& other) {
        return time_of_writing(other) == time_of_writing(sheet) &&
               (other.where.file > sheet.where.file ||
                turns_of_files_filed(phase.folder(), phase.day()).contains(other.where.file));
    });
    others.insert(next, std::move(sheet));
}

} // namespace

bool wants_orders(const OrderPhase& phase) {
    return std::holds_alternative<OrdersWanted>(outlook_from(phase.view(Audience::umpire()), {}, {}).next_step);
}

std::shared_ptr<const OrderRoom> order_room(Workspace& workspace) {
    // The stamp has the seal of the very journal that is read, whatever is played meanwhile.
    Turn turn(workspace, Need::read);
    const std::string stamp = stamp_of_setup(workspace) + turn.seal().text;
    return workspace.access().order_rooms.get(stamp, [&] {
        Diagnostics told_by_check;
        const OrderPhase phase = turn.order_phase(told_by_check);
        const View view = phase.view(Audience::the_public());
        return std::make_shared<const OrderRoom>(OrderRoom{stamp, phase, Network(view.theatre->map), phase.players(),
                                                           wants_orders(phase), view.verdict.has_value()});
    });
}

OrderPad::OrderPad(std::shared_ptr<const OrderRoom> room, const Audience& sender)
    : room_(std::move(room)), view_(room_->phase.view(sender)),
      ways_(room_->network, view_.settings, view_.broken_bridges), parlance_(parlance_of(view_)),
      sheet_(room_->phase.folder(), room_->phase.day(), sender) {}

std::shared_ptr<const OrderPad> OrderPad::of(Workspace& workspace, std::shared_ptr<const OrderRoom> room,
                                             const Audience& sender) {
    return workspace.access().order_pads.get(room->stamp + sender.folder(),
                                             [&] { return std::make_shared<const OrderPad>(room, sender); });
}

ReadBack OrderPad::read_back(Workspace& workspace, std::string_view text, Instant when) const {
    const OrderPhase& phase = room_->phase;
    const std::string day = std::to_string(phase.day());
    const auto by_sender = workspace.access().submissions.get(
        room_->stamp + stamp_of_folder(workspace, "orders/" + day) + stamp_of_folder(workspace, "post/" + day), [&] {
            return std::make_shared<const std::map<Audience, std::vector<Submission>>>(submissions_by_sender(phase));
        });
    std::vector<Submission> his;
    if (const std::vector<Submission>* sent = find_in(*by_sender, view_.audience)) {
        std::ranges::copy_if(*sent, std::back_inserter(his),
                             [&](const Submission& each) { return each.where.file != sheet_.file(); });
    }
    if (!trim(text).empty()) {
        add_in_its_turn(sheet_.as_submission(text, when), his, phase);
    }
    ReadBack read;
    read_back(sort_own_submissions(std::move(his), view_, phase), read);
    return read;
}

void OrderPad::read_back(const Inbox& inbox, ReadBack& read) const {
    const std::set<const SideCall*> replaced = side_calls_replaced_in(inbox);
    const StandingOrders standing = orders_standing(inbox, view_.audience);
    for (const InboxItem& item : inbox.items) {
        // Why a forwarded mail is held would tell a player of somebody else's.
        const bool is_anothers_affair = item.is_held() && !item.submission.doubts.empty();
        if (item.sender == view_.audience && item.set_aside.empty() && !is_anothers_affair) {
            add_orders(item, standing, read);
            add_side_orders(item, replaced, read);
            add_errands(item, inbox, read);
            add_remarks(item, read);
        }
    }
}

void OrderPad::add_orders(const InboxItem& item, const StandingOrders& standing, ReadBack& read) const {
    for (const Instruction& each : item.reading.instructions) {
        ReadBack::Order& order = read.orders.emplace_back(ReadBack::Order{
            .sender = item.sender_name,
            .formation = view_.name_of(each.piece),
            .text = order_form_line(each, view_),
            .line = sheet_.line_of(each.where),
            .is_for_now = each.is_plain() && each.for_day == 0,
            .is_replaced = !contains(standing.at(each.piece), &each),
        });
        if (order.is_replaced) {
            continue;
        }
        const Piece* piece = view_.piece(each.piece);
        const bool comes_on = order.is_for_now && piece != nullptr && piece->presence == Presence::waiting;
        const MarchForecast march =
            comes_on ? entry_forecast(view_, ways_, *piece, each.order) : prospect_of(each, standing, view_, ways_);
        order.prospect = parlance_(march.words);
        order.warning = parlance_(want_of_food(view_, each.piece, march));
        if (piece != nullptr && piece->at && march.way.empty() && headquarters_out_of_range(view_, *piece) != nullptr) {
            order.warning = std::exchange(order.prospect, "");
        }
        order.tonight = march.tonight;
        for (const Place place : march.way) {
            order.way.push_back(view_.map().reference(place));
        }
    }
}

void OrderPad::add_side_orders(const InboxItem& item, const std::set<const SideCall*>& replaced, ReadBack& read) const {
    for (const SideCall& each : item.reading.side_calls) {
        read.orders.push_back({.sender = item.sender_name,
                               .text = capitalised(side_call_text(each, view_)),
                               .line = sheet_.line_of({item.submission.where.file, each.line}),
                               .is_replaced = replaced.contains(&each)});
    }
}

void OrderPad::add_errands(const InboxItem& item, const Inbox& inbox, ReadBack& read) const {
    const std::vector<Reading> by_line = readings_by_line(item, view_, room_->phase);
    const std::string& file = item.submission.where.file;
    for (const Requisition& each : item.reading.requisitions) {
        read.orders.push_back({.sender = item.sender_name,
                               .text = "Send " + describe_requisition(each, view_),
                               .line = sheet_.line_of({file, only_line_with(each, &Reading::requisitions, by_line)}),
                               .is_replaced = is_called_for_again(each, inbox)});
    }
    for (const Letter& each : item.reading.letters) {
        read.orders.push_back({.sender = item.sender_name,
                               .text = fmt::format("Letter to {}: \"{}\"", view_.player(each.to)->name, each.text),
                               .line = sheet_.line_of({file, only_line_with(each, &Reading::letters, by_line)})});
    }
}

void OrderPad::add_remarks(const InboxItem& item, ReadBack& read) const {
    for (const InboxProblem& problem : item.problems) {
        std::string text = problem.is_open() ? problem.text() : receipt_words_for(problem);
        if (problem.is_held_mail()) {
            text = item.submission.is_sheet && problem.is_open()
                       ? fmt::format("Nothing here counts yet, because {}", text)
                       : receipt_words_for(problem);
        }
        read.problems.push_back({outside_quotes(text, parlance_), problem.what.words,
                                 problem.is_open() ? problem.guess : std::nullopt, sheet_.line_of(problem.where),
                                 problem.is_open()});
    }
    for (const Remark& note : item.reading.notes) {
        read.notes.push_back(outside_quotes(note.text, parlance_));
    }
    std::ranges::transform(item.reading.passed_over, std::back_inserter(read.passed_over), &Remark::text);
}

} // namespace vedette::app
