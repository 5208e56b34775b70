#include "renderers/map/layers/livery.hpp"
#include "renderers/map/layers/markers.hpp"
#include "renderers/map/layers/trails.hpp"
#include "renderers/plan/layers.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::plan {
namespace {

// A block is drawn facing up the page, with a frontage of 1.

/// Cavalry come to a point. `inset` draws it that much smaller all round.
Path shape_of(const Block& block, double inset) {
    if (block.state == State::in_square) {
        return Path().rectangle(Rect::around({}, square_side, square_side).grown(-inset));
    }
    const double half = 0.5 - inset;
    const double back = block_depth / 2 - inset;
    if (block.arm == Arm::cavalry) {
        return Path().polygon({{-half, back},
                               {-half, 0.14 - back},
                               {0, -back - block_strip + inset / 4},
                               {half, 0.14 - back},
                               {half, back}});
    }
    return Path().rectangle(Rect::around({}, 2 * half, 2 * back));
}

/// From the side and upright, pointing east or west as the battery does.
void paint_gun(Canvas& canvas, Point at, Point ahead, double frontage, Colour colour) {
    const Canvas::Scope scope(canvas);
    canvas.translate(at);
    canvas.stretch({ahead.x < -0.1 ? -frontage : frontage, frontage});
    canvas.fill(Path().polygon({{-0.15, -0.11}, {0.22, -0.19}, {0.24, -0.11}, {-0.12, 0}}), colour);
    canvas.stroke(Path().circle({0.02, 0.07}, 0.105).line({-0.08, 0.05}, {-0.22, 0.17}), {colour, 0.05});
    canvas.fill(Path().circle({0.02, 0.07}, 0.035), colour);
}

void paint_waver(Canvas& canvas, const Block& block) {
    const double front = -block_depth / 2 - (block.arm == Arm::cavalry ? block_strip : 0);
    map::Line waver;
    for (int turn = 0; turn <= 6; ++turn) {
        waver.push_back({0.15 * (turn - 3), front - (turn % 2 == 0 ? 0.07 : 0.18)});
    }
    canvas.stroke(Path().polyline(waver), {inks::white, 0.12});
    canvas.stroke(Path().polyline(waver), {inks::black, 0.055});
}

void paint_casualties(Canvas& canvas, const Block& block) {
    const double behind = (block.state == State::in_square ? square_side : block_depth) / 2 + 0.12;
    const double spacing = std::min(0.22, 1.0 / std::max(block.casualties, 1));
    Path rims;
    Path pips;
    for (int pip = 0; pip < block.casualties; ++pip) {
        const Point at{(pip - (block.casualties - 1) / 2.0) * spacing, behind};
        rims.circle(at, 0.38 * spacing + 0.025);
        pips.circle(at, 0.38 * spacing);
    }
    canvas.fill(rims, inks::white);
    canvas.fill(pips, inks::black);
}

/// Upright whichever way the block faces, and small enough to stay inside it.
void paint_its_label(Canvas& canvas, const Block& block, Point at, Point ahead, double frontage, Colour colour) {
    canvas::Font font{0.5 * frontage, canvas::Weight::bold};
    const double room =
        frontage * std::min(0.76, (map::wears_white(block.livery) ? 0.48 : 0.56) / std::max(std::abs(ahead.x), 0.1));
    font.size *= std::min(1.0, room / std::max(canvas::measure(block.label, font).width, 1.0));
    canvas.text(block.label, {at.x, at.y + 0.31 * font.size}, {font, colour, canvas::Align::centre});
}

/// Solid, and in his colour, if one side holds it.
void paint_ring(Canvas& canvas, const Objective& objective, const map::Sheet& sheet) {
    const Path ring = Path().circle(sheet.project(objective.at), objective.radius * sheet.scale);
    if (objective.holder) {
        canvas.stroke(ring, {inks::paper.with_alpha(0.7), 6});
        canvas.stroke(ring, {map::deep(objective.holder->colour), 3});
    } else {
        canvas.stroke(ring, {inks::gold.with_alpha(0.6), 6});
        canvas.stroke(ring, {inks::sepia, 1.5, {5, 6}});
    }
}

} // namespace

