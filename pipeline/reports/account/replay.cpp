#include "pipeline/reports/account/replay.hpp"

#include "pipeline/rules/combat/brigade/scenario.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette::story {

Replay::Replay(const Battle& battle, const GameLog& log) : table_(&log.table) {
    for (const Stand& stand : log.stands) {
        Standing& standing = stands_.emplace_back(Standing{stand.at, OnTable::not_yet});
        due_.push_back(battle.combatant(stand.piece).arrives);
        if (stand.unit) {
            standing.casualties = brigade::marker_of(unit_of(battle, stand));
            standing.morale = unit_of(battle, stand).morale;
        }
    }
    begin_move(1);
}

void Replay::begin_move(int number) {
    move_ = number;
    for (std::size_t index = 0; index < stands_.size(); ++index) {
        see_if_on(index);
    }
}

void Replay::see_if_on(std::size_t index) {
    Standing& stand = stands_[index];
    if (stand.on_table != OnTable::left) {
        const bool is_on = due_[index] <= move_ && brigade::on_table(*table_, stand.at);
        stand.on_table = is_on ? OnTable::yes : OnTable::not_yet;
    }
}

void Replay::follow(const Act& act) {
    const auto index = static_cast<std::size_t>(act.who - 1);
    Standing& who = stands_.at(index);
    if (act.to) {
        who.at = *act.to;
        see_if_on(index);
    }
    if (act.to || act.deed == Deed::leaves_square || act.deed == Deed::forms_square) {
        who.in_square = act.deed == Deed::forms_square && act.upshot == Upshot::succeeds;
    }
    if (act.deed == Deed::casualty) {
        ++who.casualties;
    } else if (act.deed == Deed::leaves_table) {
        who.on_table = OnTable::left;
        who.morale = Morale::routed;
    } else if (act.deed == Deed::rallies && act.upshot == Upshot::succeeds) {
        who.morale = Morale::formed;
    } else if (act.upshot == Upshot::shaken || act.upshot == Upshot::routs) {
        who.morale = std::max(who.morale, act.upshot == Upshot::shaken ? Morale::shaken : Morale::routed);
    }
}

const Unit& unit_of(const Battle& battle, const Stand& stand) {
    const Unit* found = find_by(battle.combatant(stand.piece).units, &Unit::key, stand.unit.value());
    if (found == nullptr) {
        throw BrokenInvariant("the log of " + battle.id.text + " has a brigade that was not there");
    }
    return *found;
}

const std::vector<Tenure>& tenures_after(const GameLog& log, int moves) {
    return moves == 0 ? log.objectives : log.moves.at(static_cast<std::size_t>(moves - 1)).objectives;
}

} // namespace vedette::story
