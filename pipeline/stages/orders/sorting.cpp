#include "pipeline/stages/orders/sorting.hpp"

#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/model/kept_orders.hpp"
#include "pipeline/stages/orders/opening.hpp"
#include "pipeline/stages/orders/senders.hpp"
#include "pipeline/stages/orders/unwrapping.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette {
namespace {

/// Adds what the item's last problem comes to, but for its formations' orders, which it gives back.
std::vector<Instruction> take_in(Reading more, const Location& where, InboxItem& item) {
    for (Instruction& instruction : more.instructions) {
        instruction.where = where;
    }
    std::ranges::move(more.letters, std::back_inserter(item.reading.letters));
    std::ranges::move(more.requisitions, std::back_inserter(item.reading.requisitions));
    const std::string& body = item.submission.mail.body;
    const auto comes_after = [&](const SideCall& each) {
        return std::pair(each.line, body.find(each.what.words)) >
               std::pair(where.line, body.find(item.problems.back().what.words));
    };
    std::ranges::for_each(more.side_calls, [&](SideCall& call) { call.line = where.line; });
    std::vector<SideCall>& calls = item.reading.side_calls;
    calls.insert(std::ranges::find_if(calls, comes_after), more.side_calls.begin(), more.side_calls.end());
    std::ranges::move(more.notes, std::back_inserter(item.reading.notes));
    return std::move(more.instructions);
}

bool is_order_for_now(const Instruction& instruction) {
    return instruction.is_plain() && instruction.for_day == 0;
}

/// The order that some words alone give a piece, after `earlier`.
std::optional<Order> order_after(const std::vector<Instruction>& earlier, const Instruction& given, const View& view) {
    const Reading reading = read_orders(given.words, view, {.earlier = earlier});
    const auto found =
        std::ranges::find_if(reading.instructions, [&](const Instruction& each) { return each.is_rival_of(given); });
    return found != reading.instructions.end() && reading.problems.empty() ? std::optional(found->order) : std::nullopt;
}

/// Puts the orders that the umpire's decisions give among those of the mail, each where its problem stood.
class OrderMerger {
public:
    OrderMerger(const View& view, const std::vector<Instruction>& earlier) : view_(view) {
        for (const Instruction& each : earlier) {
            if (is_order_for_now(each)) {
                as_read_[each.piece] = {each};
            }
        }
    }

    void add_settled(Instruction instruction) {
        if (is_order_for_now(instruction)) {
            settled_[instruction.piece] = {instruction};
        }
        orders.push_back(std::move(instruction));
    }

    /// A bare "4 corps avoid battle" was read without the settled order above it, to which it should add.
    void add_read(Instruction instruction) {
        if (!is_order_for_now(instruction)) {
            orders.push_back(std::move(instruction));
            return;
        }
        const Instruction as_read = instruction;
        if (std::vector<Instruction>* settled = find_in(settled_, instruction.piece)) {
            if (order_after(as_read_[instruction.piece], instruction, view_) == instruction.order) {
                instruction.order = order_after(*settled, instruction, view_).value_or(instruction.order);
            }
            *settled = {instruction};
        }
        as_read_[as_read.piece] = {as_read};
        orders.push_back(std::move(instruction));
    }

