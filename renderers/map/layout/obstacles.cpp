#include "renderers/map/layout/obstacles.hpp"

#include <algorithm>

namespace vedette::map {
namespace {

int bucket_of(double pixels) {
    constexpr double bucket_size = 64;
    return static_cast<int>(std::floor(pixels / bucket_size));
}

} // namespace

void Obstacles::add(const canvas::Rect& box, double cost) {
    for (int y = bucket_of(box.y); y <= bucket_of(box.bottom()); ++y) {
        for (int x = bucket_of(box.x); x <= bucket_of(box.right()); ++x) {
            buckets_[{y, x}].push_back({box, cost});
        }
    }
}

void Obstacles::add_line(const std::vector<canvas::Point>& line, double width, double cost) {
    for (const canvas::Point point : line) {
        add(canvas::Rect::around(point, width, width), cost);
    }
}

double Obstacles::cost_of(const canvas::Rect& box) const {
    double total = 0;
    for (int y = bucket_of(box.y); y <= bucket_of(box.bottom()); ++y) {
        const auto end = buckets_.upper_bound({y, bucket_of(box.right())});
        for (auto bucket = buckets_.lower_bound({y, bucket_of(box.x)}); bucket != end; ++bucket) {
            for (const auto& [other, cost] : bucket->second) {
                const double left = std::max(box.x, other.x);
                const double top = std::max(box.y, other.y);
                const double width = std::min(box.right(), other.right()) - left;
                const double height = std::min(box.bottom(), other.bottom()) - top;
                // An overlap that spans several buckets is counted in the one that holds its corner.
                if (width > 0 && height > 0 && bucket->first == std::pair(bucket_of(top), bucket_of(left))) {
                    total += cost * width * height;
                }
            }
        }
    }
    return total;
}

} // namespace vedette::map
