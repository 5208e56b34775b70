#include "renderers/map/field.hpp"

#include <algorithm>
#include <array>
#include <numbers>

namespace vedette::map {

Field::Field(const Rect& area, double step)
    : origin_{area.x, area.y}, step_(step), columns_(static_cast<int>(area.width / step) + 2),
      rows_(static_cast<int>(area.height / step) + 2), values_(index(0, rows_)) {}

Point Field::position(int column, int row) const {
    return origin_ + Point{column * step_, row * step_};
}

std::size_t Field::index(int column, int row) const {
    const int place = row * columns_ + column;
    return static_cast<std::size_t>(place);
}

double Field::value(int column, int row) const {
    return column < 0 || row < 0 || column >= columns_ || row >= rows_ ? 0 : values_[index(column, row)];
}

double Field::at(Point point) const {
    const Point place = (point - origin_) * (1 / step_);
    const int column = static_cast<int>(std::floor(place.x));
    const int row = static_cast<int>(std::floor(place.y));
    const double across = place.x - column;
    const double down = place.y - row;
    const auto along = [&](int y) { return value(column, y) * (1 - across) + value(column + 1, y) * across; };
    return along(row) * (1 - down) + along(row + 1) * down;
}

Point Field::slope(Point point) const {
    const Point east{step_, 0};
    const Point south{0, step_};
    return Point{at(point + east) - at(point - east), at(point + south) - at(point - south)} * (0.5 / step_);
}

void Field::add_swell(Point centre, double radius) {
    const auto lattice = [this](double offset, int count) {
        return std::clamp(static_cast<int>(offset / step_), 0, count - 1);
    };
    const Point local = centre - origin_;
    for (int row = lattice(local.y - radius, rows_); row <= lattice(local.y + radius, rows_); ++row) {
        for (int column = lattice(local.x - radius, columns_); column <= lattice(local.x + radius, columns_);
             ++column) {
            const Point away = position(column, row) - centre;
            const double nearness = std::max(0.0, 1 - dot(away, away) / (radius * radius));
            values_[index(column, row)] += nearness * nearness;
        }
    }
}

Field Field::mapped(const std::function<double(Point, double)>& rule) const {
    Field result = *this;
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) {
            result.values_[index(column, row)] = rule(position(column, row), value(column, row));
        }
    }
    return result;
}

Field Field::blurred(int passes) const {
    Field result = *this;
    for (int pass = 0; pass < passes; ++pass) {
        const Field last = result;
        for (int y = 0; y < rows_; ++y) {
            for (int x = 0; x < columns_; ++x) {
                result.values_[index(x, y)] = (last.value(x, y) + last.value(x - 1, y) + last.value(x + 1, y) +
                                               last.value(x, y - 1) + last.value(x, y + 1)) /
                                              5;
            }
        }
    }
    return result;
}

Field Field::depth_inside(double level) const {
    const double deepest = step_ * (columns_ + rows_);
    Field depth = mapped([&](Point, double here) { return here > level ? deepest : 0; });
    const double diagonal = step_ * std::numbers::sqrt2;
    const auto reach = [&](int x, int y, int way) {
        double& here = depth.values_[index(x, y)];
        if (here > 0) {
            here = std::min({here, depth.value(x - way, y) + step_, depth.value(x, y - way) + step_,
                             depth.value(x - 1, y - way) + diagonal, depth.value(x + 1, y - way) + diagonal});
        }
    };
    const int count = columns_ * rows_;
    for (int i = 0; i < count; ++i) {
        reach(i % columns_, i / columns_, 1);
    }
    for (int i = count - 1; i >= 0; --i) {
        reach(i % columns_, i / columns_, -1);
    }
    return depth;
}

std::vector<std::uint8_t> Field::corners_above(int row, double level) const {
    std::vector<std::uint8_t> corners(static_cast<std::size_t>(columns_) + 1);
    for (int y = row; y < std::min(row + 2, rows_); ++y) {
        const double* const values = &values_[index(0, y)];
        for (std::size_t x = 0; x + 1 < corners.size(); ++x) {
            corners[x] = static_cast<std::uint8_t>(corners[x] + (values[x] > level ? 1 : 0));
        }
    }
    for (std::size_t x = 0; x + 1 < corners.size(); ++x) {
        corners[x] = static_cast<std::uint8_t>(corners[x] + corners[x + 1]);
    }
    return corners;
}

Field::Square Field::square(int column, int row, double level) const {
    const std::array<std::pair<int, int>, 5> corners{
        {{column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}, {column, row}}};
    Square result;
    for (std::size_t i = 0; i < 4; ++i) {
        const auto [x, y] = corners[i];
        const auto [next_x, next_y] = corners[i + 1];
        const double here = value(x, y) - level;
        const double next = value(next_x, next_y) - level;
        if (here > 0) {
            result.inside.push_back(position(x, y));
        }
        if ((here > 0) != (next > 0)) {
            result.cuts.push_back(between(position(x, y), position(next_x, next_y), here / (here - next)));
            result.inside.push_back(result.cuts.back());
        }
    }
    return result;
}

canvas::Path Field::above(double level) const {
    canvas::Path region;
    for (int row = 0; row < rows_; ++row) {
        const std::vector<std::uint8_t> corners = corners_above(row, level);
        for (int column = 0; column < columns_; ++column) {
            const int first = column;
            while (column < columns_ && corners[static_cast<std::size_t>(column)] == 4) {
                ++column;
            }
            if (column > first) {
                region.polygon(
                    {position(first, row), position(column, row), position(column, row + 1), position(first, row + 1)});
            }
            if (corners[static_cast<std::size_t>(column)] > 0) {
                region.polygon(square(column, row, level).inside);
            }
        }
    }
    return region;
}

std::vector<std::pair<Point, Point>> Field::contour(double level) const {
    std::vector<std::pair<Point, Point>> pieces;
    for (int row = 0; row < rows_; ++row) {
        const std::vector<std::uint8_t> corners = corners_above(row, level);
        for (int column = 0; column < columns_; ++column) {
            if (corners[static_cast<std::size_t>(column)] % 4 == 0) {
                continue;
            }
            const std::vector<Point> cuts = square(column, row, level).cuts;
            for (std::size_t i = 0; i + 1 < cuts.size(); i += 2) {
                pieces.emplace_back(cuts[i], cuts[i + 1]);
            }
        }
    }
    return pieces;
}

} // namespace vedette::map