    std::vector<Instruction> orders;

private:
    const View& view_;
    /// Each piece's last order as the reader saw it and, if a decision has touched it, as it is.
    std::map<PieceKey, std::vector<Instruction>> as_read_;
    std::map<PieceKey, std::vector<Instruction>> settled_;
};

/// Whether it is for the problem's day, and of a kind that its words may have been meant as.
bool could_answer(const Instruction& instruction, const OrderProblem& problem) {
    if (instruction.for_day != problem.for_day) {
        return false;
    }
    const auto is_replaced = [&](const Instruction& guess) { return instruction.is_rival_of(guess); };
    if (!problem.guess.empty()) {
        const bool has_order = std::ranges::any_of(problem.guess, &Instruction::is_plain);
        return has_order ? instruction.is_plain() : std::ranges::any_of(problem.guess, is_replaced);
    }
    if (instruction.detaching) {
        return fold(problem.words).find("detach") != std::string::npos;
    }
    return instruction.is_plain() || problem.is_conditional;
}

/// Whether it gives the side's order that the problem's words left unfinished, or were guessed to be.
bool could_answer(const SideCall& call, const OrderProblem& problem) {
    return call.what.order.name == problem.side_order_unfinished ||
           (problem.side_guess.size() == 1 && call.supersedes(problem.side_guess.front().what));
}

/// By its sender's later orders for the same formations or, if he was queried, by any that have come since.
bool is_answered(const InboxProblem& problem, const Audience& sender, std::span<const InboxItem> later,
                 const Decisions& decisions) {
    const auto gives_it_whole = [&](const InboxItem& item) {
        return item.sender == sender && std::ranges::any_of(item.reading.side_calls, [&](const SideCall& call) {
                   return could_answer(call, problem.what);
               });
    };
    if (std::ranges::any_of(later, gives_it_whole)) {
        return true;
    }
    std::vector<PieceKey> unordered = problem.what.pieces;
    if (unordered.empty() && problem.decided != Decided::queried) {
        return false;
    }
    for (const InboxItem& item : later) {
        if (item.sender != sender || (item.reading.instructions.empty() && item.reading.side_calls.empty())) {
            continue;
        }
        if (problem.decided == Decided::queried &&
            decisions.about(problem.id).text.find(item.submission.id) == std::string::npos) {
            return true;
        }
        for (const Instruction& instruction : item.reading.instructions) {
            if (could_answer(instruction, problem.what)) {
                std::erase(unordered, instruction.piece);
            }
        }
        if (unordered.empty() && !problem.what.pieces.empty()) {
            return true;
        }
    }
    return false;
}

/// Whether the later order does more than add to the earlier.
bool goes_against(const Order& later, const Order& earlier) {
    return later.verb != earlier.verb || later.goal != earlier.goal || later.target != earlier.target ||
           (!earlier.via.empty() && later.via != earlier.via) || (earlier.willing && later.willing != earlier.willing);
}

/// Nothing in a text without a date says that it was written after another.
void warn_of_disagreements(const Inbox& inbox, Diagnostics& diagnostics) {
    std::map<std::tuple<std::optional<PlayerKey>, PieceKey, int>, const Instruction*> latest;
    for (const InboxItem& item : inbox.items) {
        if (item.submission.mail.written) {
            continue;
        }
        for (const Instruction& later : item.reading.instructions) {
            const Instruction* earlier =
                later.is_plain() ? std::exchange(latest[{later.from, later.piece, later.for_day}], &later) : nullptr;
            if (earlier != nullptr && earlier->where.file != later.where.file &&
                goes_against(later.order, earlier->order)) {
                diagnostics.warn(later.where,
                                 fmt::format(R"("{}" disagrees with "{}" in {}:{}, and replaces it. If that is not )"
                                             "what is meant, take this one out.",
                                             shortened(later.words), shortened(earlier->words), earlier->where.file,
                                             earlier->where.line));
            }
        }
    }
}

class Sorter {
public:
    Sorter(const OrderPhase& phase, Decisions& decisions) : phase_(phase), decisions_(decisions) {}

    Inbox sort_all(std::vector<Submission> submissions) {
        Inbox inbox{.day = phase_.day()};
        for (Submission& submission : submissions) {
            inbox.items.push_back(sort(std::move(submission)));
        }
        for (auto item = inbox.items.begin(); item != inbox.items.end(); ++item) {
            for (InboxProblem& problem : item->problems) {
                problem.answered = problem.is_open() && item->sender &&
                                   is_answered(problem, *item->sender, {item + 1, inbox.items.end()}, decisions_);
            }
        }
        return inbox;
    }

