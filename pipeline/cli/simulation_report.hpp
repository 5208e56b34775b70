#pragma once

#include "pipeline/analysis/simulate/findings.hpp"
#include "pipeline/analysis/simulate/simulate.hpp"
#include "pipeline/cli/json.hpp"
#include "pipeline/support/files.hpp"

namespace vedette {

/// An experiment and what came of it.
struct Simulation {
    Experiment experiment;
    /// The setting that is being compared, with its value here.
    std::optional<Assignment> trying;
    std::vector<Playout> playouts;
    Findings findings;
    std::optional<Path> heat_map;

    /// "supply.range at 5", "supply.range at 5 for the French side"; empty if nothing is being compared.
    std::string what_is_tried() const;
};

/// One, or two side by side.
void tell_simulations(const std::vector<Simulation>& simulations);
Json simulations_json(const std::vector<Simulation>& simulations);

} // namespace vedette
