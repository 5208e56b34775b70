#pragma once

#include "pipeline/app/formula_trial.hpp"
#include "pipeline/app/ready_rules.hpp"
#include "pipeline/app/rules.hpp"

namespace vedette::app {

// Scripts rely on these keys: docs/scripting.md.

std::string json_of(const RulesInForce& rules);
std::string json_of(const FormulaTrial& trial);
std::string json_of(const std::vector<ReadyRule>& ready);

} // namespace vedette::app
