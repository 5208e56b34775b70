#pragma once

#include "pipeline/app/formula_trial.hpp"
#include "pipeline/app/ready_rules.hpp"
#include "pipeline/app/rules.hpp"

namespace vedette {

/// Nothing, if he has none.
void say_house_rules(const std::vector<app::RuleInEnglish>& rules);
/// Each value stands first on its line, after its subject's name if several may have been asked.
void say_trial(const app::FormulaTrial& trial, bool names_subjects);
void say_ready_rules(const std::vector<app::ReadyRule>& ready);

} // namespace vedette
