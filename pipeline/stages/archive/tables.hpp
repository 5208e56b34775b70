#pragma once

#include "pipeline/stages/series/annals.hpp"

namespace vedette {

/// battles.csv, losses.csv and positions.csv, by name; and under house rules, numbers.csv and news.csv.
std::map<std::string, std::string> tables_of(const std::vector<Annals>& phases);

} // namespace vedette
