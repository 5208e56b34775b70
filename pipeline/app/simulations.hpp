#pragma once

#include "pipeline/analysis/simulate/findings.hpp"
#include "pipeline/app/listener.hpp"
#include "pipeline/app/workspace.hpp"
#include "pipeline/model/stand_in.hpp"
#include "pipeline/model/theatre.hpp"
#include "pipeline/settings/settings.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette::app {

struct SimulationRequest {
    struct Temper {
        /// Every side, unless one is named.
        std::optional<std::string> side;
        Temperament temperament = Temperament::steady;
    };

    /// A setting, and a value to try against the one in force, or two to compare.
    struct Comparison {
        std::string setting;
        std::optional<std::string> first;
        std::string second;
        std::optional<std::string> side;
    };

    int games = 200;
    /// A game that is undecided after so many days is given up.
    std::optional<int> days;
    bool from_start = false;
    std::vector<Temper> tempers;
    std::optional<Comparison> comparison;
    /// Where the maps of battlefields go. Without it, none is drawn.
    std::optional<Path> out;
};

/// One set of games.
struct Simulation {
    /// The setting that is being compared, with its value here.
    std::optional<Assignment> trying;
    /// "supply.range at 5 for the French side"; empty if nothing is being compared.
    std::string what_is_tried;
    Findings findings;
    /// With the share of games that had a battle there, the likeliest first.
    std::vector<std::pair<Place, double>> battlefields;
    std::optional<Path> heat_map;
};

struct Simulations {
    std::shared_ptr<const Theatre> theatre;
    int games = 0;
    /// Nothing is the start.
    std::optional<int> from_day;
    std::map<SideKey, Temperament> temperaments;
    /// One, or two that had the same dice.
    std::vector<Simulation> runs;
    /// From the first run to the second.
    std::map<SideKey, Shift> shifts;
    bool every_game_was_the_same = false;
    /// What is compared is one of the umpire's own numbers, and no setting.
    bool tries_a_number = false;
};

/// Plays the rest of the campaign many times between stand-ins, and changes nothing.
Simulations simulate_campaign(Workspace& workspace, const SimulationRequest& request, const Listener& listener = {},
                              const Job& job = {});

} // namespace vedette::app
