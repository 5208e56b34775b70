#include "pipeline/app/player_session.hpp"

#include "limits/limits.hpp"
#include "pipeline/app/access.hpp"
#include "pipeline/app/recorded_day.hpp"
#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/reports/map/drawn_map.hpp"
#include "pipeline/stages/render/backdrops.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

Audience audience_among(const std::vector<Player>& players, const PlayerKey& key) {
    const Player* player = find_by(players, &Player::key, key);
    if (player == nullptr) {
        throw Failure("You have no command in this campaign on that day.");
    }
    return Audience::of(*player);
}

/// A mistake in the umpire's files may name anything, so a player is not shown it.
template <class Work>
auto without_the_umpires_mistakes(const Work& work) {
    try {
        return work();
    } catch (const BadInput&) {
        throw Failure("The campaign cannot be read just now. Ask the umpire to check it.");
    }
}

} // namespace

View PlayerSession::view(std::optional<int> day) const {
    return without_the_umpires_mistakes([&] {
        Turn turn(workspace_, Need::read);
        const RecordedDay recorded = day_asked_for(turn.history(), day);
        // One who has left the game sees none of it.
        audience_among(day_asked_for(turn.history(), {}).view(Audience::umpire()).players, player_);
        return view_allowed(turn.history(), recorded,
                            audience_among(recorded.view(Audience::umpire()).players, player_));
    });
}

DrawnMap PlayerSession::map(std::optional<int> day) const {
    return without_the_umpires_mistakes(
        [&] { return draw_map(view(day), MapPainter(backdrops_in(workspace_.folder()))); });
}

TrialReading PlayerSession::read(std::string_view text) const {
    if (text.size() > limit::orders_bytes) {
        throw Failure("That is too long to be orders.");
    }
    ReadingContext context;
    const View known = without_the_umpires_mistakes([&] {
        Diagnostics for_the_umpire;
        const OrderPhase phase = Turn(workspace_, Need::read).order_phase(for_the_umpire);
        context.vocabulary = phase.vocabulary();
        return phase.view(audience_among(phase.players(), player_));
    });
    const Reading reading = read_orders(text, known, context);
    TrialReading trial;
    for (const Instruction& each : reading.instructions) {
        trial.understood.push_back(fmt::format("{}: {}", known.name_of(each.piece), describe_instruction(each, known)));
    }
    for (const SideCall& each : reading.side_calls) {
        trial.understood.push_back("Your side: " + side_call_text(each, known, &Map::reference));
    }
    for (const Requisition& each : reading.requisitions) {
        trial.understood.push_back("Send " + describe_requisition(each, known));
    }
    for (const Letter& each : reading.letters) {
        trial.understood.push_back(fmt::format("Letter to {}: \"{}\"", known.player(each.to)->name, each.text));
    }
    for (const OrderProblem& problem : reading.problems) {
        trial.problems.push_back(with_guess(problem_text(problem), guess_text(problem, known)));
    }
    std::ranges::transform(reading.passed_over, std::back_inserter(trial.passed_over), &Remark::text);
    return trial;
}

} // namespace vedette::app
