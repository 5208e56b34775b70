#include "pipeline/model/grid.hpp"

#include <algorithm>
#include <cstdlib>

namespace vedette {
namespace {

class Squares final : public Grid {
public:
    using Grid::Grid;

    std::string_view noun() const override { return "square"; }
    std::string_view nouns() const override { return "squares"; }

    int distance(Place a, Place b) const override {
        return std::max(std::abs(cell(a).column - cell(b).column), std::abs(cell(a).row - cell(b).row));
    }

    std::optional<std::array<Place, 2>> corners(Place from, Place to) const override {
        const Cell a = cell(from);
        const Cell b = cell(to);
        if (a.column == b.column || a.row == b.row) {
            return std::nullopt;
        }
        return std::array{place_at({a.column, b.row}), place_at({b.column, a.row})};
    }

    std::vector<std::vector<Place>> battlefields(Place attacker, Place defender, int width) const override {
        const Cell a = cell(attacker);
        const Cell b = cell(defender);
        const int across = std::min(width, columns());
        const int down = std::min(width, rows());
        std::vector<std::vector<Place>> windows;
        for (int column = std::max({a.column, b.column, across - 1}) - across + 1;
             column <= std::min({a.column, b.column, columns() - across}); ++column) {
            for (int row = std::max({a.row, b.row, down - 1}) - down + 1;
                 row <= std::min({a.row, b.row, rows() - down}); ++row) {
                windows.push_back(block(place_at({column, row}), place_at({column + across - 1, row + down - 1})));
            }
        }
        return windows;
    }

    Point centre(Place place) const override {
        return {cell(place).column * Point::step + half, cell(place).row * Point::step + half};
    }

    std::vector<Point> outline(Place place) const override {
        const auto [x, y] = centre(place);
        return {{x - half, y - half}, {x + half, y - half}, {x + half, y + half}, {x - half, y + half}};
    }

    Point extent() const override { return {columns() * Point::step, rows() * Point::step}; }

private:
    static constexpr int half = Point::step / 2;
};

} // namespace

std::shared_ptr<const Geometry> make_squares(GridSize size) {
    return std::make_shared<Squares>(size);
}

} // namespace vedette
