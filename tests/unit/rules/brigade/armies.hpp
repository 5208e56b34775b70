#pragma once

#include "pipeline/rules/combat/brigade/trials.hpp"

#include <algorithm>

/// Armies and sums for the tests and the benchmark of the brigade game.
namespace vedette::armies {

/// How an army differs from the standard one of 1813.
struct Muster {
    int corps = 3;
    /// One class for every brigade.
    std::optional<Rating> quality;
    int casualties = 0;
    bool chief = true;
    /// Each brigade's men, in per cent of the standard.
    int size = 100;
    /// How many times over each corps has its six brigades.
    int divisions = 1;
};

/// Four infantry brigades (CA, CB, CB and CC), a cavalry brigade and a battery.
inline Combatant corps_of(const std::string& side, int number, const Muster& muster = {}) {
    const std::string name = std::to_string(number) + " " + side + " Corps";
    Combatant corps{{.key = {name}, .name = name, .side = {side}}};
    const auto add = [&](const std::string& called, Unit unit) {
        unit.full = (unit.arm == Arm::infantry ? 40 : 10) * muster.size;
        unit.quality = muster.quality.value_or(unit.quality);
        unit.casualties = muster.casualties;
        for (int division = 0; division < muster.divisions; ++division) {
            unit.name = called + std::string(static_cast<std::size_t>(division), '+');
            unit.key = {name + "/" + unit.name};
            corps.units.push_back(unit);
        }
    };
    const auto infantry = [&](int nth) { return std::to_string(4 * (number - 1) + nth) + " Infantry Brigade"; };
    add(infantry(1), {.quality = Rating::a});
    add(infantry(2), {});
    add(infantry(3), {.fire = Rating::c});
    add(infantry(4), {.quality = Rating::c, .fire = Rating::c, .skirmish = Rating::c});
    add(std::to_string(number) + " Cavalry Brigade",
        {.arm = Arm::cavalry, .type = number % 2 == 0 ? UnitType::heavy : UnitType::light});
    add("Artillery", {.arm = Arm::artillery, .type = UnitType::field, .pounds = number == 1 ? 12 : 9});
    return corps;
}

inline std::vector<Combatant> army_of(const std::string& side, const Muster& muster = {}) {
    std::vector<Combatant> army;
    for (int number = 1; number <= muster.corps; ++number) {
        army.push_back(corps_of(side, number, muster));
    }
    if (muster.chief) {
        const std::string name = side + " Marshal";
        army.push_back({{.key = {name}, .name = name, .kind = PieceKind::headquarters, .side = {side}}, Grade::gifted});
    }
    return army;
}

inline brigade::Trial trial_of(const Muster& attacking = {}, const Muster& defending = {}, bool river = false) {
    return brigade::trial_between(army_of("French", attacking), army_of("Prussian", defending), river);
}

/// One formation with no CinC: so many men of one arm, shared among so many brigades.
inline std::vector<Combatant> force_of(const std::string& side, int men, Arm arm = Arm::infantry, int brigades = 1) {
    Combatant force{{.key = {side}, .name = side, .side = {side}}};
    for (int number = 1; number <= brigades; ++number) {
        const std::string name = side + " " + std::to_string(number);
        force.units.push_back({.key = {name}, .name = name, .arm = arm, .full = men / brigades});
    }
    return {force};
}

/// 4,000 men: 2,000 infantry, 1,000 cavalry and 1,000 gunners.
inline std::vector<Combatant> all_arms(const std::string& side) {
    std::vector<Combatant> force = force_of(side, 2000);
    force[0].units.push_back({.key = {side + " horse"}, .name = "Horse", .arm = Arm::cavalry, .full = 1000});
    force[0].units.push_back({.key = {side + " guns"}, .name = "Guns", .arm = Arm::artillery, .full = 1000});
    return force;
}

/// So many infantry, in so many brigades, attack so many.
inline brigade::Trial meeting(int attacking, int their_brigades, int defending, int brigades) {
    return brigade::trial_between(force_of("French", attacking, Arm::infantry, their_brigades),
                                  force_of("Prussian", defending, Arm::infantry, brigades), false);
}

struct Figures {
    /// In per cent, by camp.
    std::array<double, 2> wins{};
    /// In men.
    std::array<int, 2> median_loss{};
    double winners_mean_loss = 0;
    double losers_mean_loss = 0;
};

inline Figures figures_for(const brigade::Trial& trial, int games, const Settings& settings = {}) {
    std::vector<brigade::Sample> samples =
        brigade::sample_games(brigade::set_out(trial.battle, trial.map, settings), games, "figures");
    Figures figures;
    const auto decided = std::ranges::count_if(samples, [](const auto& each) { return each.winner.has_value(); });
    for (const brigade::Sample& sample : samples) {
        if (sample.winner) {
            figures.wins.at(*sample.winner) += 100.0 / games;
            figures.winners_mean_loss += sample.losses.at(*sample.winner) / static_cast<double>(decided);
            figures.losers_mean_loss += sample.losses.at(brigade::other(*sample.winner)) / static_cast<double>(decided);
        }
    }
    for (const brigade::Camp camp : {brigade::attackers, brigade::defenders}) {
        std::ranges::sort(samples, {}, [&](const brigade::Sample& each) { return each.losses.at(camp); });
        figures.median_loss.at(camp) = samples.at(samples.size() / 2).losses.at(camp);
    }
    return figures;
}

} // namespace vedette::armies