    /// Spares the making of that sender's view. It must outlast the sorting.
    void lend_view(const View& view) { lent_ = &view; }

private:
    InboxItem sort(Submission submission) {
        InboxItem item{std::move(submission)};
        const Submission& arrived = item.submission;
        const Decision on_whole = decisions_.about(arrived.id);
        const std::vector<Player> candidates = candidates_for(arrived, phase_);
        name_sender(item, candidates, on_whole.as, phase_);

        const auto [first_copy, is_new] = seen_.emplace(arrived.id, arrived.where.file);
        if (!is_new) {
            item.set_aside = fmt::format("It is the same as {}, and counts once.", first_copy->second);
        } else if (arrived.mail.automatic) {
            item.set_aside = fmt::format("\"{}\" is an automatic mail.", arrived.mail.subject);
        } else if (!arrived.fault.empty()) {
            hold(item, arrived.fault, false);
        } else if (!item.sender) {
            sort_strangers(item, candidates, on_whole.decided);
        } else {
            read(item, on_whole.decided);
        }
        if (item.sender) {
            remember(item);
            note_side_orders(item);
        }
        return item;
    }

    /// Only a sender's last order for a formation can be added to.
    void remember(const InboxItem& item) {
        constexpr std::size_t most_bodies = 4;
        constexpr std::size_t longest_body = 50'000;
        auto& [earlier, bodies] = earlier_[*item.sender];
        bodies.erase(bodies.begin(), bodies.begin() + (bodies.size() < most_bodies ? 0 : 1));
        bodies.push_back(item.submission.mail.body.size() <= longest_body ? item.submission.mail.body : "");
        for (const Instruction& instruction : item.reading.instructions) {
            std::erase_if(earlier, [&](const Instruction& each) { return supersedes(instruction, each); });
            earlier.push_back(instruction);
        }
    }

    /// Tells the sender where his calls do not do to his earlier ones what he may expect.
    void note_side_orders(InboxItem& item) {
        std::vector<SideOrder>& standing = side_orders_[*item.sender];
        std::vector<SideOrder> from_before = standing;
        for (const SideCall& call : item.reading.side_calls) {
            const auto is_replaced = [&](const SideOrder& each) { return call.supersedes(each); };
            if (call.cancels && call.what.from && std::ranges::none_of(standing, is_replaced)) {
                item.reading.notes.push_back({call.line, fmt::format(R"("{}" finds no such order of yours for today.)",
                                                                     side_call_text(call, view_of(*item.sender)))});
            }
            std::erase_if(from_before, is_replaced);
            take_call(call, standing);
        }
        for (const SideOrder& earlier : from_before) {
            const auto another = std::ranges::find_if(item.reading.side_calls, [&](const SideCall& call) {
                return !call.cancels && call.what.side == earlier.side && call.what.order.name == earlier.order.name;
            });
            if (another != item.reading.side_calls.end()) {
                item.reading.notes.push_back(
                    {another->line,
                     fmt::format(R"(An earlier order stands as well. To take it back, write "{}".)",
                                 side_call_text({.what = earlier, .cancels = true}, view_of(*item.sender)))});
            }
        }
    }

    /// It is held, unless it does no more than forward other mail.
    void sort_strangers(InboxItem& item, const std::vector<Player>& candidates, Decided on_whole) {
        if (item.submission.is_cover) {
            Reading reading = open_submission(item.submission, view_of(Audience::umpire()), {}, phase_).reading;
            if (is_idle(reading)) {
                item.reading = std::move(reading);
                return;
            }
        }
        hold(item, who_is_it(item.submission, candidates, phase_), true);
        item.problems.back().decided = on_whole == Decided::ignored ? Decided::ignored : Decided::open;
    }

