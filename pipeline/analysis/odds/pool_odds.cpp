#include "pipeline/analysis/odds/pool_odds.hpp"

#include "pipeline/analysis/odds/spread.hpp"
#include "pipeline/rules/combat/combat.hpp"
#include "pipeline/rules/combat/pool/fight.hpp"
#include "pipeline/rules/combat/pool/settings.hpp"
#include "pipeline/support/lists.hpp"

#include <numeric>

namespace vedette {
namespace {

int troop_strength(const Force& force) {
    int strength = 0;
    for (const Combatant& member : force) {
        strength += member.kind == PieceKind::headquarters ? 0 : strength_of(member.units);
    }
    return strength;
}

bool has_commander(const Force& force) {
    return find_by(force, &Combatant::kind, PieceKind::headquarters) != nullptr;
}

bool any_lost(const std::vector<HazardRoll>& rolls) {
    return std::ranges::any_of(rolls, &HazardRoll::lost);
}

/// What no hits, one hit, two hits and so on of one kind would cost a force.
struct Toll {
    std::vector<int> figures{0};
    std::vector<int> strength{0};
};

Toll toll_of(Force force, const FaceEffect& effect, int most) {
    const int before = troop_strength(force);
    Toll toll;
    for (int hits = 1; hits <= most; ++hits) {
        toll.figures.push_back(toll.figures.back() + (take_hit(force, effect) ? 1 : 0));
        toll.strength.push_back(before - troop_strength(force));
    }
    return toll;
}

/// The chance that so many hazards cost a force a commander, found by trying every roll on the rules themselves.
double risk_from(const Force& force, int hazards, bool beaten, const Settings& settings) {
    const bool is_one_throw = settings.get(setting::hazard) == HazardRule::two_dice;
    constexpr int throws = HitTable::faces * HitTable::faces;
    std::vector<std::pair<Force, double>> standing{{force, 1.0}};
    for (int left = is_one_throw ? std::min(hazards, 1) : hazards; left > 0; --left) {
        std::vector<std::pair<Force, double>> next;
        for (const auto& [before, chance] : standing) {
            for (int both = 0; both < throws; ++both) {
                Force after = before;
                int digits = both;
                const DieSource die = [&] {
                    return std::exchange(digits, digits / HitTable::faces) % HitTable::faces + 1;
                };
                if (!any_lost(roll_hazards(after, 1, beaten, settings, die))) {
                    auto* same = find_by(next, &std::pair<Force, double>::first, after);
                    (same != nullptr ? *same : next.emplace_back(after, 0.0)).second += chance / throws;
                }
            }
        }
        standing = std::move(next);
    }
    return std::accumulate(standing.begin(), standing.end(), 1.0,
                           [](double risk, const auto& safe) { return risk - safe.second; });
}

/// One side's prospects. "We" are that side.
class Reckoner {
public:
    Reckoner(const Force& ours, const Force& theirs, int our_dice, int their_dice, const Settings& settings)
        : ours_(ours), theirs_(theirs), our_dice_(our_dice), their_dice_(their_dice), settings_(settings),
          table_(settings) {}

    Prospects prospects() const {
        Prospects prospects{.dice = our_dice_};
        prospects.wins = chance_where(lead(false), [](int figures) { return figures > 0; });
        prospects.losses = spread_of(by_arms([&](const FaceEffect& effect) {
                                         return FaceGroup{.for_theirs = toll_of(ours_, effect, their_dice_).strength};
                                     }),
                                     our_dice_, their_dice_);
        if (has_commander(ours_)) {
            prospects.loses_commander = risk();
        }
        return prospects;
    }

    double draw() const {
        return chance_where(lead(false), [](int figures) { return figures == 0; });
    }

private:
    static double chance_where(const Spread& spread, bool (*holds)(int)) {
        return std::accumulate(spread.begin(), spread.end(), 0.0, [&](double sum, const auto& each) {
            return sum + (holds(each.first) ? each.second : 0);
        });
    }

    /// Faces that hit the same arm share one limit, and so are reckoned together.
    std::vector<FaceGroup> by_arms(const std::function<FaceGroup(const FaceEffect&)>& score,
                                   bool spared = false) const {
        std::map<std::vector<Arm>, FaceGroup> groups;
        for (int face = 1; face <= HitTable::faces; ++face) {
            const FaceEffect& effect = table_[face];
            FaceGroup& group =
                groups.contains(effect.arms) ? groups.at(effect.arms) : groups[effect.arms] = score(effect);
            group.must_cancel_theirs.push_back(spared && effect.hazards);
        }
        std::vector<FaceGroup> all;
        std::ranges::transform(groups, std::back_inserter(all), [](const auto& each) { return each.second; });
        return all;
    }

