#include "renderers/map/layers/trails.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::map {
namespace {

struct Arrow {
    Line shaft;
    Point tip;
    Point barb; ///< From the end of the shaft to one corner of the head.
};

Arrow arrow_along(const Line& line, double head_length) {
    head_length = std::min(head_length, 0.6 * length_of(line));
    Arrow arrow{resampled(line, head_length / 6), line.back()};
    while (arrow.shaft.size() > 2 && distance(arrow.shaft.back(), arrow.tip) < head_length) {
        arrow.shaft.pop_back();
    }
    arrow.barb = sideways(unit_vector(arrow.tip - arrow.shaft.back())) * (0.56 * head_length);
    return arrow;
}

/// It widens from its tail, so that its way is plain even where its head is not in sight.
std::vector<Point> outline_of_march(const Trail& march, double unit) {
    auto [shaft, tip, barb] = arrow_along(march.line, 22 * unit);
    shaft = march.headless ? march.line : shaft;
    std::vector<double> widths;
    for (std::size_t i = 0; i < shaft.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(shaft.size() - 1);
        widths.push_back(length(barb) * (0.2 + (march.headless ? 0.35 : 0.68) * std::pow(share, 0.7)));
    }
    std::vector<Point> outline = ribbon(shaft, widths);
    if (!march.headless) {
        const Point back = unit_vector(shaft.back() - tip) * (2.5 * unit);
        outline.insert(outline.begin() + std::ssize(shaft),
                       {shaft.back() + barb + back, tip, shaft.back() - barb + back});
    }
    return outline;
}

} // namespace

void paint_marches(Canvas& canvas, const std::vector<Trail>& marches, double unit, bool sheer) {
    for (auto march = marches.begin(); march != marches.end();) {
        const Livery livery = march->livery;
        Path arrows;
        for (; march != marches.end() && march->livery == livery; ++march) {
            arrows.polygon(outline_of_march(*march, unit));
        }
        if (sheer) {
            canvas.fill(arrows, livery.colour.with_alpha(0.6));
        } else {
            // Edges first, so that arrows which meet are one shape.
            canvas.stroke(arrows, {mix(deep(livery.colour), inks::paper, 0.2), 1.8 * unit});
            canvas.fill(arrows, mix(livery.colour, inks::paper, 0.36));
        }
    }
}

void paint_march(Canvas& canvas, const Trail& march, double unit) {
    paint_marches(canvas, {march}, unit, false);
}

void paint_retreat(Canvas& canvas, const Trail& retreat, double unit) {
    const auto [shaft, tip, barb] = arrow_along(retreat.line, 19 * unit);
    const Colour colour = deep(retreat.livery.colour);
    const Path dashes = Path().polyline(retreat.headless ? retreat.line : shaft);
    canvas.stroke(dashes, {inks::paper.with_alpha(0.8), 8 * unit});
    canvas.stroke(dashes, {colour, 5 * unit, {8 * unit, 5 * unit}, canvas::Ends::square});
    if (!retreat.headless) {
        fill_and_edge(canvas, Path().polygon({shaft.back() + barb, tip, shaft.back() - barb}), inks::white, colour,
                      2.4 * unit);
    }
}

void paint_pickets(Canvas& canvas, const Trail& pickets, double unit) {
    const Colour colour = deep(pickets.livery.colour);
    canvas.stroke(Path().polyline(pickets.line), {inks::paper.with_alpha(0.8), 6 * unit});
    canvas.stroke(Path().polyline(pickets.line), {colour, 1.8 * unit});
    for (const Point picket : pickets.line) {
        fill_and_edge(canvas, Path().circle(picket, 4.2 * unit), colour, inks::paper, 1.5 * unit);
    }
}

void paint_errand(Canvas& canvas, const PlacedErrand& errand, double unit) {
    if (errand.kind == ErrandKind::screen) {
        paint_pickets(canvas, errand.trail, unit);
        return;
    }
    // It stops short, so that its end is not hidden by the town or the troops that it leads to.
    Line line = resampled(errand.trail.line, 2 * unit);
    line.resize(line.size() - std::min<std::size_t>(line.size() / 3, 13));
    const Point along = heading(line, line.size() - 1);
    const auto at = [&](double on, double across) {
        return line.back() + (along * on + sideways(along) * across) * unit;
    };
    const Colour colour = deep(errand.trail.livery.colour);
    canvas.stroke(Path().polyline(line), {inks::paper.with_alpha(0.75), 7.5 * unit});
    canvas.stroke(Path().polyline(line), {colour, 4.4 * unit, {0.1, 8 * unit}});
    const Path end = errand.kind == ErrandKind::scout ? Path().circle(line.back(), 7 * unit)
                                                      : Path().polyline({at(-8, -8), at(3, 0), at(-8, 8)});
    canvas.stroke(end, {inks::paper, 7 * unit});
    canvas.stroke(end, {colour, 3.2 * unit});
    if (errand.kind == ErrandKind::scout) {
        fill_and_edge(canvas, Path().circle(line.back(), 3.8 * unit), colour, inks::white, 2.6 * unit);
    }
}