    void read(InboxItem& item, Decided on_whole) {
        Opened opened = open_submission(item.submission, view_of(*item.sender), earlier_[*item.sender], phase_);
        if (!opened.doubts.empty() || on_whole != Decided::open) {
            const std::string doubts =
                opened.doubts.empty() ? "it was in doubt when it came" : join(opened.doubts, "; and ");
            hold(item, doubts + ". It is held for the umpire to take or leave.", true);
            if (on_whole != Decided::taken) {
                item.held = std::move(opened.reading);
                return;
            }
        }
        const std::vector<OrderProblem> problems = std::exchange(opened.reading.problems, {});
        std::vector<Instruction> written = std::exchange(opened.reading.instructions, {});
        item.reading = std::move(opened.reading);
        // The same words twice are one problem, whose orders stand in the later place.
        std::map<std::string, std::pair<std::size_t, std::vector<Instruction>>> settled;
        std::vector<std::string> ids;
        for (std::size_t index = 0; index < problems.size(); ++index) {
            const OrderProblem& problem = problems[index];
            const std::string& id = ids.emplace_back(id_of(problem, item));
            if (!settled.contains(id)) {
                settled[id].second = add_problem(item, {.id = id,
                                                        .where = {item.submission.where.file, problem.line},
                                                        .what = problem,
                                                        .guess = guess_text(problem, view_of(*item.sender)),
                                                        .can_be_taken = problem.guesses_an_order()});
            }
            settled[id].first = index;
        }
        std::multimap<std::size_t, Instruction> by_place;
        for (std::size_t index = 0; index < ids.size(); ++index) {
            auto& [last, orders] = settled.at(ids[index]);
            for (std::size_t each = 0; last == index && each < orders.size(); ++each) {
                by_place.emplace(opened.orders_before[index], std::move(orders[each]));
            }
        }
        item.reading.instructions = merged(std::move(written), by_place, *item.sender);
    }

    /// `settled` are by how many of `written` come before each.
    std::vector<Instruction> merged(std::vector<Instruction> written,
                                    const std::multimap<std::size_t, Instruction>& settled, const Audience& sender) {
        if (settled.empty()) {
            return written;
        }
        OrderMerger merger(view_of(sender), earlier_[sender].orders);
        auto next = settled.begin();
        for (std::size_t index = 0; index <= written.size(); ++index) {
            for (; next != settled.end() && next->first == index; ++next) {
                merger.add_settled(next->second);
            }
            if (index < written.size()) {
                merger.add_read(std::move(written[index]));
            }
        }
        return std::move(merger.orders);
    }

    static std::string id_of(const OrderProblem& problem, const InboxItem& item) {
        // A text may be edited, and its other problems then keep their decisions.
        const Submission& submission = item.submission;
        std::string words =
            (submission.carrier == Carrier::mail ? submission.id : submission.where.file) + "\n" + problem.words;
        if (const InboxProblem* same = find_by(item.problems, &InboxProblem::id, fingerprint(words));
            same != nullptr && same->what.pieces != problem.pieces) {
            for (const PieceKey& piece : problem.pieces) {
                words += "\n" + piece.text;
            }
        }
        return fingerprint(words);
    }

    void hold(InboxItem& item, const std::string& cause, bool can_be_taken) {
        const Location where{item.submission.where.file, std::max(item.submission.where.line, 1)};
        item.reading.instructions = add_problem(
            item, {.id = item.submission.id, .where = where, .what = {.cause = cause}, .can_be_taken = can_be_taken});
    }

    /// Gives the orders that the umpire's decision on it comes to.
    std::vector<Instruction> add_problem(InboxItem& item, InboxProblem problem) {
        const Decision decision = decisions_.about(problem.id);
        problem.number = decisions_.number_of(problem.id);
        const bool is_guess =
            decision.decided == Decided::accepted || (decision.decided == Decided::taken && !decision.text.empty());
        problem.decided =
            decision.decided == Decided::taken && !problem.can_be_taken && !is_guess ? Decided::open : decision.decided;
        Reading reading;
        if (is_guess && item.sender) {
            reading = read_accepted(decision.text, problem, view_of(*item.sender));
        } else if (problem.decided == Decided::taken) {
            reading.instructions = problem.what.guess;
            reading.side_calls = problem.what.side_guess;
        } else if (problem.decided == Decided::reminded && item.sender) {
            reading = read_with_reminder(decision.text, problem, item);
        } else if (problem.decided == Decided::retyped && item.sender) {
            reading = read_in_its_place(decision.text, problem, item);
        }
        if (!reading.problems.empty()) { // The campaign has been changed since.
            problem.what.cause =
                fmt::format("it was {} as {}", name_of(problem.decided), problem_text(reading.problems.front()));
            problem.decided = Decided::open;
            reading = {};
        } else if (is_guess) {
            problem.guess = decision.text;
        }
        item.problems.push_back(std::move(problem));
        return take_in(std::move(reading), item.problems.back().where, item);
    }

