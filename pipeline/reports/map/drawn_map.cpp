#include "pipeline/reports/map/drawn_map.hpp"

namespace vedette {

DrawnMap draw_map(const View& view, const MapPainter& painter) {
    const auto place_of = [](map::CellIndex cell) { return Place{static_cast<std::int32_t>(cell)}; };
    const map::Drawing drawing = painter.drawing(view);
    DrawnMap drawn{drawing.picture.png(), drawing.picture.width(), drawing.picture.height()};
    for (const auto& [centre, outline] : drawing.cells) {
        DrawnMap::PlaceShape shape{place_of(drawn.places.size()), {centre.x, centre.y}};
        for (const canvas::Point corner : outline) {
            shape.outline.push_back({corner.x, corner.y});
        }
        drawn.places.push_back(std::move(shape));
    }
    for (const auto& [key, cell, box] : drawing.symbols) {
        drawn.counters.push_back({{key}, place_of(cell), {box.x, box.y, box.width, box.height}});
    }
    return drawn;
}

} // namespace vedette
