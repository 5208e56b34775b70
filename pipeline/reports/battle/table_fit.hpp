#pragma once

#include "pipeline/model/table.hpp"
#include "pipeline/settings/settings.hpp"
#include "renderers/plan/plan.hpp"

#include <string>

namespace vedette::story {

/// The ground as it was laid, stretched or squeezed each way to fill the umpire's own table. Lengths are in inches.
class TableFit {
public:
    TableFit(const Table& table, const Settings& settings);

    int width() const { return width_; }
    int depth() const { return depth_; }
    bool is_as_laid() const { return width_ * inch == laid_ && depth_ * inch == laid_; }

    int east(Spot spot) const;
    int south(Spot spot) const;
    /// "36″ east, 12″ south"
    std::string measured(Spot spot) const;
    /// Scenery stays round, and changes as the shorter side does, so that none comes to overlap.
    int across(const Feature& feature) const;
    plan::Plan fitted(plan::Plan plan) const;

private:
    /// In the table's own tenths.
    int laid_;
    int width_;
    int depth_;
};

} // namespace vedette::story
