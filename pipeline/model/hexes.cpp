#include "pipeline/model/grid.hpp"

#include <algorithm>
#include <cstdlib>

namespace vedette {
namespace {

/// Pointy-topped hexes are flat-topped ones with rows and columns exchanged, so the sums are done for "files": the
/// straight lines of hexes, whichever way they run.
class Hexes final : public Grid {
public:
    Hexes(GridSize size, HexLayout layout) : Grid(size), layout_(layout) {}

    std::string_view noun() const override { return "hex"; }
    std::string_view nouns() const override { return "hexes"; }

    int distance(Place a, Place b) const override {
        const int files = std::abs(file_of(a) - file_of(b));
        return files + std::max(0, std::abs(halves_along(a) - halves_along(b)) - files) / 2;
    }

    std::optional<std::array<Place, 2>> corners(Place /*from*/, Place /*to*/) const override { return std::nullopt; }

    std::vector<std::vector<Place>> battlefields(Place attacker, Place defender, int width) const override {
        const int radius = width / 2;
        std::vector<std::vector<Place>> tables;
        for (const Place middle : within(defender, radius)) {
            if (distance(middle, attacker) <= radius) {
                tables.push_back(within(middle, radius));
            }
        }
        std::ranges::sort(tables);
        return tables;
    }

    Point centre(Place place) const override {
        return turned(file_of(place) * 3 * quarter + 2 * quarter, (halves_along(place) + 1) * half);
    }

    std::vector<Point> outline(Place place) const override {
        const Point middle = centre(place);
        std::vector<Point> points;
        for (const auto& [across, along] : {std::pair{-2, 0}, {-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}}) {
            const Point offset = turned(across * quarter, along * half);
            points.push_back({middle.x + offset.x, middle.y + offset.y});
        }
        if (layout_.pointy) {
            std::ranges::reverse(points);
        }
        return points;
    }

    Point extent() const override {
        const int files = layout_.pointy ? rows() : columns();
        const int length = layout_.pointy ? columns() : rows();
        return turned((files * 3 + 1) * quarter, (length * 2 + 1) * half);
    }

private:
    /// Half the way across a hex from flat to flat, and a quarter of the way from point to point.
    static constexpr int half = Point::step / 2;
    static constexpr int quarter = 289;

    Point turned(int across, int along) const { return layout_.pointy ? Point{along, across} : Point{across, along}; }

    int file_of(Place place) const { return layout_.pointy ? cell(place).row : cell(place).column; }

    int halves_along(Place place) const {
        const bool shifted = (file_of(place) % 2 == 0) == layout_.odd_shifted;
        return 2 * (layout_.pointy ? cell(place).column : cell(place).row) + (shifted ? 1 : 0);
    }

    HexLayout layout_;
};

} // namespace

std::shared_ptr<const Geometry> make_hexes(GridSize size, HexLayout layout) {
    return std::make_shared<Hexes>(size, layout);
}

} // namespace vedette
