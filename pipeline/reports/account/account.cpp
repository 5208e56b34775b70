#include "pipeline/reports/account/account.hpp"

#include "pipeline/reports/account/ground_names.hpp"
#include "pipeline/rules/combat/brigade/ground.hpp"
#include "pipeline/support/lists.hpp"

#include <algorithm>
#include <map>

namespace vedette::story {
namespace {

/// How far back an attack is traced, and how far it must have come to be one.
constexpr int moves_of_approach = 3;
constexpr int least_advance = 3 * inch;

bool has_troops(const Part& part) {
    return part.who->kind != PieceKind::headquarters && part.brought > 0;
}

void muster_parts(Account& account, const Battle& battle) {
    for (const Combatant& each : battle.combatants) {
        const Camp camp = each.camp() == battle.attacking_side() ? attackers : defenders;
        const int lost = battle.losses(each);
        account.parts.push_back(
            {&each, camp, strength_of(each.units), lost, lost > 0 ? Share::fought : Share::unknown});
        account.brought.at(camp) += strength_of(each.units);
        account.lost.at(camp) += lost;
    }
}

/// Dice pools are thrown between the two that brought the battle on. Of a results table or a game on the tabletop only
/// the result is known, so two are sure to have met only if they were alone.
void judge_without_log(Account& account, const Battle& battle) {
    if (battle.part != CombatPart::dice_pool && std::ranges::count_if(account.parts, has_troops) != 2) {
        return;
    }
    const Part& attacker = account.part(battle.attacker);
    const Part& defender = account.part(battle.defender);
    account.engagements.push_back({.between = {attacker.who, defender.who}, .lost = {attacker.lost, defender.lost}});
    for (Part& part : account.parts) {
        if (battle.result && (battle.part == CombatPart::dice_pool || has_troops(part))) {
            part.share = Share::fought;
        }
    }
}

/// Works out the rest of an account from its incidents.
class LogReader {
public:
    LogReader(Account& account, const Battle& battle) : account_(account), battle_(battle), log_(*account.log) {
        for (const Stand& stand : log_.stands) {
            parts_.push_back(
                &account.parts.at(static_cast<std::size_t>(&battle.combatant(stand.piece) - battle.combatants.data())));
        }
    }

    void judge_shares() {
        for (Part& part : account_.parts) {
            part.share = part.who->arrives > std::ssize(log_.moves) ? Share::too_late : Share::idle;
        }
        for (const GameMove& move : log_.moves) {
            for (const Act& act : move.acts) {
                if (act.whom != 0 && (part_of(act.who).camp != part_of(act.whom).camp || act.deed == Deed::casualty)) {
                    part_of(act.who).share = part_of(act.whom).share = Share::fought;
                }
            }
        }
    }

    void divide_field(const Map& map) {
        for (std::size_t index = 0; index < log_.table.objectives.size(); ++index) {
            Sector& sector = account_.sectors.emplace_back(Sector{objective_name(map, log_.table, index)});
            sector.tenure = log_.objectives.empty() ? Tenure::nobody : log_.objectives.at(index);
            for (const GameMove& move : log_.moves) {
                if (move.objectives.at(index) != sector.tenure) {
                    sector.tenure = move.objectives.at(index);
                    sector.since = move.number;
                }
            }
        }
        for (const Incident& incident : account_.incidents) {
            Sector& sector = account_.sectors.at(incident.objective);
            charge_to(sector.lost, incident);
            if (is_between_enemies(incident)) {
                enter(sector.engagements, incident);
                enter(account_.engagements, incident);
            }
        }
        std::ranges::stable_sort(account_.engagements, std::greater{},
                                 [](const Engagement& each) { return each.lost[0] + each.lost[1]; });
    }

    void trace_attacks() {
        std::map<std::pair<const Part*, std::size_t>, std::vector<const Incident*>> blows;
        for (const Incident& incident : account_.incidents) {
            if (is_between_enemies(incident) && is_an_advance(incident)) {
                blows[{&part_of(incident.actor), incident.objective}].push_back(&incident);
            }
        }
        for (const auto& [whose, struck] : blows) {
            account_.attacks.push_back(attack_of(*whose.first, struck));
        }
        std::ranges::stable_sort(account_.attacks, std::greater{}, &Attack::weight);
    }

