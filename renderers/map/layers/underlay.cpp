#include "renderers/map/layers/underlay.hpp"

#include "renderers/map/layers/cover.hpp"

#include <algorithm>

namespace vedette::map {
namespace {

constexpr Colour proof_red = canvas::rgb(0xe0162b);
constexpr Colour proof_blue = canvas::rgb(0x0a55e6);
constexpr Colour proof_green = canvas::rgb(0x0b6b2a);

void stroke_proof(Canvas& canvas, const Path& path, ProofMark mark, double unit) {
    const double width = (mark == ProofMark::main_road || mark == ProofMark::river ? 5 : 2.4) * unit;
    canvas.stroke(path, {inks::white.with_alpha(0.8), width + 2.5});
    const Colour ink = mark == ProofMark::pin ? inks::black : proof_red;
    canvas.stroke(path, {mark == ProofMark::river ? proof_blue : ink, width});
}

Path cross_hairs(Point at, double radius) {
    return Path()
        .circle(at, radius * 0.7)
        .line(at - Point{radius, 0}, at + Point{radius, 0})
        .line(at - Point{0, radius}, at + Point{0, radius});
}

void paint_proof_cells(Canvas& canvas, const Ground& ground) {
    constexpr double least_lettered_pitch = 30;
    const Sheet& sheet = ground.sheet;
    const canvas::TextStyle style{{.size = std::min(sheet.pitch * 0.19, 20.0), .weight = canvas::Weight::semibold},
                                  proof_green,
                                  canvas::Align::centre,
                                  2};
    Path outlines;
    for (const Cell& cell : ground.land.cells) {
        outlines.polygon(sheet.project(cell.outline));
        if (cell.outline.empty()) {
            outlines.circle(sheet.project(cell.centre), 5);
        }
    }
    canvas.stroke(outlines, {inks::black.with_alpha(0.65), 1.3});
    for (const Cell& cell : ground.land.cells) {
        const auto* const layer = std::ranges::find(cover_layers, cell.cover, &CoverLayer::cover);
        if (layer != cover_layers.end() && sheet.pitch >= least_lettered_pitch) {
            canvas.text(layer->name, sheet.project(cell.centre) + Point{0, 0.36 * sheet.pitch}, style);
        }
    }
}

} // namespace

void paint_underlay(Canvas& canvas, const Ground& ground) {
    const Underlay& underlay = *ground.land.underlay;
    const Canvas::Scope scope(canvas);
    canvas.translate(ground.sheet.project(underlay.corner));
    canvas.rotate(underlay.turn);
    canvas.stretch(underlay.pixel * ground.sheet.scale);
    canvas.paste(*underlay.picture, {});
}

void paint_proof(Canvas& canvas, const Ground& ground) {
    const Sheet& sheet = ground.sheet;
    canvas.fill(Path().rectangle(sheet.area), inks::white.with_alpha(0.25));
    paint_proof_cells(canvas, ground);
    Path rivers;
    for (const River& river : ground.land.rivers) {
        for (const Reach& reach : river.reaches) {
            rivers.line(sheet.project(reach.from), sheet.project(reach.to));
        }
    }
    stroke_proof(canvas, rivers, ProofMark::river, sheet.unit);
    for (const bool main : {false, true}) {
        Path roads;
        for (const Road& road : ground.land.roads) {
            if (road.main == main) {
                roads.line(ground.centre(road.from), ground.centre(road.to));
            }
        }
        stroke_proof(canvas, roads, main ? ProofMark::main_road : ProofMark::road, sheet.unit);
    }
    for (const Point pin : ground.land.underlay->pins) {
        stroke_proof(canvas, cross_hairs(sheet.project(pin), 34 * sheet.unit), ProofMark::pin, sheet.unit);
    }
}

void paint_proof_mark(Canvas& canvas, ProofMark mark) {
    stroke_proof(canvas, mark == ProofMark::pin ? cross_hairs({}, 14) : Path().line({-18, 0}, {18, 0}), mark, 1);
}

} // namespace vedette::map
