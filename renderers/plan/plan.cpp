#include "renderers/plan/layers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace vedette::plan {
namespace {

/// In pixels.
constexpr double longest_side = 1150;
constexpr double largest_scale = 26;
constexpr double side_margin = 46;
constexpr double top_margin = 92;
constexpr double key_row = 40;
constexpr double key_symbol = 50;
constexpr canvas::Font key_font{20};

struct KeyEntry {
    std::string text;
    std::function<void(Canvas&, Point)> paint;
    /// From the top left of the key.
    Point at;
};

/// Only what is on the plan.
std::vector<KeyEntry> key_for(const Plan& plan) {
    std::vector<KeyEntry> key;
    const auto add_block = [&](const std::string& text, const Side& side, Block block) {
        block.faces = {0, -1};
        key.push_back({text, [=](Canvas& canvas, Point at) { paint_block(canvas, block, side, at, 15); }});
    };
    for (const Side& side : plan.sides) {
        add_block(side.name, side, {});
    }
    const Side plain{{}, canvas::rgb(0x8a8172)};
    const auto add_if_any = [&](const std::string& text, const Block& sample, auto matches) {
        if (std::ranges::any_of(plan.blocks, matches)) {
            add_block(text, plain, sample);
        }
    };
    for (const auto& [text, arm] : {std::pair{"Cavalry", Arm::cavalry}, {"Guns", Arm::artillery}}) {
        add_if_any(text, {.arm = arm}, [wanted = arm](const Block& each) { return each.arm == wanted; });
    }
    for (const auto& [text, state] :
         {std::pair{"In square", State::in_square}, {"Shaken", State::shaken}, {"Routed", State::routed}}) {
        add_if_any(text, {.state = state}, [wanted = state](const Block& each) { return each.state == wanted; });
    }
    add_if_any("Two casualties", {.casualties = 2}, [](const Block& each) { return each.casualties > 0; });
    key.push_back({"General", [=](Canvas& canvas, Point at) { paint_flag(canvas, plain, at + Point{0, 10}, false); }});
    key.push_back({"Objective", [](Canvas& canvas, Point at) { paint_letter(canvas, "A", at); }});
    return key;
}

/// Gives the height of the key.
double flow(std::vector<KeyEntry>& key, double width) {
    Point next;
    for (KeyEntry& entry : key) {
        const double length = key_symbol + canvas::measure(entry.text, key_font).width + 18;
        if (next.x > 0 && next.x + length > width) {
            next = {0, next.y + key_row};
        }
        entry.at = next;
        next.x += length;
    }
    return next.y + key_row;
}

void paint_rulers(Canvas& canvas, const Frame& frame) {
    const canvas::Font font{17};
    const Rect& area = frame.area;
    Path ticks;
    for (int inches = 0; inches <= std::max(frame.window.right(), frame.window.bottom()); inches += 6) {
        const Point at = frame.pixel({1.0 * inches, 1.0 * inches});
        const std::string text = inches % 12 == 0 ? fmt::format("{}″", inches) : "";
        if (inches >= frame.window.x && inches <= frame.window.right()) {
            ticks.line({at.x, area.y}, {at.x, area.y - 7});
            canvas.text(text, {at.x, area.y - 12}, {font, inks::sepia, canvas::Align::centre});
        }
        if (inches >= frame.window.y && inches <= frame.window.bottom()) {
            ticks.line({area.x, at.y}, {area.x - 7, at.y});
            canvas.text(text, {area.x - 10, map::baseline_for(at.y, font)}, {font, inks::sepia, canvas::Align::right});
        }
    }
    canvas.stroke(ticks.rectangle(area), {inks::black, 1.4});
}

void paint_heading(Canvas& canvas, const Plan& plan, const Frame& frame) {
    const canvas::Font font{30, canvas::Weight::semibold};
    canvas.text(canvas::shortened(plan.title, font, frame.area.width - 60), {frame.area.x, 42}, {font, inks::black});
    const Point tip{frame.area.right() - 8, 16};
    canvas.fill(Path().polygon({tip, tip + Point{8, 30}, tip + Point{0, 23}, tip + Point{-8, 30}}), inks::black);
    canvas.text("N", tip + Point{-14, 26}, {{22, canvas::Weight::semibold}, inks::black, canvas::Align::right});
}

} // namespace

std::string png_of(const Plan& plan) {
    const Rect window = plan.window.value_or(Rect{0, 0, plan.size, plan.size});
    const double scale = std::min(largest_scale, longest_side / std::max(window.width, window.height));
    const Frame frame{window, {side_margin, top_margin, window.width * scale, window.height * scale}};
    std::vector<KeyEntry> key = key_for(plan);
    const Point key_corner{frame.area.x, frame.area.bottom() + 14};
    const double height = key_corner.y + flow(key, frame.area.width) + 10;

    Canvas canvas(static_cast<int>(frame.area.right() + 26), static_cast<int>(height), inks::margin);
    {
        const Canvas::Scope table(canvas);
        canvas.clip(Path().rectangle(frame.area));
        canvas.fill(Path().rectangle(frame.area), inks::paper);
        {
            const Canvas::Scope inches(canvas);
            canvas.translate(frame.pixel({}));
            canvas.scale(scale);
            paint_ground(canvas, plan);
        }
        paint_troops(canvas, plan, frame);
        paint_names(canvas, plan, frame);
    }
    paint_rulers(canvas, frame);
    paint_heading(canvas, plan, frame);
    for (const KeyEntry& entry : key) {
        const Point at = key_corner + entry.at + Point{0, key_row / 2};
        entry.paint(canvas, at + Point{key_symbol * 0.42, 0});
        canvas.text(entry.text, {at.x + key_symbol, map::baseline_for(at.y, key_font)}, {key_font, inks::black});
    }
    return canvas.png();
}

} // namespace vedette::plan
