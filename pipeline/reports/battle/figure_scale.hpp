#pragma once

#include "pipeline/model/unit.hpp"
#include "pipeline/settings/settings.hpp"

#include <array>
#include <string>
#include <vector>

namespace vedette::story {

/// How many figures stand for a unit as it now is, at the umpire's scale. No unit has fewer than one.
class FigureScale {
public:
    FigureScale(const Settings& settings, Measure measure);

    /// "7", "2 guns"
    std::string figures_of(const Unit& unit) const;
    /// "32 infantry, 4 cavalry and 1 gun with 4 crew"
    std::string figures_for(const std::vector<const Unit*>& units) const;
    /// A sentence; empty unless strengths are in men.
    std::string text() const;

private:
    enum Kind : std::size_t { foot, horse, guns };
    /// So many figures for so many men.
    struct Ratio {
        long figures = 1;
        long men = 1;
    };

    static Kind kind_of(const Unit& unit);
    /// Figures, or models of guns.
    long count_for(const Unit& unit) const;

    Measure measure_;
    std::array<Ratio, 3> ratios_;
    int guns_to_a_model_;
    int crew_ = 0;
};

} // namespace vedette::story
