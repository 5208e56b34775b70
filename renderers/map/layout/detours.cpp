#include "renderers/map/layout/detours.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace vedette::map {
namespace {

/// Beside each point of the line are so many lanes, with the line itself in the middle one.
constexpr std::size_t lane_count = 41;
constexpr std::size_t middle_lane = lane_count / 2;
using LaneCosts = std::array<double, lane_count>;

/// Chooses a lane at each point, by dynamic programming, and then eases the changes of lane.
class Detour {
public:
    Detour(const Line& line, const Obstacles& obstacles, const Leeway& leeway)
        : line_(line), leeway_(leeway), covering_(line.size()) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            const double share = static_cast<double>(i) / static_cast<double>(line.size() - 1);
            wished_.push_back(middle_lane + leeway.arch * 4 * share * (1 - share) / lane_width());
            rights_.push_back(sideways(heading(line, i)) * lane_width());
            obstacles.tolls_along(Rect::around(point_at(i, 0), leeway.width, leeway.width), rights_[i], covering_[i]);
            for (double& cost : covering_[i]) {
                // A graze is nearly as bad as a crossing.
                cost = cost > 0 ? std::sqrt(cost) / leeway.width : 0;
            }
        }
    }

    Line line() const {
        const std::vector<double> lanes = eased(cheapest_lanes());
        Line bent;
        for (std::size_t i = 0; i < lanes.size(); ++i) {
            bent.push_back(point_at(i, lanes[i]));
        }
        return smoothed(bent, 3);
    }

private:
    double lane_width() const { return leeway_.reach / middle_lane; }
    Point point_at(std::size_t i, double lane) const { return line_[i] + rights_[i] * (lane - middle_lane); }

    double cost_at(std::size_t i, std::size_t lane) const {
        const double off = (static_cast<double>(lane) - wished_[i]) / middle_lane;
        const bool first = i == 0;
        const bool last = i + 1 == line_.size();
        if (lane != middle_lane && ((first && leeway_.fixed_start) || (last && leeway_.fixed_end))) {
            return forbidden;
        }
        return covering_[i][lane] + off * off * (first || last ? 25 : 1);
    }

    std::vector<double> cheapest_lanes() const {
        constexpr std::size_t sharpest_change = 3;
        std::vector<std::array<std::size_t, lane_count>> came_from(line_.size());
        LaneCosts totals{};
        for (std::size_t i = 0; i < line_.size(); ++i) {
            const LaneCosts before = totals;
            for (std::size_t lane = 0; lane < lane_count; ++lane) {
                double least = forbidden;
                const std::size_t last = std::min(lane + sharpest_change, lane_count - 1);
                for (std::size_t from = lane - std::min(lane, sharpest_change); from <= last; ++from) {
                    const double change = static_cast<double>(from) - static_cast<double>(lane);
                    if (const double total = before[from] + 0.12 * change * change; total < least) {
                        least = total;
                        came_from[i][lane] = from;
                    }
                }
                totals[lane] = least + cost_at(i, lane) + (doubles_back(i, lane) ? 30 : 0);
            }
        }
        std::vector<double> lanes(line_.size());
        auto lane = static_cast<std::size_t>(std::ranges::min_element(totals) - totals.begin());
        for (std::size_t i = line_.size(); i-- > 0; lane = came_from[i][lane]) {
            lanes[i] = static_cast<double>(lane);
        }
        return lanes;
    }

    /// As a lane does on the inside of a tight bend.
    bool doubles_back(std::size_t i, std::size_t lane) const {
        const auto at = static_cast<double>(lane);
        return i > 0 && dot(point_at(i, at) - point_at(i - 1, at), line_[i] - line_[i - 1]) <= 0;
    }

    /// Pulled taut, as far as that covers nothing more.
    std::vector<double> eased(std::vector<double> lanes) const {
        const std::vector<double> chosen = lanes;
        const auto covering = [this](std::size_t i, double lane) {
            return covering_[i][static_cast<std::size_t>(std::clamp(lane + 0.5, 0.0, lane_count - 1.0))];
        };
        for (int pass = 0; pass < 40; ++pass) {
            for (std::size_t i = 1; i + 1 < lanes.size(); ++i) {
                const double lane = wished_[i] + (lanes[i - 1] - wished_[i - 1] + lanes[i + 1] - wished_[i + 1]) / 2;
                lanes[i] = covering(i, lane) <= covering(i, chosen[i]) + 1.5 ? lane : lanes[i];
            }
        }
        return lanes;
    }

    const Line& line_;
    const Leeway& leeway_;
    std::vector<LaneCosts> covering_;
    std::vector<double> wished_;
    std::vector<Point> rights_;
};

} // namespace

Line detoured(const Line& line, const Obstacles& obstacles, const Leeway& leeway) {
    return line.size() < 3 ? line : Detour(line, obstacles, leeway).line();
}

} // namespace vedette::map
