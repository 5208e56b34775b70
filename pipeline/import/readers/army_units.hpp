#pragma once

#include "pipeline/import/readers/spreadsheet.hpp"
#include "pipeline/model/unit.hpp"

#include <set>

namespace vedette::intake {

/// How the campaign's rules count troops.
struct Reckoning {
    Measure measure = Measure::men;
    /// The casualties that destroy a unit; 0 for one to each figure or point.
    int steps = 10;
};

/// Whether the row gives a number of men or guns.
bool counts_troops(const Record& row);

/// Makes units of the rows of an order of battle.
class UnitReader {
public:
    UnitReader(Reckoning reckoning, Diagnostics& diagnostics) : reckoning_(reckoning), diagnostics_(diagnostics) {}

    /// The row's own unit, and one for each other arm that it counts, such as a brigade's guns.
    std::vector<xml::Node> units_in(const Record& row);
    /// Says once what had to be assumed for many rows.
    void tell_assumptions();

private:
    struct Tally {
        long count = 0;
        Location first;

        void add(const Location& where) { first = count++ == 0 ? where : first; }
    };

    /// Either may be missing.
    struct Size {
        std::string strength;
        long guns = 0;
    };

    Arm arm_in(const Record& row);
    Size size_in(const Record& row, Arm arm);
    long guns_in(const std::string& typed, const Location& where);
    std::string grades_in(const Record& row, Arm arm);
    void put_losses(xml::Node& node, const Record& row, const Size& size);
    xml::Node unit_of(const Record& row);

    Reckoning reckoning_;
    Diagnostics& diagnostics_;
    Tally guessed_;
    Tally reckoned_by_guns_;
    Tally too_many_figures_;
    std::set<std::string> unknown_qualities_;
};

} // namespace vedette::intake
