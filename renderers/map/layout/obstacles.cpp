#include "renderers/map/layout/obstacles.hpp"

#include "renderers/map/lines.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::map {
namespace {

/// The first and last buckets hold all that is far off any sheet.
std::size_t bucket_of(double pixels) {
    constexpr double bucket_size = 64;
    constexpr double last_bucket = 127;
    return static_cast<std::size_t>(static_cast<int>(std::min(std::max(pixels / bucket_size + 2, 0.0), last_bucket)));
}

} // namespace

void Obstacles::add(const canvas::Rect& box, double cost) {
    Buckets& rows = cost == forbidden ? barriers_ : tolls_;
    const Obstacle obstacle{box.x, box.y, box.right(), box.bottom(), cost, bucket_of(box.y), bucket_of(box.x)};
    const std::size_t row_end = bucket_of(box.bottom()) + 1;
    const std::size_t column_end = bucket_of(box.right()) + 1;
    rows.resize(std::max(rows.size(), row_end));
    for (std::size_t row = obstacle.row; row < row_end; ++row) {
        rows[row].resize(std::max(rows[row].size(), column_end));
        for (std::size_t column = obstacle.column; column < column_end; ++column) {
            rows[row][column].push_back(obstacle);
        }
    }
}

void Obstacles::add_line(const std::vector<canvas::Point>& line, double width, double cost) {
    for (const canvas::Point point : line) {
        add(canvas::Rect::around(point, width, width), cost);
    }
}

template <typename Visit>
void Obstacles::visit_under(const Buckets& buckets, const canvas::Rect& box, Visit visit) {
    const double right = box.right();
    const double bottom = box.bottom();
    const std::size_t first_row = bucket_of(box.y);
    const std::size_t first_column = bucket_of(box.x);
    const std::size_t row_end = std::min(bucket_of(bottom) + 1, buckets.size());
    const std::size_t column_end = bucket_of(right) + 1;
    for (std::size_t row = first_row; row < row_end; ++row) {
        const auto& columns = buckets[row];
        for (std::size_t column = first_column; column < std::min(column_end, columns.size()); ++column) {
            for (const Obstacle& other : columns[column]) {
                const double width = std::min(right, other.right) - std::max(box.x, other.left);
                const double height = std::min(bottom, other.bottom) - std::max(box.y, other.top);
                // An overlap that spans several buckets is counted in the one that holds its corner.
                if (std::min(width, height) > 0 && row == std::max(first_row, other.row) &&
                    column == std::max(first_column, other.column) && !visit(other, width * height)) {
                    return;
                }
            }
        }
    }
}

std::optional<canvas::Rect> Obstacles::barrier_under(const canvas::Rect& box) const {
    std::optional<canvas::Rect> barrier;
    visit_under(barriers_, box, [&](const Obstacle& other, double /*area*/) {
        barrier = {other.left, other.top, other.right - other.left, other.bottom - other.top};
        return false;
    });
    return barrier;
}

double Obstacles::toll_of(const canvas::Rect& box, double enough) const {
    double total = 0;
    visit_under(tolls_, box, [&](const Obstacle& other, double area) {
        total += other.cost * area;
        return total <= enough;
    });
    return total;
}

void Obstacles::tolls_along(const canvas::Rect& box, canvas::Point step, std::span<double> tolls) const {
    std::ranges::fill(tolls, 0.0);
    const auto count = static_cast<double>(tolls.size());
    const canvas::Point corner{box.x, box.y};
    const canvas::Point way = step * count;
    const canvas::Rect swept{box.x + std::min(way.x, 0.0), box.y + std::min(way.y, 0.0), box.width + std::abs(way.x),
                             box.height + std::abs(way.y)};
    visit_under(tolls_, swept, [&](const Obstacle& other, double /*area*/) {
        const canvas::Rect in_reach{other.left - box.width, other.top - box.height,
                                    other.right - other.left + box.width, other.bottom - other.top + box.height};
        const auto [enters, leaves] = passage(corner, corner + way, in_reach);
        for (int i = static_cast<int>(std::min(enters, 1.0) * count); i < leaves * count; ++i) {
            const canvas::Rect moved = box.moved(step * i);
            const double width = std::min(moved.right(), other.right) - std::max(moved.x, other.left);
            const double height = std::min(moved.bottom(), other.bottom) - std::max(moved.y, other.top);
            tolls[static_cast<std::size_t>(i)] += other.cost * std::max(width, 0.0) * std::max(height, 0.0);
        }
        return true;
    });
}

} // namespace vedette::map
