#include "renderers/canvas/shapes.hpp"

namespace vedette::canvas {

Path& Path::move_to(Point to) {
    steps_.push_back({.verb = Verb::move, .to = to});
    return *this;
}

Path& Path::line_to(Point to) {
    steps_.push_back({.verb = Verb::line, .to = to});
    return *this;
}

Path& Path::curve_to(Point first_control, Point second_control, Point to) {
    steps_.push_back({Verb::curve, to, first_control, second_control});
    return *this;
}

Path& Path::close() {
    steps_.push_back({.verb = Verb::close});
    return *this;
}

Path& Path::line(Point from, Point to) {
    return move_to(from).line_to(to);
}

Path& Path::polyline(const std::vector<Point>& points) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        steps_.push_back({.verb = i == 0 ? Verb::move : Verb::line, .to = points[i]});
    }
    return *this;
}

Path& Path::polygon(const std::vector<Point>& points) {
    return points.empty() ? *this : polyline(points).close();
}

Path& Path::rectangle(const Rect& rect) {
    return polygon({{rect.x, rect.y}, {rect.right(), rect.y}, {rect.right(), rect.bottom()}, {rect.x, rect.bottom()}});
}

Path& Path::rounded_rectangle(const Rect& rect, double radius) {
    // How far from the corner the control points of a quarter circle lie.
    const double control = radius * (1 - 0.5522847498);
    const auto round = [&](Point corner, Point in, Point out) {
        line_to(corner - in * radius);
        curve_to(corner - in * control, corner + out * control, corner + out * radius);
    };
    move_to({rect.x + radius, rect.y});
    round({rect.right(), rect.y}, {1, 0}, {0, 1});
    round({rect.right(), rect.bottom()}, {0, 1}, {-1, 0});
    round({rect.x, rect.bottom()}, {-1, 0}, {0, -1});
    round({rect.x, rect.y}, {0, -1}, {1, 0});
    return close();
}

Path& Path::circle(Point centre, double radius) {
    return rounded_rectangle(Rect::around(centre, 2 * radius, 2 * radius), radius);
}

} // namespace vedette::canvas
