#include "renderers/plan/layout.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::plan {
namespace {

map::Sheet sheet_for(const Rect& window) {
    constexpr int width = 1280;
    constexpr double tallest = 1400;
    constexpr double unit = 0.9;
    constexpr double band = 34;
    constexpr double widest = width - 2 * (band + 26 * unit);
    const double scale = std::min(widest / window.width, tallest / window.height);
    const Rect area{(width - window.width * scale) / 2, 94 + band, window.width * scale, window.height * scale};
    return {.width = width,
            .area = area,
            .frame = area.grown(band),
            .window = window,
            .scale = scale,
            .pitch = 24 * scale,
            .unit = std::clamp(scale / 14, 1.0, 1.5),
            .margin_unit = unit};
}

Room room_on(const Layout& layout, const Plan& plan) {
    const map::Sheet& sheet = layout.ground.sheet;
    Room room(sheet.area.grown(-3));
    for (const map::RoadCourse& road : layout.ground.roads) {
        room.prefer_clear(road.line, 9, 0.6);
    }
    for (const auto* rivers : {&layout.ground.rivers, &layout.idle_rivers}) {
        for (const map::RiverCourse& river : *rivers) {
            room.prefer_clear(river.line, river.widths.front(), 0.5);
        }
    }
    for (const map::PlacedCrossing& crossing : layout.crossings) {
        room.prefer_clear(Rect::around(crossing.at, 2 * crossing.span, 2 * crossing.span), 2);
    }
    for (const Scenery& scenery : plan.scenery) {
        const double across = 1.8 * scenery.radius * sheet.scale;
        room.prefer_clear(Rect::around(sheet.project(scenery.at), across, across), scenery.name.empty() ? 0.03 : 0.14);
    }
    for (const PlacedBlock& block : layout.blocks) {
        room.take(block.footprint);
    }
    return room;
}

} // namespace

Layout lay_out(const Plan& plan) {
    Layout layout;
    layout.ground.sheet = sheet_for(plan.window);
    lay_out_ground(layout, plan);
    lay_out_blocks(layout, plan);
    Room room = room_on(layout, plan);
    lay_out_arrows(layout, plan, room);
    lay_out_flags(layout, plan, room);
    lay_out_labels(layout, plan, room);
    lay_out_key(layout, plan);
    return layout;
}

} // namespace vedette::plan
