#include "renderers/map/layers/margin.hpp"

#include "renderers/map/layers/livery.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::map {
namespace {

constexpr canvas::Font legend_font{.size = 21};
constexpr double legend_gap = 9;
constexpr double sheet_edge = 26;

/// Sets a line of the heading, smaller and then shorter if it must, and gives its width.
double paint_fitted(Canvas& canvas, const std::string& text, Point at, canvas::TextStyle style, double room) {
    const double width = canvas::measure(text, style.font).width;
    if (width > room) {
        style.font.size *= std::max(0.99 * room / width, 0.62);
    }
    const std::string fitted = canvas::shortened(text, style.font, room);
    canvas.text(fitted, at, style);
    return canvas::measure(fitted, style.font).width;
}

/// The longest round distance that fits.
int scale_length(const Terms& terms, const Sheet& sheet) {
    int length = 1;
    for (const int round : {2, 4, 10, 20, 40, 100, 200, 400, 1000, 2000}) {
        length = round * sheet.scale / terms.in_mile <= 290 * sheet.margin_unit ? round : length;
    }
    return length;
}

double scale_width(const Terms& terms, const Sheet& sheet) {
    return scale_length(terms, sheet) * sheet.scale / terms.in_mile;
}

void paint_scale(Canvas& canvas, const Rect& box, const Terms& terms, const Sheet& sheet) {
    const double unit = sheet.margin_unit;
    const int length = scale_length(terms, sheet);
    const Rect bar{box.x + 6 * unit, box.bottom() - 14 * unit, scale_width(terms, sheet), 6 * unit};
    fill_and_edge(canvas, Path().rectangle(bar), inks::white, inks::black, 1.2 * unit);
    canvas.fill(Path().rectangle({bar.x, bar.y, bar.width / 2, bar.height}), inks::black);
    canvas::TextStyle style{{.size = 19 * unit}, inks::black, canvas::Align::centre};
    const double baseline = bar.y - 6 * unit;
    canvas.text("0", {bar.x, baseline}, style);
    canvas.text(fmt::format("{}", length / 2.0), {bar.centre().x, baseline}, style);
    canvas.text(std::to_string(length), {bar.right(), baseline}, style);
    style.align = canvas::Align::right;
    canvas.text(length == 1 ? terms.one : terms.many, {box.right(), bar.bottom() + unit}, style);
}

} // namespace

void paint_heading(Canvas& canvas, const Scene& scene, const Sheet& sheet) {
    const double unit = sheet.margin_unit;
    const double left = sheet_edge * unit;
    const double right = sheet.width - left;
    const double upper = 56 * unit;
    const double lower = 89 * unit;
    const double third = (right - left) / 3;
    const canvas::Font italic{.size = 25 * unit, .italic = true};
    const double date = paint_fitted(canvas, scene.date, {right, upper},
                                     {{.size = 36 * unit}, inks::black, canvas::Align::right}, third);
    const double day =
        paint_fitted(canvas, scene.day, {right, lower}, {italic, inks::black, canvas::Align::right}, third);
    paint_fitted(canvas, canvas::capitals(scene.title), {left, upper},
                 {{.size = 38 * unit, .weight = canvas::Weight::semibold, .tracking = 0.07}, inks::black},
                 right - 2 * left - date);
    paint_fitted(canvas, scene.subtitle, {left, lower}, {italic, deep(scene.subtitle_colour.value_or(inks::black))},
                 right - 2 * left - day);
}

Legend lay_out_legend(std::vector<LegendEntry> entries, const Terms& terms, const Sheet& sheet) {
    const double unit = sheet.margin_unit;
    const double left = sheet_edge * unit;
    const double right = sheet.width - left;
    const double row_height = 45 * unit;
    Point next{left, sheet.frame.bottom() + 14 * unit};
    const auto room_for = [&](double width) {
        if (next.x + width > right) {
            next = {left, next.y + row_height};
        }
        const Rect box{next.x, next.y, width, row_height - 1};
        next.x += width + 27 * unit;
        return box;
    };
    Legend legend{.entries = std::move(entries), .terms = terms};
    for (LegendEntry& entry : legend.entries) {
        entry.text = canvas::shortened(entry.text, legend_font, 400);
        if (!entry.remark.empty()) {
            entry.text += " (" + canvas::shortened(entry.remark, legend_font, 600) + ")";
        }
        legend.boxes.push_back(
            room_for((entry.symbol_width + legend_gap + canvas::measure(entry.text, legend_font).width) * unit));
    }
    const auto width_of = [](const std::string& word) { return canvas::measure(word, {.size = 19}).width; };
    legend.scale_box = room_for(scale_width(terms, sheet) + (60 + (width_of(terms.many) - width_of("miles"))) * unit);
    legend.scale_box.x = right - legend.scale_box.width;
    legend.sheet_height = static_cast<int>(next.y + row_height + 14 * unit);
    return legend;
}

void paint_legend(Canvas& canvas, const Legend& legend, const Sheet& sheet) {
    for (std::size_t i = 0; i < legend.entries.size(); ++i) {
        const LegendEntry& entry = legend.entries[i];
        const Canvas::Scope scope(canvas);
        canvas.translate({legend.boxes[i].x, legend.boxes[i].centre().y});
        canvas.scale(sheet.margin_unit);
        canvas.text(entry.text, {entry.symbol_width + legend_gap, baseline_for(0, legend_font)},
                    {legend_font, inks::black});
        canvas.translate({entry.symbol_width / 2, 0});
        entry.paint(canvas);
    }
    paint_scale(canvas, legend.scale_box, legend.terms, sheet);
}

} // namespace vedette::map
