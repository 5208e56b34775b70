#include "renderers/map/layers/terrain.hpp"

#include "renderers/map/layers/cover.hpp"
#include "renderers/map/layers/grid.hpp"
#include "renderers/map/layers/outlines.hpp"
#include "renderers/map/layers/rivers.hpp"
#include "renderers/map/layers/roads.hpp"
#include "renderers/map/layers/underlay.hpp"

#include <algorithm>

namespace vedette::map {
namespace {

/// Ground that is inside the frame but in no cell, as round a map of hexes, is a shade darker.
void paint_paper(Canvas& canvas, const Ground& ground) {
    const bool gridded = has_outlines(ground.land);
    canvas.fill(Path().rectangle(ground.sheet.area), gridded ? mix(inks::paper, inks::sepia, 0.09) : inks::paper);
    Path cells;
    for (const Cell& cell : ground.land.cells) {
        if (ground.nears(cell)) {
            cells.polygon(ground.sheet.project(cell.outline));
        }
    }
    canvas.fill(cells, inks::paper);
}

void paint_covers(Canvas& canvas, const Ground& ground) {
    for (const CoverLayer& layer : cover_layers) {
        Patch patch{ground.sheet, ground.obstacles};
        for (const auto* cells : {&ground.land.cells, &ground.land.wilds}) {
            for (const Cell& cell : *cells) {
                if (cell.cover == layer.cover && ground.nears(cell)) {
                    patch.centres.push_back(ground.sheet.project(cell.centre));
                }
            }
        }
        std::ranges::transform(ground.rivers, std::back_inserter(patch.rivers), &RiverCourse::line);
        if (!patch.centres.empty()) {
            layer.paint(canvas, patch);
        }
    }
}

void paint_land(Canvas& canvas, const Ground& ground) {
    const Sheet& sheet = ground.sheet;
    paint_valleys(canvas, ground);
    paint_covers(canvas, ground);
    paint_grid(canvas, ground);
    paint_rivers(canvas, ground.rivers, sheet.unit);
    paint_shores(canvas, ground);
    paint_frontiers(canvas, ground);
    paint_roads(canvas, ground.roads, std::min(std::max(sheet.unit, 1.0), sheet.pitch / 90 + 0.35));
    paint_milestones(canvas, ground);
    if (ground.compass) {
        paint_compass(canvas, *ground.compass);
    }
}

void paint_own_picture(Canvas& canvas, const Ground& ground) {
    paint_underlay(canvas, ground);
    paint_grid(canvas, ground);
    if (ground.land.is_proof()) {
        paint_proof(canvas, ground);
    }
}

} // namespace

Canvas paint_terrain(const Ground& ground) {
    const Sheet& sheet = ground.sheet;
    Canvas canvas(sheet.width, static_cast<int>(sheet.frame.bottom() + 4 * sheet.margin_unit), inks::margin);
    {
        const Canvas::Scope scope(canvas);
        canvas.clip(Path().rectangle(sheet.area));
        paint_paper(canvas, ground);
        (ground.land.underlay ? paint_own_picture : paint_land)(canvas, ground);
    }
    paint_frame(canvas, ground);
    return canvas;
}

} // namespace vedette::map
