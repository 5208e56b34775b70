#include "renderers/plan/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace vedette::plan {
namespace {

/// In inches.
constexpr double true_frontage = 2.3;
constexpr double furthest_nudge = 2.5;
/// In pixels.
constexpr double least_usual_frontage = 42;
constexpr double greatest_frontage = 58;
constexpr double least_legible_frontage = 28;
constexpr double between_blocks = 4;

/// The nearest of the sixteen points of the compass, so that neighbours dress their line.
Point dressed(Point ahead) {
    constexpr double point = std::numbers::pi / 8;
    const double angle = std::round(std::atan2(ahead.y, ahead.x) / point) * point;
    return {std::cos(angle), std::sin(angle)};
}

PlacedBlock in_its_true_place(const Block& block, const map::Sheet& sheet, double frontage) {
    const bool square = block.state == State::in_square;
    const double before =
        (block.arm == Arm::cavalry ? block_strip : 0) + (block.state == State::shaken ? block_strip : 0);
    const double behind = block.casualties > 0 ? block_strip : 0;
    const Point at = sheet.project(block.at);
    const Point ahead = dressed(block.ahead);
    return {block,
            at,
            {at + ahead * ((before - behind) / 2 * frontage), frontage + between_blocks,
             ((square ? square_side : block_depth) + before + behind) * frontage + between_blocks, ahead}};
}

/// The blocks at one size.
class Parade {
public:
    Parade(const Plan& plan, const map::Sheet& sheet, double frontage)
        : plan_(&plan), sheet_(&sheet), area_(sheet.area.grown(-3)) {
        for (const Block& block : plan.blocks) {
            blocks_.push_back(in_its_true_place(block, sheet, frontage));
        }
    }

    /// Neighbours share the way out, so that a crowd swells evenly. Gives whether any overlapped.
    bool jostle() {
        bool crowded = false;
        for (auto one = blocks_.begin(); one != blocks_.end(); ++one) {
            for (auto other = one + 1; other != blocks_.end(); ++other) {
                if (const auto out = way_out(one->footprint, other->footprint)) {
                    const Point half = *out * 0.5 + map::unit_vector(*out) * 0.3;
                    nudge(*one, half);
                    nudge(*other, half * -1);
                    crowded = true;
                }
            }
            const Rect box = one->footprint.bounds().grown(0.1);
            nudge(*one, {std::max(area_.x - box.x, 0.0) + std::min(area_.right() - box.right(), 0.0),
                         std::max(area_.y - box.y, 0.0) + std::min(area_.bottom() - box.bottom(), 0.0)});
        }
        return crowded;
    }

    /// Gives each the nearest free place. False if one has none within so many pixels of its true place.
    bool settle(double furthest) {
        Room room(area_);
        for (PlacedBlock& placed : blocks_) {
            const auto allows = [&](Point centre) {
                const Point at = placed.at + (centre - placed.footprint.centre);
                return distance(at, sheet_->project(placed.block.at)) <= furthest && is_on_its_bank(placed.block, at);
            };
            const auto found = room.find(placed.footprint, {.furthest = 2 * furthest, .shyness = 0, .allows = allows});
            if (!found) {
                return false;
            }
            placed.at = placed.at + (found->centre - placed.footprint.centre);
            placed.footprint = *found;
            room.take(*found);
        }
        return true;
    }

    const std::vector<PlacedBlock>& blocks() const { return blocks_; }

private:
    /// One that stands in the river, as on a bridge, has either bank.
    bool is_on_its_bank(const Block& block, Point pixel) const {
        const Point at = sheet_->to_miles(pixel);
        return std::ranges::none_of(plan_->rivers, [&](const Reach& reach) {
            return reach.in_play && map::intersection(block.at, at, reach.from, reach.to) &&
                   map::distance_to_segment(block.at, reach.from, reach.to) > 0.05;
        });
    }

    void nudge(PlacedBlock& placed, Point by) const {
        if (by != Point{} && is_on_its_bank(placed.block, placed.at + by)) {
            placed.at = placed.at + by;
            placed.footprint.centre = placed.footprint.centre + by;
        }
    }

    const Plan* plan_;
    const map::Sheet* sheet_;
    Rect area_;
    std::vector<PlacedBlock> blocks_;
};

} // namespace

void lay_out_blocks(Layout& layout, const Plan& plan) {
    constexpr int most_rounds = 24;
    const map::Sheet& sheet = layout.ground.sheet;
    layout.frontage = std::clamp(true_frontage * sheet.scale, least_usual_frontage, greatest_frontage);
    while (layout.frontage > 1) {
        Parade parade(plan, sheet, layout.frontage);
        int rounds = 0;
        while (rounds < most_rounds && parade.jostle()) {
            ++rounds;
        }
        // Rather than become too small to read, they spread as far as they must.
        const bool may_shrink = 0.88 * layout.frontage >= least_legible_frontage;
        if (parade.settle(may_shrink ? furthest_nudge * sheet.scale : sheet.area.width + sheet.area.height)) {
            layout.blocks = parade.blocks();
            return;
        }
        layout.frontage *= 0.88;
    }
    throw std::runtime_error("a plan has no room for its brigades");
}

} // namespace vedette::plan