void paint_block(Canvas& canvas, const Block& block, Point at, Point ahead, double frontage) {
    const Colour colour = block.livery.colour;
    const bool routed = block.state == State::routed;
    const bool white = map::wears_white(block.livery);
    const Colour lettering = white || routed ? map::deep(colour) : map::lettering_on(colour);
    {
        const Canvas::Scope scope(canvas);
        canvas.translate(at);
        canvas.scale(frontage);
        canvas.rotate(std::atan2(ahead.x, -ahead.y));
        const Path shape = shape_of(block, 0);
        canvas.stroke(shape, {inks::paper, 0.1});
        canvas.fill(shape, routed ? mix(colour, inks::paper, 0.75) : colour);
        if (white) {
            canvas.fill(shape_of(block, 0.085), inks::white);
        }
        canvas.stroke(shape, routed ? canvas::Stroke{map::deep(colour), 0.045, {0.12, 0.09}, canvas::Ends::square}
                                    : canvas::Stroke{mix(colour, inks::black, 0.7), 0.028, {}, canvas::Ends::square});

        if (block.state == State::shaken) {
            paint_waver(canvas, block);
        }
        paint_casualties(canvas, block);
    }
    if (block.arm == Arm::artillery) {
        // It stays upright, so in a block that is turned it must be smaller to keep clear of a coloured border.
        paint_gun(canvas, at, ahead, frontage * (white ? 1 - 0.22 * std::abs(ahead.x) : 1), lettering);
    }
    paint_its_label(canvas, block, at, ahead, frontage, lettering);
}

void paint_flag(Canvas& canvas, const General& general, Point at) {
    const Canvas::Scope scope(canvas);
    canvas.translate(at);
    canvas.scale(unit_of(general));
    map::paint_headquarters(canvas, {.livery = general.livery});
}

void paint_arrow(Canvas& canvas, const PlacedArrow& arrow, double unit) {
    map::Trail trail = arrow.trail;
    if (arrow.movement == Movement::arrival) {
        trail.livery.colour = mix(trail.livery.colour, inks::paper, 0.5);
    }
    (arrow.movement == Movement::flight ? map::paint_retreat : map::paint_march)(canvas, trail, unit);
}

void paint_letter(Canvas& canvas, const std::string& letter, Point at) {
    const canvas::Font font{22, canvas::Weight::bold};
    map::fill_and_edge(canvas, Path().circle(at, letter_size / 2 - 1), inks::gold, inks::black, 1.5);
    canvas.text(letter, {at.x, at.y + 0.32 * font.size}, {font, inks::black, canvas::Align::centre});
}

void paint_troops(Canvas& canvas, const Plan& plan, const Layout& layout) {
    for (const Objective& objective : plan.objectives) {
        paint_ring(canvas, objective, layout.ground.sheet);
    }
    for (const PlacedArrow& arrow : layout.arrows) {
        paint_arrow(canvas, arrow, unit_of(arrow.movement));
    }
    for (const auto& [block, at, footprint] : layout.blocks) {
        paint_block(canvas, block, at, footprint.ahead, layout.frontage);
    }
    for (const Label& label : layout.labels) {
        const Path leader = Path().polyline(label.leader);
        canvas.stroke(leader, {inks::paper, 3.4});
        canvas.stroke(leader, {label.colour, 1.4});
    }
    for (const auto& [general, footprint] : layout.flags) {
        paint_flag(canvas, general, footprint.centre);
    }
    for (const auto& [letter, footprint] : layout.letters) {
        paint_letter(canvas, letter, footprint.centre);
    }
}

} // namespace vedette::plan
