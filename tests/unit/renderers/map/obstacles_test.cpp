#include "renderers/map/layout/obstacles.hpp"
#include "renderers/map/lines.hpp"
#include "renderers/map/noise.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <vector>

namespace vedette::map {
namespace {

/// About either end of the buckets' range.
Rect scattered_box(int number, double middle) {
    return {middle + 400 * scatter(number, 1, 7), middle + 400 * scatter(number, 2, 7), 81 + 80 * scatter(number, 3, 7),
            81 + 80 * scatter(number, 4, 7)};
}

double area_under(const Rect& box, const std::vector<Rect>& others) {
    double area = 0;
    for (const Rect& other : others) {
        area += std::max(0.0, std::min(box.right(), other.right()) - std::max(box.x, other.x)) *
                std::max(0.0, std::min(box.bottom(), other.bottom()) - std::max(box.y, other.y));
    }
    return area;
}

TEST(Obstacles, CostWhatAPlainSumSaysOnTheSheetAndOffIt) {
    for (const double middle : {0.0, 8000.0}) {
        Obstacles tolls;
        Obstacles barriers;
        std::vector<Rect> boxes;
        for (int i = 0; i < 30; ++i) {
            boxes.push_back(scattered_box(i, middle));
            tolls.add(boxes.back(), 2);
            barriers.add(boxes.back());
        }
        const std::array<Point, 4> steps{{{0, 9}, {-9, 0}, {7, -5}, {0, 0}}};
        for (int i = 30; i < 230; ++i) {
            const Rect box = scattered_box(i, middle);
            EXPECT_NEAR(tolls.cost_of(box), 2 * area_under(box, boxes), 1e-6);
            EXPECT_EQ(barriers.cost_of(box), area_under(box, boxes) > 0 ? forbidden : 0);
            const Point step = steps.at(static_cast<std::size_t>(i % 4));
            std::array<double, 20> along{};
            tolls.tolls_along(box, step, along);
            for (std::size_t n = 0; n < along.size(); ++n) {
                EXPECT_NEAR(along[n], 2 * area_under(box.moved(step * static_cast<double>(n)), boxes), 1e-6);
            }
        }
    }
}

} // namespace
} // namespace vedette::map
