#include "pipeline/reports/battle/incidents.hpp"

#include "pipeline/reports/battle/replay.hpp"
#include "pipeline/rules/combat/brigade/ground.hpp"

#include <algorithm>

namespace vedette::story {
namespace {

/// Gathers the acts of a log into incidents.
class Witness {
public:
    explicit Witness(const Cast& cast) : cast_(&cast), table_(cast, 0) {}

    void watch(const GameMove& move) {
        move_ = move.number;
        charges_.clear();
        for (const Act& act : move.acts) {
            note(act);
            table_.follow(act);
            previous_ = act;
        }
    }

    std::vector<Incident> take() { return std::move(incidents_); }

private:
    Incident& begin(Deed deed, int actor, int target) {
        const Spot at = table_[target != 0 ? target : actor].at;
        return incidents_.emplace_back(Incident{move_, cast_->objective_nearest(at), deed, actor, target,
                                                brigade::ground_at(cast_->log().table, at)});
    }

    void begin_melee(const Act& act) {
        const auto charge = std::find_if(charges_.rbegin(), charges_.rend(), [&](const Act& each) {
            return std::minmax(each.who, each.whom) == std::minmax(act.who, act.whom);
        });
        if (charge == charges_.rend()) {
            throw BrokenInvariant("the log of " + cast_->battle().id.text + " has a melee without a charge");
        }
        Incident& melee = begin(Deed::melee, charge->who, charge->whom);
        melee.upshot = act.upshot;
        if (charge->who != act.who && act.upshot != Upshot::level) {
            melee.upshot = act.upshot == Upshot::succeeds ? Upshot::fails : Upshot::succeeds;
        }
        melee.countercharge = charge->deed == Deed::countercharges;
        melee.caught = cast_->unit(charge->who).arm == Arm::cavalry && cast_->unit(charge->whom).arm == Arm::infantry;
    }

    void note_casualty(const Act& act) {
        // A hit follows its shot, or the die that confirmed it. Other casualties belong to the fight that is going on.
        if (previous_.deed >= Deed::long_range && previous_.deed <= Deed::confirms) {
            begin(last_shot_, act.whom, act.who);
        }
        incidents_.back().casualties.push_back(act.who);
    }

    void note_morale(const Act& act) {
        if (previous_.deed == Deed::charges) {
            if (act.upshot == Upshot::succeeds || act.upshot == Upshot::disordered) {
                return;
            }
            begin(Deed::morale, act.whom, act.who);
        }
        const bool by_panic = !cast_->view().at_war(cast_->side(act.who), cast_->side(act.whom));
        incidents_.back().fates.push_back({act.who, act.upshot, by_panic, act.deed == Deed::breaks});
    }

    void note(const Act& act) {
        const bool succeeds = act.upshot == Upshot::succeeds;
        switch (act.deed) {
        case Deed::long_range:
        case Deed::short_range:
        case Deed::skirmishes:
        case Deed::volleys: last_shot_ = act.deed; break;
        case Deed::charges:
        case Deed::countercharges: charges_.push_back(act); break;
        case Deed::melee: begin_melee(act); break;
        case Deed::casualty: note_casualty(act); break;
        case Deed::morale:
        case Deed::breaks: note_morale(act); break;
        case Deed::presses_on: incidents_.back().stopped_charge = !succeeds; break;
        case Deed::overruns: begin(act.deed, act.who, act.whom); break;
        case Deed::takes_shelter: begin(act.deed, charges_.back().who, act.who); break;
        case Deed::forms_square:
            if (succeeds) {
                begin(act.deed, act.whom, act.who);
            }
            break;
        case Deed::rallies:
            if (succeeds && table_[act.who].morale == Morale::routed) {
                begin(act.deed, act.who, 0);
            }
            break;
        case Deed::arrives:
            if (!cast_->is_chief(act.who)) {
                begin(act.deed, act.who, 0).objective = static_cast<std::size_t>(cast_->stand(act.who).objective - 1);
            }
            break;
        case Deed::commits:
        case Deed::turns_to: begin(act.deed, act.who, 0).objective = static_cast<std::size_t>(act.objective - 1); break;
        case Deed::orders:
        case Deed::chits:
        case Deed::takes_over:
        case Deed::moves:
        case Deed::falls_back:
        case Deed::leaves_table:
        case Deed::confirms:
        case Deed::leaves_square:
        case Deed::stack_morale:
        case Deed::refills: break;
        }
    }

    const Cast* cast_;
    Replay table_;
    int move_ = 0;
    Act previous_;
    Deed last_shot_ = Deed::volleys;
    /// In this move.
    std::vector<Act> charges_;
    std::vector<Incident> incidents_;
};

} // namespace

int Incident::routs() const {
    return static_cast<int>(std::ranges::count(fates, Upshot::routs, &Fate::upshot));
}

int Incident::weight() const {
    int sum = static_cast<int>(casualties.size()) + 8 * routs() + (stopped_charge ? 5 : 0);
    for (const Fate& fate : fates) {
        sum += fate.upshot == Upshot::shaken ? 3 : 0;
        sum += fate.upshot == Upshot::retires ? 2 : 0;
    }
    const bool charge = deed == Deed::melee || deed == Deed::forms_square || deed == Deed::takes_shelter;
    return sum + (charge || deed == Deed::morale ? 4 : 0);
}

std::vector<Incident> incidents_of(const Cast& cast) {
    Witness witness(cast);
    for (const GameMove& move : cast.log().moves) {
        witness.watch(move);
    }
    return witness.take();
}

} // namespace vedette::story
