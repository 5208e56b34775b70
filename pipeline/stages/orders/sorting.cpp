#include "pipeline/stages/orders/sorting.hpp"

#include "pipeline/stages/orders/opening.hpp"
#include "pipeline/stages/orders/unwrapping.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette {
namespace {

std::string who_is_it(const Submission& submission, const std::vector<Player>& candidates, const OrderPhase& phase) {
    std::vector<std::string> names;
    std::ranges::transform(candidates.empty() ? phase.players() : candidates, std::back_inserter(names), &Player::name);
    const std::string from = submission.mail.from.empty() ? "its sender" : submission.mail.from;
    if (!candidates.empty()) {
        return fmt::format("{} could be {}, so no order is taken from it.", from, list_of(names, "or"));
    }
    const std::string cause = fmt::format("{} is no player, so no order is taken from it.", from);
    return submission.carrier == Carrier::mail ? cause : cause + " " + suggest(from, names);
}

void take_in(Reading more, const Location& where, InboxItem& item) {
    for (Instruction& instruction : more.instructions) {
        instruction.where = where;
        item.reading.instructions.push_back(std::move(instruction));
    }
    std::ranges::move(more.letters, std::back_inserter(item.reading.letters));
    std::ranges::move(more.requisitions, std::back_inserter(item.reading.requisitions));
    std::ranges::move(more.notes, std::back_inserter(item.reading.notes));
}

/// By its sender's later orders for the same formations or, if he was queried, by any that have come since.
bool is_answered(const InboxProblem& problem, const Audience& sender, std::span<const InboxItem> later,
                 const Decisions& decisions) {
    std::vector<PieceKey> unordered = problem.what.pieces;
    if (unordered.empty() && problem.decided != Decided::queried) {
        return false;
    }
    for (const InboxItem& item : later) {
        if (item.sender != sender || item.reading.instructions.empty()) {
            continue;
        }
        if (problem.decided == Decided::queried &&
            decisions.about(problem.id).text.find(item.submission.id) == std::string::npos) {
            return true;
        }
        for (const Instruction& instruction : item.reading.instructions) {
            std::erase(unordered, instruction.piece);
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
    std::map<std::pair<std::optional<PlayerKey>, PieceKey>, const Instruction*> latest;
    for (const InboxItem& item : inbox.items) {
        if (item.submission.mail.written) {
            continue;
        }
        for (const Instruction& later : item.reading.instructions) {
            const Instruction* earlier = std::exchange(latest[{later.from, later.piece}], &later);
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

    InboxItem sort(Submission submission) {
        InboxItem item{std::move(submission)};
        const Submission& arrived = item.submission;
        const Decision on_whole = decisions_.about(arrived.id);
        const std::vector<Player> candidates =
            arrived.carrier == Carrier::umpire ? std::vector<Player>{} : players_behind(arrived, phase_);
        name_sender(item, candidates, on_whole.as);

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
        std::ranges::stable_sort(item.reading.instructions, {}, [&](const Instruction& instruction) {
            return arrived.carrier == Carrier::mail ? 0 : instruction.where.line;
        });
        if (item.sender) {
            remember(item);
        }
        return item;
    }

private:
    /// Only a sender's last order for a formation can be added to.
    void remember(const InboxItem& item) {
        std::vector<Instruction>& earlier = earlier_[*item.sender];
        for (const Instruction& instruction : item.reading.instructions) {
            if (Instruction* last = find_by(earlier, &Instruction::piece, instruction.piece)) {
                *last = instruction;
            } else {
                earlier.push_back(instruction);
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

    void name_sender(InboxItem& item, const std::vector<Player>& candidates, const std::string& as) const {
        const std::vector<Player> players = phase_.players();
        const Player* player = find_by(players, &Player::key, PlayerKey{as});
        player = player == nullptr && candidates.size() == 1 ? candidates.data() : player;
        const bool his_own = item.submission.carrier == Carrier::signed_text && player == nullptr &&
                             contains(std::array{"umpire", "the-umpire"}, slug(item.submission.mail.from));
        if (item.submission.carrier == Carrier::umpire || as == the_umpire || his_own) {
            item.sender = Audience::umpire();
            item.sender_name = "the umpire";
        } else if (player != nullptr) {
            item.sender = Audience::of(*player);
            item.sender_name = player->name;
        } else {
            item.sender_name = item.submission.mail.from.empty() ? "an unknown sender" : item.submission.mail.from;
        }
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
        item.reading = std::move(opened.reading);
        for (const OrderProblem& problem : problems) {
            // A text may be edited, and its other problems then keep their decisions.
            const std::string& home =
                item.submission.carrier == Carrier::mail ? item.submission.id : item.submission.where.file;
            add_problem(item, {.id = fingerprint(home + "\n" + problem.words),
                               .where = {item.submission.where.file, problem.line},
                               .what = problem,
                               .can_be_taken = !problem.guess.empty()});
        }
    }

    void hold(InboxItem& item, const std::string& cause, bool can_be_taken) {
        const Location where{item.submission.where.file, std::max(item.submission.where.line, 1)};
        add_problem(item,
                    {.id = item.submission.id, .where = where, .what = {.cause = cause}, .can_be_taken = can_be_taken});
    }

    void add_problem(InboxItem& item, InboxProblem problem) {
        if (find_by(item.problems, &InboxProblem::id, problem.id) != nullptr) {
            return;
        }
        const Decision decision = decisions_.about(problem.id);
        problem.number = decisions_.number_of(problem.id);
        problem.decided =
            decision.decided == Decided::taken && !problem.can_be_taken ? Decided::open : decision.decided;
        if (problem.decided == Decided::taken) {
            take_in({problem.what.guess}, problem.where, item);
        } else if (problem.decided == Decided::retyped && item.sender) {
            Reading retyped = read_retyped(decision.text, view_of(*item.sender),
                                           {item.submission.mail.subject, earlier_[*item.sender]});
            if (retyped.problems.empty()) {
                take_in(std::move(retyped), problem.where, item);
            } else { // The campaign has been changed since.
                problem.what.cause = "it was retyped as " + problem_text(retyped.problems.front());
                problem.decided = Decided::open;
            }
        }
        item.problems.push_back(std::move(problem));
    }

    const View& view_of(const Audience& sender) {
        if (!views_.contains(sender)) {
            views_.emplace(sender, phase_.view(sender));
        }
        return views_.at(sender);
    }

    const OrderPhase& phase_;
    Decisions& decisions_;
    std::map<Audience, View> views_;
    std::map<Audience, std::vector<Instruction>> earlier_;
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

Inbox sort_inbox(const OrderPhase& phase, Decisions& decisions, Diagnostics& diagnostics) {
    Sorter sorter(phase, decisions);
    Inbox inbox;
    for (Submission& submission :
         with_forwarded_mails(submissions_for_day(phase.folder(), phase.day(), diagnostics), phase, decisions)) {
        inbox.items.push_back(sorter.sort(std::move(submission)));
    }
    for (auto item = inbox.items.begin(); item != inbox.items.end(); ++item) {
        for (InboxProblem& problem : item->problems) {
            problem.answered = problem.is_open() && item->sender &&
                               is_answered(problem, *item->sender, {item + 1, inbox.items.end()}, decisions);
        }
    }
    warn_of_disagreements(inbox, diagnostics);
    return inbox;
}

} // namespace vedette
