#pragma once

#include "pipeline/import/readers/spreadsheet.hpp"

#include <array>
#include <set>

namespace vedette::intake {

/// A corps's side, army and name, folded.
using CorpsKey = std::array<std::string, 3>;

/// A row, with what it takes from those above it.
struct ArmyRow {
    Record cells;
    std::string side;
    std::string army;
    std::string corps;
    std::string division;
    /// It is the first of its corps.
    bool opens_corps = false;
    /// The next row of its corps has a general and a place of its own.
    bool is_followed_by_general = false;

    CorpsKey corps_key() const;
};

/// Gives each row its side, army, corps and division, and each corps a name that no other side has.
std::vector<ArmyRow> placed_rows(const std::vector<Record>& records, Diagnostics& diagnostics);

/// The corps whose divisions start in different places.
std::set<CorpsKey> scattered_corps(const std::vector<ArmyRow>& rows);

} // namespace vedette::intake
