#include "renderers/map/layers/cover.hpp"
#include "renderers/map/noise.hpp"

namespace vedette::map {
namespace {

constexpr std::array<Colour, 3> crops{canvas::rgb(0xf1e5bc), canvas::rgb(0xe7e7c2), canvas::rgb(0xefe0c0)};

void paint_field(Canvas& canvas, const std::vector<Point>& corners, double luck) {
    const auto crop = static_cast<std::size_t>((luck + 1) * 40);
    const Path field = Path().polygon(corners);
    canvas.fill(field, crops[crop % crops.size()]);
    Path furrows;
    const std::size_t first = crop % 2;
    for (const double share : {0.2, 0.4, 0.6, 0.8}) {
        furrows.line(between(corners[first], corners[first + 1], share),
                     between(corners[(first + 3) % 4], corners[first + 2], share));
    }
    canvas.stroke(furrows, {inks::sepia.with_alpha(0.16), 0.7, {}, canvas::Ends::square});
    canvas.stroke(field, {canvas::rgb(0xb9b588), 0.9, {}, canvas::Ends::square});
}

void paint_farmhouse(Canvas& canvas, Point at, double unit) {
    const Canvas::Scope scope(canvas);
    canvas.translate(at);
    canvas.scale(unit);
    canvas.rotate(0.3);
    canvas.fill(Path().polygon({{-6, -4}, {6, -4}, {6, 5}, {2, 5}, {2, 0}, {-6, 0}}),
                mix(inks::brick, inks::black, 0.35));
}

} // namespace

void paint_farms(Canvas& canvas, const Patch& patch) {
    const Field spread = spread_of(patch, 0.5, 51);
    const Rect area = bounds(patch.centres).grown(patch.sheet.pitch);
    const double size = 21 * patch.sheet.unit;
    const auto corner = [&](int column, int row) {
        const Point at{area.x + column * size, area.y + row * size};
        return at + drift(at * (0.22 / size), 54) * (0.9 * size) +
               Point{scatter(column, row, 55), scatter(column, row, 56)} * (0.13 * size);
    };
    for (int row = 0; row * size < area.height; ++row) {
        for (int column = 0; column * size < area.width; ++column) {
            const std::vector corners{corner(column, row), corner(column + 1, row), corner(column + 1, row + 1),
                                      corner(column, row + 1)};
            if (spread.at(between(corners[0], corners[2])) > patch_edge + 0.06) {
                paint_field(canvas, corners, scatter(column, row, 57));
            }
        }
    }
    for (const Point centre : patch.centres) {
        const Point at = centre + drift(patch.on_land(centre) * 3, 58) * (0.25 * patch.sheet.pitch);
        if (patch.clear_at(at, size * 0.7)) {
            paint_farmhouse(canvas, at, patch.sheet.unit);
        }
    }
}

} // namespace vedette::map
