#pragma once

#include <cmath>
#include <vector>

namespace vedette::canvas {

/// In pixels, with y growing downwards.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Point operator*(Point a, double factor) {
    return {a.x * factor, a.y * factor};
}
constexpr double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}
inline double length(Point a) {
    return std::sqrt(a.x * a.x + a.y * a.y);
}
inline double distance(Point a, Point b) {
    return length(a - b);
}

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static constexpr Rect around(Point middle, double across, double down) {
        return {middle.x - across / 2, middle.y - down / 2, across, down};
    }
    constexpr double right() const { return x + width; }
    constexpr double bottom() const { return y + height; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    /// Larger by `margin` on every side; smaller if it is negative.
    constexpr Rect grown(double margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x <= right() && p.y >= y && p.y <= bottom(); }
    constexpr bool contains(const Rect& inner) const {
        return inner.x >= x && inner.right() <= right() && inner.y >= y && inner.bottom() <= bottom();
    }
    /// Rectangles that only touch do not overlap.
    constexpr bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    bool operator==(const Rect&) const = default;
};

/// Lines and curves to stroke, fill or clip by. It may have many separate parts.
class Path {
public:
    enum class Verb { move, line, curve, close };
    struct Step {
        Verb verb = Verb::move;
        Point to;
        Point first_control;
        Point second_control;
    };

    Path& move_to(Point to);
    Path& line_to(Point to);
    Path& curve_to(Point first_control, Point second_control, Point to);
    Path& close();

    // Each of these adds a part of its own.
    Path& line(Point from, Point to);
    Path& polyline(const std::vector<Point>& points);
    Path& polygon(const std::vector<Point>& points);
    Path& rectangle(const Rect& rect);
    Path& rounded_rectangle(const Rect& rect, double radius);
    Path& circle(Point centre, double radius);

    const std::vector<Step>& steps() const { return steps_; }

private:
    std::vector<Step> steps_;
};

} // namespace vedette::canvas
