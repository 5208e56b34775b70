#pragma once

#include "pipeline/model/battle.hpp"
#include "pipeline/support/diagnostics.hpp"

namespace vedette {

/// A line of a result that ends in a general's fate: "Davout: wounded".
struct GeneralLine {
    std::string subject;
    HazardFate fate = HazardFate::wounded;
    /// The formation of the unit that bears his name, or else of the heading above; or null.
    const Combatant* with = nullptr;
    /// It can also be read as the capture of a unit or a formation.
    bool may_be_troops = false;
};

/// Gathers the generals whom a result names.
class GeneralLines {
public:
    GeneralLines(const Battle& battle, Diagnostics& diagnostics) : battle_(battle), diagnostics_(diagnostics) {}

    /// False if the line is about troops after all.
    bool read(const GeneralLine& line, const Location& where);
    /// In order of piece.
    std::vector<FallenGeneral> fallen() const;

private:
    std::vector<const Identity*> led_by(const GeneralLine& line) const;
    void read_subordinate(const GeneralLine& line, const Location& where);
    void note(const FallenGeneral& general, const Location& where);

    const Battle& battle_;
    Diagnostics& diagnostics_;
    std::vector<std::pair<FallenGeneral, int>> lines_;
};

} // namespace vedette