void paint_column(Canvas& canvas, const Trail& column, double unit) {
    const Path band = Path().polyline(column.line);
    const Colour colour = column.livery.colour;
    canvas.stroke(band, {mix(colour, inks::black, 0.7), 15 * unit, {}, canvas::Ends::square});
    canvas.stroke(band, {colour, 12.6 * unit, {}, canvas::Ends::square});
    canvas.stroke(band, {lettering_on(colour), 8 * unit, {1.8 * unit, 5 * unit}, canvas::Ends::square});
}

void paint_ties(Canvas& canvas, const std::vector<Tie>& ties, double unit) {
    for (const Tie& tie : ties) {
        if (tie.astray) {
            canvas.stroke(Path().polyline(tie.line), {inks::white, 5.4 * unit, {}, canvas::Ends::square});
            canvas.fill(Path().circle(tie.line.back(), 6.6 * unit), inks::white);
        }
    }
    for (const Tie& tie : ties) {
        const Colour colour = deep(tie.livery.colour);
        canvas.stroke(Path().polyline(tie.line), {colour, 2.8 * unit});
        canvas.fill(Path().circle(tie.line.back(), 5 * unit), colour);
    }
}

void paint_held_hex(Canvas& canvas, const Trail& hex, double unit) {
    canvas.stroke(Path().polygon(hex.line), {mix(hex.livery.colour, inks::paper, 0.3), 2.8 * unit});
}

void paint_open_route(Canvas& canvas, const Trail& route, double unit) {
    canvas.stroke(Path().polyline(route.line), {deep(route.livery.colour), 10 * unit});
    canvas.stroke(Path().polyline(route.line), {inks::white, 4.5 * unit, {0.1, 10 * unit}});
}

void paint_cut_route(Canvas& canvas, const Trail& route, double unit) {
    canvas.stroke(Path().polyline(route.line), {inks::paper, 10 * unit});
    canvas.stroke(Path().polyline(route.line),
                  {deep(route.livery.colour), 10 * unit, {5 * unit, 9 * unit}, canvas::Ends::square});
}

namespace {

/// An edge that two of the cells share is inside the region. Edges are matched by their middles.
Path border_round(const std::vector<Line>& outlines) {
    Obstacles middles;
    for (const Line& outline : outlines) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            middles.add(Rect::around(between(outline[i], outline[(i + 1) % outline.size()]), 2, 2), 1);
        }
    }
    Path border;
    for (const Line& outline : outlines) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point next = outline[(i + 1) % outline.size()];
            if (middles.cost_of(Rect::around(between(outline[i], next), 1, 1)) < 1.5) {
                border.line(outline[i], next);
            }
        }
    }
    return border;
}

Path cells_within(const std::vector<Line>& outlines) {
    Path cells;
    for (const Line& outline : outlines) {
        cells.polygon(outline);
    }
    return cells;
}

} // namespace

void paint_territory(Canvas& canvas, const Region& region, const Livery& holder, double unit) {
    Path held = cells_within(region.outlines);
    Path border = border_round(region.outlines);
    for (const Point point : region.points) {
        held.circle(point, 0.62 * region.pitch);
        border.circle(point, 0.62 * region.pitch);
    }
    canvas.fill(held, holder.colour.with_alpha(0.07 + 0.2 * lightness(holder.colour)));
    // Each keeps its border to its own side of a shared edge.
    const Canvas::Scope scope(canvas);
    canvas.clip(held);
    canvas.stroke(border, {deep(holder.colour).with_alpha(0.55), 6 * unit,
                           wears_white(holder) ? std::vector{1 * unit, 9 * unit} : std::vector<double>{}});
}

void paint_region(Canvas& canvas, const Region& region, double unit) {
    const Path cells = cells_within(region.outlines);
    const Path border = border_round(region.outlines);
    Path discs;
    for (const Point point : region.points) {
        discs.circle(point, 0.62 * region.pitch);
    }
    canvas.fill(discs, region.colour.with_alpha(0.22));
    canvas.fill(cells, region.colour.with_alpha(0.02 + 0.1 * lightness(region.colour)));
    {
        // A band along the inside of the border shows which side is meant, without greying all the land.
        const Canvas::Scope scope(canvas);
        canvas.clip(cells);
        canvas.stroke(border, {region.colour.with_alpha(0.13), std::min(24 * unit, region.pitch / 5)});
    }
    canvas.stroke(border, {region.colour.with_alpha(0.2 + 0.5 * lightness(region.colour)), 5.5 * unit});
    canvas.stroke(border, {deep(region.colour), 1.6 * unit, {8 * unit, 6 * unit}});
}

void paint_heat(Canvas& canvas, const Region& region) {
    Path shaded = cells_within(region.outlines);
    for (const Point point : region.points) {
        shaded.circle(point, 0.55 * region.pitch);
    }
    canvas.fill(shaded, region.colour);
}

} // namespace vedette::map
