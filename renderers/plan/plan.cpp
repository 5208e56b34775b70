#include "renderers/canvas/png.hpp"
#include "renderers/map/layers/grid.hpp"
#include "renderers/map/layers/margin.hpp"
#include "renderers/plan/layers.hpp"

#include <cmath>

namespace vedette::plan {
namespace {

/// On a whole pixel, words are drawn once for all of a battle's plans.
Point on_a_pixel(Point at) {
    return {std::round(at.x), std::round(at.y)};
}

void paint_label(Canvas& canvas, const Label& label, double halo) {
    const Canvas::Scope scope(canvas);
    canvas.translate(on_a_pixel(label.footprint.centre));
    canvas.rotate(std::atan2(label.footprint.ahead.x, -label.footprint.ahead.y));
    canvas.text(label.text, {0, map::baseline_for(0, label.font)},
                {label.font, label.colour, canvas::Align::centre, halo, inks::paper.with_alpha(0.92)});
}

void paint_key(Canvas& canvas, const Layout& layout) {
    for (const auto& [entry, box] : layout.key) {
        canvas.text(entry.text,
                    on_a_pixel({box.x + entry.symbol_width + key_gap, map::baseline_for(box.centre().y, key_font)}),
                    {key_font, inks::black});
        const Canvas::Scope scope(canvas);
        canvas.translate(on_a_pixel({box.x + entry.symbol_width / 2, box.centre().y}));
        entry.paint(canvas);
    }
    for (const Label& word : layout.notes) {
        paint_label(canvas, word, 0);
    }
}

} // namespace

std::string png_of(const Plan& plan) {
    const Layout layout = lay_out(plan);
    const map::Sheet& sheet = layout.ground.sheet;
    Canvas canvas(sheet.width, layout.height, inks::margin);
    {
        const Canvas::Scope table(canvas);
        canvas.clip(Path().rectangle(sheet.area));
        paint_ground(canvas, plan, layout);
        paint_troops(canvas, plan, layout);
        for (const Label& label : layout.labels) {
            paint_label(canvas, label, 2.6);
        }
    }
    map::paint_frame(canvas, layout.ground);
    map::Scene heading;
    heading.title = plan.title;
    heading.subtitle = plan.subtitle;
    heading.date = plan.date;
    heading.day = plan.moment;
    map::paint_heading(canvas, heading, sheet);
    paint_key(canvas, layout);
    // A plan has fewer inks than a map, and each colour less makes its file smaller.
    constexpr std::size_t colours = 88;
    return canvas::encode_png(canvas.paletted(colours));
}

} // namespace vedette::plan