    /// By how many figures we win. If `spared`, only of the throws that put no commander of ours at hazard.
    Spread lead(bool spared) const {
        return spread_of(by_arms(
                             [&](const FaceEffect& effect) {
                                 std::vector<int> against = toll_of(ours_, effect, their_dice_).figures;
                                 std::ranges::transform(against, against.begin(), std::negate());
                                 return FaceGroup{toll_of(theirs_, effect, our_dice_).figures, against};
                             },
                             spared),
                         our_dice_, their_dice_);
    }

    double risk() const {
        Force commanders = ours_;
        std::erase_if(commanders, [](const Combatant& each) { return each.kind != PieceKind::headquarters; });
        std::vector<FaceGroup> groups(2);
        groups.front().for_theirs.resize(static_cast<std::size_t>(their_dice_) + 1);
        std::iota(groups.front().for_theirs.begin(), groups.front().for_theirs.end(), 0);
        for (int face = 1; face <= HitTable::faces; ++face) {
            (table_[face].hazards ? groups.front() : groups.back()).must_cancel_theirs.push_back(false);
        }
        double risk = 0;
        for (const auto& [hazards, chance] : spread_of(groups, our_dice_, their_dice_)) {
            risk += chance * risk_from(commanders, hazards, false, settings_);
        }
        // Only a single throw for his life depends on who won.
        const double if_beaten = risk_from(commanders, 1, true, settings_) - risk_from(commanders, 1, false, settings_);
        if (if_beaten > 0) {
            const auto is_defeat = [](int figures) { return figures < 0; };
            risk += if_beaten * (chance_where(lead(false), is_defeat) - chance_where(lead(true), is_defeat));
        }
        return risk;
    }

    const Force& ours_;
    const Force& theirs_;
    int our_dice_;
    int their_dice_;
    const Settings& settings_;
    HitTable table_;
};

void count_game(const Battle& fought, std::size_t which, double share, Prospects& prospects) {
    const SideKey& side = fought.pools.at(which).side;
    int lost = 0;
    for (const Combatant& member : force_of(fought, side)) {
        lost += member.kind == PieceKind::headquarters ? 0 : fought.losses(member);
    }
    prospects.wins += fought.result->winner == side ? share : 0;
    prospects.losses[lost] += share;
    prospects.dice = fought.pools.at(which).dice();
    if (has_commander(force_of(fought, side))) {
        prospects.loses_commander =
            prospects.loses_commander.value_or(0) + (any_lost(fought.result->throws.at(1 - which).hazards) ? share : 0);
    }
}

Odds sampled_odds(Battle battle, const Settings& settings, int games) {
    Odds odds{.games = games};
    Dice dice("odds", 0, "dice pools");
    for (int game = 0; game < games; ++game) {
        battle.result = fight_with_dice(battle, settings, {}, dice);
        count_game(battle, 0, 1.0 / games, odds.attacker);
        count_game(battle, 1, 1.0 / games, odds.defender);
        odds.draw += battle.result->winner ? 0 : 1.0 / games;
    }
    return odds;
}

} // namespace

Battle battle_between(const Matching& matching, const Settings& settings) {
    Battle battle{.attacker = matching.attackers.front().key,
                  .defender = matching.defenders.front().key,
                  .over_river = matching.river,
                  .combatants = matching.attackers};
    battle.combatants.insert(battle.combatants.end(), matching.defenders.begin(), matching.defenders.end());
    prepare_battle(battle, CombatPart::dice_pool, settings);
    return battle;
}

Odds dice_pool_odds(const Matching& matching, const Settings& settings, const Sampling& sampling) {
    const Battle battle = battle_between(matching, settings);
    const int attacking = battle.pools.front().dice();
    const int defending = battle.pools.back().dice();
    if (std::max(attacking, defending) > most_dice_worked_out) {
        return sampled_odds(battle, settings, sampling.games);
    }
    const Reckoner attacker(matching.attackers, matching.defenders, attacking, defending, settings);
    const Reckoner defender(matching.defenders, matching.attackers, defending, attacking, settings);
    return {attacker.prospects(), defender.prospects(), attacker.draw()};
}

} // namespace vedette
