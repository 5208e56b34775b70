#include "renderers/map/layers/markers.hpp"

#include <numbers>
#include <string>

namespace vedette::map {

void paint_headquarters(Canvas& canvas, const Headquarters& headquarters) {
    const Colour colour = headquarters.livery.colour;
    const bool pennant = wears_white(headquarters.livery);
    const Path flag = pennant ? Path().polygon({{-13, -17}, {17, -6.5}, {-13, 4}})
                              : Path().polygon({{-13, -16}, {16, -16}, {8, -6.5}, {16, 3}, {-13, 3}});
    const Path pole = Path().line({-13, -17}, {-13, 15});
    canvas.stroke(pole, {inks::paper, 5});
    if (headquarters.last_seen.empty()) {
        fill_and_edge(canvas, flag, colour, mix(colour, inks::black, 0.7), 1.2);
        if (headquarters.may_have_moved) {
            paint_broken_edge(canvas, flag);
        }
    } else {
        canvas.fill(flag, inks::paper);
        canvas.stroke(flag, {deep(colour), 1.7, {4, 2.5}, canvas::Ends::square});
    }
    if (pennant && headquarters.last_seen.empty()) {
        canvas.fill(Path().circle({-4.5, -6.5}, 3.6), inks::white);
    }
    canvas.stroke(pole, {inks::black, 2.2});
    paint_caption(canvas, headquarters_figure(headquarters).caption, deep(colour), 2.6);
}

void paint_depot(Canvas& canvas, const Depot& depot) {
    const MarkerFigure figure = depot_figure(depot);
    const Colour colour = depot.livery.colour;
    const bool white = wears_white(depot.livery);
    const double eaves = figure.box.width / 2 - 1;
    const double wall = eaves - 3;
    const Path storehouse =
        Path().polygon({{0, -15}, {eaves, -4}, {wall, -4}, {wall, 14}, {-wall, 14}, {-wall, -4}, {-eaves, -4}});
    fill_and_edge(canvas, storehouse, white ? inks::white : colour,
                  white ? deep(colour) : mix(colour, inks::black, 0.7), white ? 2 : 1.2);
    canvas.fill(Path().polygon({{0, -15}, {eaves, -4}, {-eaves, -4}}), white ? colour : mix(colour, inks::black, 0.3));
    if (depot.main) {
        canvas.stroke(Path().polyline({{2 - eaves, -11}, {0, -20.5}, {eaves - 2, -11}}), {deep(colour), 2.6});
    }
    const Colour lettering = white ? deep(colour) : lettering_on(colour);
    if (depot.stock.empty()) {
        canvas.fill(Path().rectangle({-4, 2, 8, 11.5}), lettering);
    }
    paint_caption(canvas, figure.caption, lettering);
    if (depot.cut_off) {
        const Point at{eaves - 6, -9.5};
        fill_and_edge(canvas, Path().circle(at, 7), inks::gold, inks::black, 1.2);
        canvas.stroke(Path().line(at - Point{3, 3}, at + Point{3, 3}).line(at - Point{3, -3}, at + Point{3, -3}),
                      {inks::black, 2});
    }
}

void paint_battle(Canvas& canvas, const Battle& battle, int count) {
    const Path disc = Path().circle({}, battle_radius - 1);
    canvas.fill(disc, battle.fought ? inks::gold : inks::white);
    canvas.stroke(
        disc, {inks::black, 1.8, battle.fought ? std::vector<double>{} : std::vector{4.5, 2.6}, canvas::Ends::square});
    for (const double lean : {-1.0, 1.0}) {
        const Canvas::Scope scope(canvas);
        canvas.rotate(lean * std::numbers::pi / 4);
        canvas.fill(Path().polygon({{0, -14.5}, {1.7, -10.5}, {1.7, 7}, {-1.7, 7}, {-1.7, -10.5}}), inks::black);
        canvas.stroke(Path().line({-3.8, 7.4}, {3.8, 7.4}).line({0, 7.4}, {0, 12.6}), {inks::black, 2.1});
    }
    if (count > 1) {
        const Point at{11, 11};
        fill_and_edge(canvas, Path().circle(at, 9), inks::white, inks::black, 1.4);
        paint_caption(canvas, {std::to_string(count), {count > 9 ? 13.0 : 17.0, canvas::Weight::bold}, at},
                      inks::black);
    }
}

void paint_objective(Canvas& canvas, const Objective& objective, double radius) {
    const Path ring = Path().circle({}, radius - 2.2);
    if (!objective.holder) {
        canvas.stroke(ring, {inks::black, 5});
        canvas.stroke(ring, {inks::gold, 3.2});
        return;
    }
    const Colour colour = objective.holder->colour;
    canvas.fill(ring, mix(inks::white, colour, 0.16));
    canvas.stroke(ring, {deep(colour), 5});
    canvas.stroke(ring, {colour, 3.2});
    if (wears_white(*objective.holder)) {
        const double bead = 2 * std::numbers::pi * (radius - 2.2) / 16;
        canvas.stroke(ring, {inks::white, 3, {bead * 0.8, bead * 1.2}, canvas::Ends::square});
    }
}

} // namespace vedette::map
