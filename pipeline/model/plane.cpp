#include "pipeline/model/plane.hpp"

namespace vedette {
namespace {

long length_between(Point a, Point b) {
    return whole_root(distance_squared(a, b));
}

bool lies_to_the_right(Point from, Point to, Point point) {
    return long{to.x - from.x} * (point.y - from.y) - long{to.y - from.y} * (point.x - from.x) >= 0;
}

} // namespace

long rounded_quotient(long dividend, long divisor) {
    return (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
}

long whole_root(long square) {
    long root = square;
    for (long next = (root + 1) / 2; next < root; next = (root + square / root) / 2) {
        root = next;
    }
    return root;
}

long line_length(const std::vector<Point>& line) {
    long length = 0;
    for (std::size_t next = 1; next < line.size(); ++next) {
        length += length_between(line[next - 1], line[next]);
    }
    return length;
}

Point point_along(const std::vector<Point>& line, long part, long whole) {
    long left = line_length(line) * part / whole;
    for (std::size_t next = 1; next < line.size(); ++next) {
        const Point from = line[next - 1];
        const Point to = line[next];
        const long length = length_between(from, to);
        if (left < length) {
            return {from.x + static_cast<int>((to.x - from.x) * left / length),
                    from.y + static_cast<int>((to.y - from.y) * left / length)};
        }
        left -= length;
    }
    return line.back();
}

bool segments_cross(Point a, Point b, Point c, Point d) {
    return lies_to_the_right(a, b, c) != lies_to_the_right(a, b, d) &&
           lies_to_the_right(c, d, a) != lies_to_the_right(c, d, b);
}

bool encloses(const std::vector<Point>& outline, Point point) {
    bool inside = false;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Point a = outline[corner];
        const Point b = outline[(corner + 1) % outline.size()];
        if ((a.y > point.y) != (b.y > point.y) && lies_to_the_right(a, b, point) == (b.y > a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

} // namespace vedette