    /// It is for the day that the problem's words were for, unless it names another.
    Reading read_in_its_place(const std::string& text, const InboxProblem& problem, const InboxItem& item) {
        const Audience& sender = item.sender.value();
        Reading reading = read_retyped(text, view_of(sender),
                                       {item.submission.mail.subject, earlier_[sender].orders, phase_.vocabulary()});
        for (Instruction& instruction : reading.instructions) {
            instruction.for_day = instruction.for_day > 0 ? instruction.for_day : problem.what.for_day;
        }
        if (problem.what.for_day > 0 && !reading.side_calls.empty()) {
            reading.notes.push_back(
                {problem.where.line, "A side's order is not kept for a later day, so this one is for today."});
        }
        return reading;
    }

    Reading read_with_reminder(const std::string& order, InboxProblem& problem, const InboxItem& item) {
        if (order.empty() || order == guess_of_talk) {
            return {};
        }
        problem.has_order_too = true;
        return read_in_its_place(order, problem, item);
    }

    /// Its orders keep their sender's words, by which they are known again later in the day.
    static Reading read_accepted(const std::string& guess, const InboxProblem& problem, const View& view) {
        Reading reading = guess == guess_of_talk ? Reading{} : read_retyped(guess, view, {});
        for (Instruction& instruction : reading.instructions) {
            instruction.words = problem.what.words;
        }
        for (SideCall& call : reading.side_calls) {
            call.what.words = problem.what.words;
        }
        for (const std::string& sentence : problem.what.left_out) {
            reading.notes.push_back(
                {problem.where.line, fmt::format(R"(The guess that was accepted leaves out "{}", which is not obeyed.)",
                                                 shortened(sentence))});
        }
        return reading;
    }

    const View& view_of(const Audience& sender) {
        if (lent_ != nullptr && lent_->audience == sender) {
            return *lent_;
        }
        if (!views_.contains(sender)) {
            views_.emplace(sender, phase_.view(sender));
        }
        return views_.at(sender);
    }

    const OrderPhase& phase_;
    Decisions& decisions_;
    const View* lent_ = nullptr;
    std::map<Audience, View> views_;
    std::map<Audience, SentSoFar> earlier_;
    std::map<Audience, std::vector<SideOrder>> side_orders_;
    /// The file of each submission so far, by its id.
    std::map<std::string, std::string> seen_;
};

} // namespace

Reading read_retyped(const std::string& text, const View& view, const ReadingContext& context) {
    Reading reading = read_orders(text, view, context);
    if (is_idle(reading)) {
        reading.problems.push_back({1, text, "there is no order in that."});
    }
    return reading;
}

Inbox sort_inbox(const OrderPhase& phase, Decisions& decisions, Diagnostics& diagnostics,
                 const std::vector<Submission>& unfiled) {
    std::vector<Submission> submissions = submissions_for_day(phase.folder(), phase.day(), diagnostics);
    submissions.insert(submissions.end(), unfiled.begin(), unfiled.end());
    std::ranges::stable_sort(submissions, {}, time_of_writing);
    Inbox inbox = Sorter(phase, decisions).sort_all(with_forwarded_mails(std::move(submissions), phase, decisions));
    warn_of_disagreements(inbox, diagnostics);
    return inbox;
}

std::map<Audience, std::vector<Submission>> submissions_by_sender(const OrderPhase& phase) {
    Decisions decisions(phase.folder(), phase.day());
    Diagnostics told_when_sorted;
    std::map<Audience, std::vector<Submission>> all;
    for (Submission& submission :
         with_forwarded_mails(submissions_for_day(phase.folder(), phase.day(), told_when_sorted), phase, decisions)) {
        InboxItem item{std::move(submission)};
        name_sender(item, candidates_for(item.submission, phase), decisions.about(item.submission.id).as, phase);
        if (item.sender) {
            all[*item.sender].push_back(std::move(item.submission));
        }
    }
    return all;
}

Inbox sort_own_submissions(std::vector<Submission> his, const View& sender, const OrderPhase& phase) {
    std::ranges::stable_sort(his, {}, time_of_writing);
    Decisions unsaved(phase.folder(), phase.day());
    Sorter sorter(phase, unsaved);
    sorter.lend_view(sender);
    return sorter.sort_all(std::move(his));
}

} // namespace vedette
