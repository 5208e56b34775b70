#include "renderers/map/layout/lettering.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace vedette::map {
namespace {

/// The picture is judged in square tiles, of so many pixels of the sheet and so many samples across.
constexpr double tile_pixels = 12;
constexpr std::size_t tile_samples = 6;

/// Reads the picture as it lies on the sheet.
class PictureReader {
public:
    explicit PictureReader(const Ground& ground)
        : sheet_(ground.sheet), underlay_(*ground.land.underlay),
          across_{std::cos(underlay_.turn), std::sin(underlay_.turn)},
          last_{underlay_.picture->width() - 1.0, underlay_.picture->height() - 1.0} {}

    /// How sharply the tile changes in the direction in which it changes least. Letters have edges every way, where a
    /// road, a river or a grid line has them one way only. This is Shi and Tomasi's measure of a corner.
    double intricacy(const Rect& tile) const {
        constexpr double spacing = tile_pixels / tile_samples;
        std::array<std::array<double, tile_samples + 1>, tile_samples + 1> grey{};
        for (std::size_t y = 0; y <= tile_samples; ++y) {
            for (std::size_t x = 0; x <= tile_samples; ++x) {
                grey[y][x] =
                    grey_at({tile.x + spacing * static_cast<double>(x), tile.y + spacing * static_cast<double>(y)});
            }
        }
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (std::size_t y = 0; y < tile_samples; ++y) {
            for (std::size_t x = 0; x < tile_samples; ++x) {
                const double falling = grey[y + 1][x + 1] - grey[y][x];
                const double rising = grey[y][x + 1] - grey[y + 1][x];
                xx += falling * falling;
                xy += falling * rising;
                yy += rising * rising;
            }
        }
        return ((xx + yy) / 2 - std::hypot((xx - yy) / 2, xy)) / (tile_samples * tile_samples);
    }

private:
    double grey_at(Point pixel) const {
        const Point miles = sheet_.to_miles(pixel) - underlay_.corner;
        const double x = std::clamp(dot(miles, across_) / underlay_.pixel.x, 0.0, last_.x);
        const double y = std::clamp(dot(miles, sideways(across_)) / underlay_.pixel.y, 0.0, last_.y);
        return lightness(underlay_.picture->pixel(static_cast<int>(x), static_cast<int>(y)));
    }

    const Sheet& sheet_;
    const Underlay& underlay_;
    Point across_;
    Point last_;
};

struct JudgedTile {
    Rect box;
    double intricacy = 0;
};

std::vector<JudgedTile> judged_tiles(const Ground& ground) {
    const PictureReader reader(ground);
    const Rect& area = ground.sheet.area;
    std::vector<JudgedTile> tiles;
    for (int row = 0; row * tile_pixels < area.height; ++row) {
        for (int column = 0; column * tile_pixels < area.width; ++column) {
            const Rect box{area.x + column * tile_pixels, area.y + row * tile_pixels, tile_pixels, tile_pixels};
            tiles.push_back({box, reader.intricacy(box)});
        }
    }
    return tiles;
}

} // namespace

void find_lettering(Ground& ground) {
    std::vector<JudgedTile> tiles = judged_tiles(ground);
    if (tiles.empty()) {
        return;
    }
    Obstacles outskirts;
    for (const PlacedTown& town : ground.towns) {
        outskirts.add(Rect::around(town.at, 340 * ground.sheet.unit, 110 * ground.sheet.unit));
    }
    // Writing must stand out from the picture's own grain.
    std::vector<double> grain;
    std::ranges::transform(tiles, std::back_inserter(grain), &JudgedTile::intricacy);
    const auto median = grain.begin() + std::ssize(grain) / 2;
    std::ranges::nth_element(grain, median);
    const double least = std::max(0.008, 3 * *median);
    for (const auto& [box, intricacy] : tiles) {
        if (intricacy > least && outskirts.cost_of(box) > 0) {
            ground.lettering.push_back(box.grown(3));
            ground.obstacles.add(box.grown(3), 30);
        } else if (intricacy > least) {
            ground.obstacles.add(box, 3);
        }
    }
}

} // namespace vedette::map
