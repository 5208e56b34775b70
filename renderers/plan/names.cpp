#include "renderers/map/layers/livery.hpp"
#include "renderers/plan/layers.hpp"

#include <algorithm>
#include <numbers>

namespace vedette::plan {
namespace {

constexpr double letter_size = 30;

double overlap_of(const Rect& a, const Rect& b) {
    const double across = std::min(a.right(), b.right()) - std::max(a.x, b.x);
    const double down = std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y);
    return across > 0 && down > 0 ? across * down : 0;
}

/// Keeps account of what is on the picture, to find room for more.
class Room {
public:
    Room(const Plan& plan, const Frame& frame) : area_(frame.area) {
        for (const Block& block : plan.blocks) {
            taken_.push_back(Rect::around(frame.pixel(block.at), 2.4 * frame.scale(), 2.4 * frame.scale()));
        }
        for (const General& general : plan.generals) {
            taken_.push_back(Rect::around(frame.pixel(general.at) + Point{7, -11}, 24, 32));
        }
    }

    /// The middle of a box that stands clear of `anchor` by at least `clearance`; above it, other things being equal.
    Point claim(Point anchor, double clearance, double width, double height) {
        Rect chosen;
        double least = -1;
        for (int ring = 0; ring < 8; ++ring) {
            for (int step = 0; step < 16; ++step) {
                const double angle = step * std::numbers::pi / 8;
                const double out = clearance + 13 * ring;
                const Point offset{std::sin(angle) * (out + width / 2), -std::cos(angle) * (out + height / 2)};
                const Rect box = Rect::around(anchor + offset, width, height);
                const double cost = 40.0 * ring + step + trouble_for(box);
                if (least < 0 || cost < least) {
                    least = cost;
                    chosen = box;
                }
            }
        }
        taken_.push_back(chosen.grown(2));
        return chosen.centre();
    }

private:
    double trouble_for(const Rect& box) const {
        double trouble = 10 * (box.width * box.height - overlap_of(box, area_.grown(-3)));
        for (const Rect& other : taken_) {
            trouble += 3 * overlap_of(box, other);
        }
        return trouble;
    }

    Rect area_;
    std::vector<Rect> taken_;
};

/// Gives the middle of the text.
Point write_near(Canvas& canvas, Room& room, const std::string& text, Point anchor, double clearance,
                 const canvas::Font& font, Colour colour) {
    const std::string shown = canvas::shortened(text, font, 300);
    const Point at = room.claim(anchor, clearance, canvas::measure(shown, font).width, font.size);
    canvas.text(shown, {at.x, map::baseline_for(at.y, font)},
                {font, colour, canvas::Align::centre, 2.5, inks::paper.with_alpha(0.9)});
    return at;
}

/// The corner that is furthest to the north-west, drawn in a little.
Point corner_for_label(const Board& board) {
    if (board.outline.empty()) {
        return board.centre + Point{0, 9};
    }
    const Point corner = std::ranges::min(board.outline, {}, [](Point each) { return each.x + 2 * each.y; });
    return corner + (board.centre - corner) * 0.06;
}

void paint_board_labels(Canvas& canvas, const Plan& plan, const Frame& frame) {
    const canvas::Font font{20};
    for (const Board& board : plan.boards) {
        if (!frame.window.contains(corner_for_label(board))) {
            continue;
        }
        const Point at = frame.pixel(corner_for_label(board));
        canvas.text(
            board.label, {at.x, at.y + 0.7 * font.size},
            {font, inks::sepia, board.outline.empty() ? canvas::Align::centre : canvas::Align::left, 2, inks::paper});
    }
}

void paint_river_name(Canvas& canvas, Room& room, const Plan& plan, const Frame& frame) {
    const auto is_clear = [&](Point at) {
        const auto covers = [&](const Scenery& each) { return distance(each.at, at) < each.radius + 3; };
        return frame.window.grown(-4).contains(at) && std::ranges::none_of(plan.scenery, covers);
    };
    for (const Line& line : plan.rivers) {
        const double whole = distance(line.from, line.to);
        for (int inches = 8; inches < whole; ++inches) {
            if (const Point at = line.from + (line.to - line.from) * (inches / whole); is_clear(at)) {
                write_near(canvas, room, plan.river_name, frame.pixel(wandered(at)), frame.scale() * 1.3,
                           {.size = 22, .italic = true}, inks::water_name);
                return;
            }
        }
    }
}

} // namespace

void paint_letter(Canvas& canvas, const std::string& letter, Point at) {
    const canvas::Font font{21, canvas::Weight::bold};
    map::fill_and_edge(canvas, Path().circle(at, letter_size / 2 - 1), inks::gold, inks::black, 1.5);
    canvas.text(letter, {at.x, at.y + 0.32 * font.size}, {font, inks::black, canvas::Align::centre});
}

void paint_names(Canvas& canvas, const Plan& plan, const Frame& frame) {
    Room room(plan, frame);
    paint_board_labels(canvas, plan, frame);
    for (const Objective& objective : plan.objectives) {
        const double ring = objective.radius * frame.scale() - letter_size / 2;
        paint_letter(canvas, objective.letter, room.claim(frame.pixel(objective.at), ring, letter_size, letter_size));
    }
    for (const General& general : plan.generals) {
        if (frame.window.contains(general.at)) {
            write_near(canvas, room, general.name, frame.pixel(general.at) - Point{0, 8}, 18,
                       {19, canvas::Weight::semibold, !general.chief}, map::deep(plan.sides.at(general.side).colour));
        }
    }
    for (const Arrow& arrow : plan.arrows) {
        write_near(canvas, room, arrow.label, frame.pixel((arrow.from + arrow.to) * 0.5), 22,
                   {19, canvas::Weight::semibold, true}, map::deep(plan.sides.at(arrow.side).colour));
    }
    for (const Scenery& scenery : plan.scenery) {
        if (!scenery.name.empty() && frame.window.contains(scenery.at)) {
            write_near(canvas, room, scenery.name, frame.pixel(scenery.at), scenery.radius * frame.scale() * 1.1,
                       {25, canvas::Weight::semibold}, inks::black);
        }
    }
    paint_river_name(canvas, room, plan, frame);
}

} // namespace vedette::plan
