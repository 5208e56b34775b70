#include "renderers/map/layers/livery.hpp"
#include "renderers/plan/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace vedette::plan {
namespace {

Label label_for(const std::string& text, const canvas::Font& font, canvas::Colour colour, Point at) {
    const std::string shown = canvas::shortened(text, font, 380);
    return {shown, font, colour, {at, canvas::measure(shown, font).width + 8, 1.1 * font.size}};
}

/// One that has had to stray points back at what it names.
void write_near(Layout& layout, Room& room, Label label, const Search& search) {
    constexpr double plainly_near = 30;
    const Point anchor = label.footprint.centre;
    const auto found = label.text.empty() ? std::nullopt : room.find(label.footprint, search);
    if (!found) {
        return;
    }
    const Rect box = found->bounds();
    const Point nearest{std::clamp(anchor.x, box.x, box.right()), std::clamp(anchor.y, box.y, box.bottom())};
    if (search.clearance && distance(nearest, anchor) > *search.clearance + plainly_near) {
        label.points_to = anchor + map::unit_vector(nearest - anchor) * (0.7 * *search.clearance);
    }
    label.footprint = *found;
    room.take(*found);
    layout.labels.push_back(std::move(label));
}

void letter_objectives(Layout& layout, const Plan& plan, Room& room) {
    const map::Sheet& sheet = layout.ground.sheet;
    for (const Objective& objective : plan.objectives) {
        const Footprint wanted{sheet.project(objective.at), letter_size + 2, letter_size + 2};
        const double ring = objective.radius * sheet.scale;
        if (const auto found = room.find(wanted, {.clearance = ring - letter_size / 2, .shyness = 0.2})) {
            room.take(*found);
            layout.letters.push_back({objective.letter, *found});
        }
        constexpr int corners = 16;
        map::Line round;
        for (int corner = 0; corner <= corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / corners;
            round.push_back(wanted.centre + Point{std::cos(angle), std::sin(angle)} * ring);
        }
        room.prefer_clear(round, 9, 0.5);
    }
}

/// In the map's own lettering.
void name_towns(Layout& layout, const Plan& plan, Room& room) {
    const map::Sheet& sheet = layout.ground.sheet;
    for (const Scenery& town : plan.scenery) {
        if (plan.window.contains(town.at)) {
            const bool city = town.size == TownSize::city;
            const canvas::Font font{27, canvas::Weight::semibold, false, city ? 0.06 : 0};
            write_near(layout, room,
                       label_for(city ? canvas::capitals(town.name) : town.name, font, map::inks::black,
                                 sheet.project(town.at)),
                       {.clearance = town.radius * sheet.scale * (town.ground == Terrain::walled_town ? 1.2 : 1)});
        }
    }
}

/// Beside the river and along it, where it is straight and clear.
std::optional<Footprint> berth_beside(const map::RiverCourse& river, const Footprint& size, const Rect& area,
                                      const Room& room) {
    constexpr std::size_t half = 3;
    std::optional<Footprint> best;
    double least = map::forbidden;
    for (std::size_t index = half; index + half < river.line.size(); index += 2) {
        const Point before = river.line[index - half];
        const Point after = river.line[index + half];
        Point along = map::unit_vector(after - before);
        along = along * (along.x - 0.3 * along.y < 0 ? -1 : 1);
        for (const double hand : {-1.0, 1.0}) {
            const Point at =
                river.line[index] + map::sideways(along) * (hand * (river.widths[index] + size.depth + 6) / 2);
            const Footprint tried{at, size.width, size.depth, map::sideways(along) * -1};
            if (!room.is_free(tried)) {
                continue;
            }
            const double cost = room.clutter_under(tried) +
                                30 * distance(map::between(before, after), river.line[index]) +
                                0.2 * distance(at, area.centre());
            if (cost < least) {
                least = cost;
                best = tried;
            }
        }
    }
    return best;
}

void name_rivers(Layout& layout, Room& room) {
    std::set<std::string> named{""};
    for (const auto* rivers : {&layout.ground.rivers, &layout.idle_rivers}) {
        for (const map::RiverCourse& river : *rivers) {
            if (named.contains(river.name)) {
                continue;
            }
            Label label =
                label_for(river.name, {.size = 25, .italic = true, .tracking = 0.12}, map::inks::water_name, {});
            if (const auto berth = berth_beside(river, label.footprint, layout.ground.sheet.area, room)) {
                label.footprint = *berth;
                room.take(*berth);
                named.insert(river.name);
                layout.labels.push_back(std::move(label));
            }
        }
    }
}

/// Each in the part of it that is furthest to the north-west, if there is room there.
void name_boards(Layout& layout, const Plan& plan, Room& room) {
    const map::Sheet& sheet = layout.ground.sheet;
    for (const Board& board : plan.boards) {
        Label label = label_for(board.label, {19}, mix(map::inks::sepia, map::inks::paper, 0.15), {});
        Point at = sheet.project(board.centre + Point{0, 9});
        if (!board.outline.empty()) {
            const Point corner = std::ranges::min(board.outline, {}, [](Point each) { return each.x + 2 * each.y; });
            at = sheet.project(corner) + Point{label.footprint.width / 2 + 5, label.footprint.depth / 2 + 6};
        }
        label.footprint.centre = at;
        const auto is_its_own = [&](Point centre) { return centre.x >= at.x && centre.y >= at.y; };
        write_near(layout, room, label, {.furthest = 6 * sheet.scale, .shyness = 0.5, .allows = is_its_own});
    }
}

void place_compass(Layout& layout, Room& room) {
    constexpr double size = 96;
    const Rect in = layout.ground.sheet.area.grown(-size / 2 - 10);
    for (const Point at : {Point{in.right(), in.y}, {in.x, in.bottom()}, {in.right(), in.bottom()}, {in.x, in.y}}) {
        if (const Footprint rose{at, size, size}; room.is_free(rose) && room.clutter_under(rose) == 0) {
            layout.ground.compass = rose.bounds();
            room.take(rose);
            return;
        }
    }
}

} // namespace

double unit_of(const General& general) {
    return general.chief ? 1.1 : 0.72;
}

void lay_out_flags(Layout& layout, const Plan& plan, Room& room) {
    for (const General& general : plan.generals) {
        const double size = 37 * unit_of(general);
        if (const auto found = room.find({layout.ground.sheet.project(general.at), size, size}, {.shyness = 0.1})) {
            room.take(*found);
            layout.flags.push_back({general, *found});
        }
    }
}

void lay_out_labels(Layout& layout, const Plan& plan, Room& room) {
    letter_objectives(layout, plan, room);
    name_towns(layout, plan, room);
    for (const auto& [general, footprint] : layout.flags) {
        write_near(layout, room,
                   label_for(general.name, {22, canvas::Weight::semibold, general.chief},
                             map::deep(general.livery.colour), footprint.centre),
                   {.clearance = footprint.width / 2 + 1, .shyness = 0.6});
    }
    for (std::size_t index = 0; index < plan.arrows.size(); ++index) {
        const Arrow& arrow = plan.arrows[index];
        const map::Line& line = layout.arrows[index].trail.line;
        write_near(layout, room,
                   label_for(arrow.label, {21, canvas::Weight::semibold, true}, map::deep(arrow.livery.colour),
                             line[line.size() / 4]),
                   {.clearance = 10, .shyness = 0.6});
    }
    name_rivers(layout, room);
    name_boards(layout, plan, room);
    place_compass(layout, room);
}

} // namespace vedette::plan
