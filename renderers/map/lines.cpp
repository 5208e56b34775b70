#include "renderers/map/lines.hpp"

#include <algorithm>
#include <limits>

namespace vedette::map {

Point unit_vector(Point direction) {
    const double size = length(direction);
    return size > 0 ? direction * (1 / size) : Point{1, 0};
}

Point sideways(Point direction) {
    return {-direction.y, direction.x};
}

Point between(Point from, Point to, double share) {
    return from + (to - from) * share;
}

Rect bounds(const std::vector<Point>& points) {
    if (points.empty()) {
        return {};
    }
    const auto [west, east] = std::ranges::minmax(points, {}, &Point::x);
    const auto [north, south] = std::ranges::minmax(points, {}, &Point::y);
    return {west.x, north.y, east.x - west.x, south.y - north.y};
}

double length_of(const Line& line) {
    double total = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        total += distance(line[i - 1], line[i]);
    }
    return total;
}

Point heading(const Line& line, std::size_t index) {
    return unit_vector(line[std::min(index + 1, line.size() - 1)] - line[index == 0 ? 0 : index - 1]);
}

std::size_t nearest_index(const Line& line, Point to) {
    const auto nearest = std::ranges::min_element(line, {}, [to](Point point) { return dot(point - to, point - to); });
    return static_cast<std::size_t>(nearest - line.begin());
}

double distance_to_segment(Point point, Point from, Point to) {
    const double squared = dot(to - from, to - from);
    const double share = squared > 0 ? std::clamp(dot(point - from, to - from) / squared, 0.0, 1.0) : 0;
    return distance(point, between(from, to, share));
}

double distance_to_line(Point point, const Line& line) {
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i < line.size(); ++i) {
        least = std::min(least, distance_to_segment(point, line[i - 1], line[i]));
    }
    return least;
}

std::optional<Point> intersection(Point a, Point b, Point c, Point d) {
    const double turn = dot(sideways(b - a), d - c);
    if (turn == 0) {
        return std::nullopt;
    }
    const double along_first = dot(sideways(c - a), d - c) / turn;
    const double along_second = dot(sideways(c - a), b - a) / turn;
    if (along_first < 0 || along_first > 1 || along_second < 0 || along_second > 1) {
        return std::nullopt;
    }
    return between(a, b, along_first);
}

Passage passage(Point from, Point to, const Rect& box) {
    Passage inside;
    const auto narrow = [&](double low, double high, double way) {
        if (way != 0) {
            inside.enters = std::max(inside.enters, std::min(low / way, high / way));
            inside.leaves = std::min(inside.leaves, std::max(low / way, high / way));
        } else if (low > 0 || high < 0) {
            inside.leaves = 0;
        }
    };
    narrow(box.x - from.x, box.right() - from.x, to.x - from.x);
    narrow(box.y - from.y, box.bottom() - from.y, to.y - from.y);
    return inside;
}

Point point_before_end(const Line& line, double gap) {
    return *std::find_if(line.rbegin(), line.rend() - 1,
                         [&](Point point) { return distance(point, line.back()) >= gap; });
}

Line unknotted(const Line& line) {
    Line plain;
    double longest = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        longest = std::max(longest, distance(line[i - 1], line[i]));
    }
    for (const Point point : line) {
        for (std::size_t i = 1; i + 1 < plain.size(); ++i) {
            // No stretch is longer than the longest, so from far away the next few cannot reach the point.
            if (const double gap = distance(plain[i], point); gap > 3 * longest) {
                i += static_cast<std::size_t>(gap / longest) - 3;
                continue;
            }
            if (const auto knot = intersection(plain[i - 1], plain[i], plain.back(), point)) {
                plain.resize(i);
                plain.push_back(*knot);
            }
        }
        plain.push_back(point);
    }
    return plain;
}

Line resampled(const Line& line, double step) {
    const double total = length_of(line);
    if (total == 0) {
        return line;
    }
    const int count = static_cast<int>(std::ceil(total / step));
    Line even{line.front()};
    std::size_t next = 1;
    double passed = 0;
    for (int i = 1; i < count; ++i) {
        const double wanted = total * i / count;
        while (passed + distance(line[next - 1], line[next]) < wanted) {
            passed += distance(line[next - 1], line[next]);
            ++next;
        }
        even.push_back(line[next - 1] + unit_vector(line[next] - line[next - 1]) * (wanted - passed));
    }
    even.push_back(line.back());
    return even;
}

Line smoothed(Line line, int passes) {
    for (int pass = 0; pass < passes && !line.empty(); ++pass) {
        Point previous = line.front();
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            const Point here = line[i];
            line[i] = (previous + here + line[i + 1]) * (1.0 / 3);
            previous = here;
        }
    }
    return line;
}

std::vector<Point> ribbon(const Line& line, const std::vector<double>& widths) {
    std::vector<Point> outline(2 * line.size());
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Point half = sideways(heading(line, i)) * (widths[i] / 2);
        outline[i] = line[i] + half;
        outline[outline.size() - 1 - i] = line[i] - half;
    }
    return outline;
}

} // namespace vedette::map
