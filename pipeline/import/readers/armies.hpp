#pragma once

#include "pipeline/import/readers/spreadsheet.hpp"
#include "pipeline/model/unit.hpp"

namespace vedette::intake {

/// How the campaign's rules count troops.
struct Reckoning {
    Measure measure = Measure::men;
    /// The casualties that destroy a unit; 0 for one to each figure or point.
    int steps = 10;
};

/// A `<side>` for each in an order of battle. A blank side, army or corps is that of the row above.
std::vector<xml::Node> sides_of(const std::vector<Record>& rows, Reckoning reckoning, Diagnostics& diagnostics);

/// Puts each player in his side, or else in the side of what he commands.
void seat_players(const std::vector<Record>& players, std::vector<xml::Node>& sides, Diagnostics& diagnostics);

/// The rows that an order of battle typed as a list stands for: "1 Infantry Brigade - CA FB SB" under a corps's name.
/// None, if it has no unit under a corps.
std::vector<Record> read_army_list(std::string_view text, const std::string& file, Diagnostics& diagnostics);

/// The arm that any word of the text stands for: "3rd Hussars" is cavalry.
std::optional<Arm> arm_meant(std::string_view text);

inline constexpr std::string_view headquarters_words = "headquarters|hq|cinc|chief";

} // namespace vedette::intake
