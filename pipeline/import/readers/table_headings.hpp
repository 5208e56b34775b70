#pragma once

#include "pipeline/import/readers/spreadsheet.hpp"

// What the headings of a table of the umpire's can say.

namespace vedette::intake {

/// "2d6", "Roll (d6 + morale)", "Throw", "Card"
struct Throwing {
    /// Empty if the heading gives none.
    std::string formula;
    bool is_deck = false;
};

std::optional<Throwing> throwing_headed(const std::string& heading);

/// "Tell", "Attacker loses %", "Morale"
struct EffectColumn {
    std::string heading;
    house::Act act = house::Act::tell;
    std::string who;
    /// A number's name, whom a text is for, or what a loss is in. The last two may be empty.
    std::string detail;
    /// Those of its number.
    std::vector<std::string> words;
};

std::optional<EffectColumn> effect_headed(const std::string& heading, const OwnNumbers& numbers);

/// One column of a two-way table: "3:1", "April, October", "rain", "fatigue 0-2".
struct GridColumn {
    /// The fact or number that chooses it; empty for odds.
    std::string chosen_by;
    /// As a row's `on`.
    std::string on;
    /// Odds, in their lowest terms.
    long attackers = 0;
    long defenders = 0;
};

std::optional<GridColumn> grid_column_headed(const std::string& heading, const OwnNumbers& numbers);

/// As a row's `on`, from a cell such as "2 – 4", "≥9" or "3.0". Empty if it is none.
std::string throws_in(const std::string& cell);

} // namespace vedette::intake
