#pragma once

#include "renderers/plan/plan.hpp"

#include <vector>

namespace vedette::story {

/// Chooses the part of the table that a plan shows.
class PlanFrame {
public:
    explicit PlanFrame(const plan::Rect& table) : table_(table) {}

    /// With so many inches to spare round it.
    void take_in(plan::Point at, double margin);
    bool empty() const { return corners_.empty(); }

    /// Round all that was taken in, and never a narrow strip or a peep-hole. Where it comes near the table's edge it
    /// goes beyond, to show a river there. The whole table, if nothing was.
    plan::Rect window() const;

private:
    plan::Rect table_;
    std::vector<plan::Point> corners_;
};

} // namespace vedette::story
