#include "pipeline/reports/battle/replay.hpp"

#include "pipeline/rules/combat/brigade/scenario.hpp"

namespace vedette::story {

Replay::Replay(const Cast& cast, int moves) {
    for (const Stand& stand : cast.log().stands) {
        Standing& standing = stands_.emplace_back(Standing{stand.at});
        if (stand.unit) {
            standing.casualties = brigade::marker_of(cast.unit(stand.number));
            standing.morale = cast.unit(stand.number).morale;
        }
    }
    for (const GameMove& move : std::span(cast.log().moves).first(static_cast<std::size_t>(moves))) {
        for (const Act& act : move.acts) {
            follow(act);
        }
    }
}

void Replay::follow(const Act& act) {
    Standing& who = stands_.at(static_cast<std::size_t>(act.who - 1));
    if (act.to) {
        who.at = *act.to;
    }
    if (act.to || act.deed == Deed::leaves_square || act.deed == Deed::forms_square) {
        who.in_square = act.deed == Deed::forms_square && act.upshot == Upshot::succeeds;
    }
    if (act.deed == Deed::casualty) {
        ++who.casualties;
    } else if (act.deed == Deed::rallies && act.upshot == Upshot::succeeds) {
        who.morale = Morale::formed;
    } else if (act.upshot == Upshot::shaken || act.upshot == Upshot::routs) {
        who.morale = act.upshot == Upshot::shaken ? Morale::shaken : Morale::routed;
    }
}

const std::vector<Tenure>& tenures_after(const GameLog& log, int moves) {
    return moves == 0 ? log.objectives : log.moves.at(static_cast<std::size_t>(moves - 1)).objectives;
}

Spot entry_of(const Cast& cast, int general) {
    const Table& table = cast.log().table;
    const Spot goal = table.objectives.at(static_cast<std::size_t>(cast.stand(general).objective - 1)).at;
    const Spot start = cast.stand(general).at;
    Spot at = start;
    for (int marched = 1; !brigade::on_table(table, at); ++marched) {
        at = brigade::towards(start, goal, marched);
    }
    return at;
}

} // namespace vedette::story
