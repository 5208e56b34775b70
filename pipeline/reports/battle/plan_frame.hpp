#pragma once

#include "renderers/plan/plan.hpp"

#include <vector>

namespace vedette::story {

/// Chooses the part of the table that a plan shows.
class PlanFrame {
public:
    explicit PlanFrame(const plan::Plan& ground) : ground_(&ground) {}

    /// With so many inches to spare round it.
    void take_in(plan::Point at, double margin);

    /// Round all that was taken in, and never a narrow strip or a peep-hole. It takes in a town that it would cut, and
    /// goes beyond the table's edge only for what was taken in there or for a river along it. The whole table, if
    /// nothing was.
    plan::Rect window() const;

private:
    const plan::Plan* ground_;
    std::vector<plan::Point> corners_;
};

} // namespace vedette::story