    void find_crisis() {
        std::map<int, int> weights;
        for (const Incident& incident : account_.incidents) {
            if (incident.move < std::ssize(log_.moves) && !incident.casualties.empty()) {
                weights[incident.move] += incident.weight();
            }
        }
        const auto most = std::ranges::max_element(weights, {}, [](const auto& each) { return each.second; });
        account_.crisis = most == weights.end() ? std::nullopt : std::optional(most->first);
    }

private:
    Part& part_of(int number) const { return *parts_.at(static_cast<std::size_t>(number - 1)); }

    /// Roundshot may hit a friend.
    bool is_between_enemies(const Incident& incident) const {
        return incident.target != 0 && part_of(incident.actor).camp != part_of(incident.target).camp;
    }

    Spot set_out_from(int number, int move) const {
        return brigade::kept_on(log_.table, account_.after(std::max(move - moves_of_approach, 0))[number].at, 0);
    }

    bool is_an_advance(const Incident& incident) const {
        const Arm arm = unit_of(battle_, log_.stands.at(static_cast<std::size_t>(incident.actor - 1))).arm;
        const int gained = brigade::gap(set_out_from(incident.actor, incident.move), incident.at) -
                           brigade::gap(incident.from, incident.at);
        return (arm == Arm::infantry || arm == Arm::cavalry) && gained >= least_advance;
    }

    Attack attack_of(const Part& part, const std::vector<const Incident*>& blows) const {
        Attack attack{.by = part.who,
                      .camp = part.camp,
                      .objective = blows.front()->objective,
                      .first_move = blows.front()->move,
                      .last_move = blows.back()->move};
        brigade::Middle from;
        brigade::Middle to;
        for (const Incident* blow : blows) {
            if (!contains(attack.brigades, blow->actor)) {
                attack.brigades.push_back(blow->actor);
                from.add(set_out_from(blow->actor, attack.first_move));
            }
            to.add(blow->at);
            attack.weight += blow->weight();
        }
        attack.from = from.spot();
        attack.to = to.spot();
        return attack;
    }

    void charge_to(Losses& lost, const Incident& incident) const {
        for (const Casualty& casualty : incident.casualties) {
            lost.at(part_of(casualty.who).camp) += casualty.men;
        }
    }

    void enter(std::vector<Engagement>& engagements, const Incident& incident) const {
        std::array<const Combatant*, 2> between{};
        for (const int number : {incident.actor, incident.target}) {
            between.at(part_of(number).camp) = part_of(number).who;
        }
        Engagement* engagement = find_by(engagements, &Engagement::between, between);
        if (engagement == nullptr) {
            engagement = &engagements.emplace_back(Engagement{between, incident.move});
        }
        engagement->last_move = incident.move;
        charge_to(engagement->lost, incident);
    }

    Account& account_;
    const Battle& battle_;
    const GameLog& log_;
    /// Each stand's.
    std::vector<Part*> parts_;
};

} // namespace

const Part& Account::part(const PieceKey& key) const {
    const auto found = std::ranges::find(parts, key, [](const Part& each) { return each.who->key; });
    if (found == parts.end()) {
        throw BrokenInvariant(key.text + " is not in the battle");
    }
    return *found;
}

const GameLog* log_of(const View& view, const Battle& battle) {
    if (!battle.result || battle.result->by != FoughtBy::computer) {
        return nullptr;
    }
    for (const BattleFought* fought : events_of<BattleFought>(view.events)) {
        if (fought->battle == battle.id && fought->log && !fought->log->moves.empty()) {
            return fought->log.get();
        }
    }
    return nullptr;
}

Battlefield field_of(const View& view, const Battle& battle) {
    return battlefield_of(view.map(), battle, view.settings, log_of(view, battle));
}

Account account_of(const View& view, const Battle& battle) {
    return account_of(view, battle, log_of(view, battle));
}

Account account_of(const View& view, const Battle& battle, const GameLog* log) {
    Account account{.place = battlefield_of(view.map(), battle, view.settings, log).place, .log = log};
    muster_parts(account, battle);
    if (log == nullptr || log->moves.empty()) {
        judge_without_log(account, battle);
    }
    if (log == nullptr) {
        return account;
    }
    Course course = course_of(battle, *log);
    account.incidents = std::move(course.incidents);
    account.tables = std::move(course.tables);
    LogReader reader(account, battle);
    reader.divide_field(view.map());
    if (log->moves.empty()) {
        return account;
    }
    reader.judge_shares();
    reader.trace_attacks();
    reader.find_crisis();
    return account;
}

} // namespace vedette::story
