#include "renderers/map/layout/outline_course.hpp"

#include "renderers/map/noise.hpp"

#include <algorithm>

namespace vedette::map {

Line outline_course(const Line& miles, double pitch) {
    constexpr double most_points = 4000;
    Line line = resampled(miles, std::max(pitch / 8, length_of(miles) / most_points));
    for (Point& point : line) {
        point = point + drift(point * (0.9 / pitch), 41) * (0.14 * pitch);
    }
    return smoothed(line, 3);
}

} // namespace vedette::map
