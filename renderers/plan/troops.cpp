#include "renderers/map/layers/livery.hpp"
#include "renderers/plan/layers.hpp"

#include <algorithm>

namespace vedette::plan {
namespace {

/// In inches.
constexpr double frontage = 2.3;
constexpr double block_depth = 1.15;

struct Dress {
    Colour fill;
    Colour edge;
};

Dress dress_of(const Side& side, State state) {
    const Dress dress{side.wears_white ? inks::white : side.colour, map::deep(side.colour)};
    return state == State::routed ? Dress{mix(dress.fill, inks::paper, 0.68), mix(dress.edge, inks::paper, 0.45)}
                                  : dress;
}

/// Facing up the page. Cavalry come to a point, and guns are a barrel between two wheels.
Path shape_of(const Block& block) {
    if (block.state == State::in_square) {
        return Path().rectangle(Rect::around({}, 1.6, 1.6));
    }
    const double half = frontage / 2;
    const double back = block_depth / 2;
    if (block.arm == Arm::cavalry) {
        return Path().polygon({{-half, back}, {-half, -0.15}, {0, -1}, {half, -0.15}, {half, back}});
    }
    if (block.arm == Arm::artillery) {
        return Path().polygon({{-0.2, -1},   {0.2, -1},     {0.2, -0.15},   {0.55, -0.15},  {0.55, -0.55},
                               {0.9, -0.55}, {0.9, 0.6},    {0.55, 0.6},    {0.55, 0.2},    {0.25, 0.2},
                               {0.25, 0.75}, {-0.25, 0.75}, {-0.25, 0.2},   {-0.55, 0.2},   {-0.55, 0.6},
                               {-0.9, 0.6},  {-0.9, -0.55}, {-0.55, -0.55}, {-0.55, -0.15}, {-0.2, -0.15}});
    }
    return Path().rectangle(Rect::around({}, frontage, block_depth));
}

void paint_arrow(Canvas& canvas, Point from, Point to, Colour colour) {
    const double whole = distance(from, to);
    const double head = std::min(26.0, whole / 2);
    const Canvas::Scope scope(canvas);
    canvas.translate(from);
    canvas.rotate(std::atan2(to.y - from.y, to.x - from.x));
    const double neck = whole - head;
    canvas.fill(Path().polygon({{0, -3}, {neck, -7}, {neck - 3, -16}, {whole, 0}, {neck - 3, 16}, {neck, 7}, {0, 3}}),
                colour);
}

/// A ring that is solid, and in his colour, if one side alone holds it.
void paint_ring(Canvas& canvas, const Plan& plan, const Objective& objective, const Frame& frame) {
    const Path ring = Path().circle(frame.pixel(objective.at), objective.radius * frame.scale());
    canvas.stroke(ring, {inks::gold.with_alpha(0.75), 8});
    if (objective.holder) {
        canvas.stroke(ring, {map::deep(plan.sides.at(*objective.holder).colour), 2.5});
    } else {
        canvas.stroke(ring, {inks::sepia, 1.5, {5, 6}});
    }
}

} // namespace

void paint_block(Canvas& canvas, const Block& block, const Side& side, Point at, double scale) {
    const Dress dress = dress_of(side, block.state);
    {
        const Canvas::Scope scope(canvas);
        const Point ahead = block.faces - block.at;
        canvas.translate(at);
        canvas.scale(scale);
        canvas.rotate(std::atan2(ahead.x, -ahead.y));
        const Path shape = shape_of(block);
        canvas.stroke(shape, {inks::paper.with_alpha(0.9), 0.4});
        canvas.fill(shape, dress.fill);
        canvas.stroke(
            shape, {dress.edge, 0.12, block.state == State::routed ? std::vector{0.2, 0.22} : std::vector<double>{}});
        if (block.state == State::shaken) {
            canvas.stroke(Path().polyline({{-1.1, -0.9},
                                           {-0.73, -1.25},
                                           {-0.37, -0.9},
                                           {0, -1.25},
                                           {0.37, -0.9},
                                           {0.73, -1.25},
                                           {1.1, -0.9}}),
                          {inks::black, 0.12});
        }
        const int pips = std::min(block.casualties, 5);
        for (int pip = 0; pip < pips; ++pip) {
            map::fill_and_edge(canvas, Path().circle({(pip - (pips - 1) / 2.0) * 0.5, 0.98}, 0.2),
                               canvas::rgb(0xb3261e), inks::white, 0.06);
        }
    }
    if (block.arm != Arm::artillery) {
        const canvas::Font font{(block.label.size() > 2 ? 0.7 : 0.95) * scale, canvas::Weight::bold};
        const bool pale = side.wears_white || block.state == State::routed;
        canvas.text(block.label, {at.x, map::baseline_for(at.y, font)},
                    {font, pale ? map::deep(side.colour) : map::lettering_on(dress.fill), canvas::Align::centre});
    }
}

void paint_flag(Canvas& canvas, const Side& side, Point foot, bool chief) {
    const Dress dress = dress_of(side, State::steady);
    const Point top = foot - Point{0, chief ? 27.0 : 21.0};
    const Path cloth =
        chief ? Path().polygon({top, top + Point{20, 0}, top + Point{14, 6.5}, top + Point{20, 13}, top + Point{0, 13}})
              : Path().polygon({top, top + Point{15, 5}, top + Point{0, 10}});
    canvas.stroke(Path(cloth).line(foot, top), {inks::paper, 4.5});
    map::fill_and_edge(canvas, cloth, dress.fill, dress.edge, 1.5);
    canvas.stroke(Path().line(foot, top), {inks::black, 1.8});
    map::fill_and_edge(canvas, Path().circle(foot, 3.5), inks::gold, inks::black, 1.2);
}

void paint_troops(Canvas& canvas, const Plan& plan, const Frame& frame) {
    for (const Objective& objective : plan.objectives) {
        paint_ring(canvas, plan, objective, frame);
    }
    for (const Arrow& arrow : plan.arrows) {
        paint_arrow(canvas, frame.pixel(arrow.from), frame.pixel(arrow.to),
                    plan.sides.at(arrow.side).colour.with_alpha(0.7));
    }
    for (const General& general : plan.generals) {
        paint_flag(canvas, plan.sides.at(general.side), frame.pixel(general.at), general.chief);
    }
    for (const Block& block : plan.blocks) {
        paint_block(canvas, block, plan.sides.at(block.side), frame.pixel(block.at), frame.scale());
    }
}

} // namespace vedette::plan
