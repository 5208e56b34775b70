#include "pipeline/stages/orders/settling.hpp"

#include "pipeline/support/cures.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/view/audience_names.hpp"

#include <fmt/core.h>

namespace vedette {

void settle(int number, Decision decision, const Inbox& inbox, const OrderPhase& phase, Decisions& decisions) {
    const InboxItem* item = inbox.item_with_problem(number);
    if (item == nullptr) {
        throw Failure(fmt::format("there is no problem {} in the orders for day {}.", number, phase.day()));
    }
    const InboxProblem& problem = *find_by(item->problems, &InboxProblem::number, number);
    std::optional<Audience> sender = item->sender;
    if (decision.as.empty() || !problem.is_held_mail()) {
        decision.as = decisions.about(problem.id).as;
    } else if (slug(decision.as) == "umpire") {
        sender = Audience::umpire();
        decision.as = the_umpire;
    } else {
        sender = Audience::of(player_called(decision.as, phase.players()));
        decision.as = sender->player->text;
    }

    if (decision.decided == Decided::taken && !problem.can_be_taken) {
        throw Failure(fmt::format("problem {} cannot be taken as it stands, since it cannot be read. Retype it, ignore "
                                  "it, or query its sender.",
                                  number));
    }
    if (decision.decided == Decided::queried && (!sender || !sender->player)) {
        throw Failure(fmt::format("problem {} is not from a player, so there is nobody to query.", number));
    }
    if (decision.decided != Decided::ignored && !sender) {
        throw Failure(fmt::format("problem {} is from nobody known. Say whose it is.", number), {Cure::name_sender});
    }
    if (decision.decided == Decided::retyped) {
        const Reading reading = read_retyped(decision.text, phase.view(*sender), {item->submission.mail.subject});
        if (!reading.problems.empty()) {
            throw Failure(problem_text(reading.problems.front()));
        }
    }
    for (const InboxItem& other : inbox.items) {
        decision.text +=
            decision.decided == Decided::queried && other.sender == sender ? other.submission.id + " " : "";
    }
    decisions.decide(problem.id, decision);
}

} // namespace vedette
