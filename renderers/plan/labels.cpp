#include "renderers/map/layers/livery.hpp"
#include "renderers/plan/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace vedette::plan {
namespace {

Label label_for(const std::string& text, const canvas::Font& font, canvas::Colour colour, Point at) {
    const std::string shown = canvas::shortened(text, font, 460);
    return {shown, font, colour, {at, canvas::measure(shown, font).width + 8, 1.1 * font.size}};
}

Point nearest_in(const Rect& box, Point to) {
    return {std::clamp(to.x, box.x, box.right()), std::clamp(to.y, box.y, box.bottom())};
}

/// The part of a line from a label to its anchor that is outside what it names. Nothing, if it is too near to need one.
std::optional<Footprint> leader_for(const Footprint& label, Point anchor, const Search& search) {
    constexpr double plainly_near = 18;
    const Point out = nearest_in(label.bounds(), anchor) - anchor;
    if (!search.clearance || length(out) <= *search.clearance + plainly_near) {
        return std::nullopt;
    }
    const Point way = map::unit_vector(out);
    const double begins = *search.clearance + plainly_near / 2;
    return Footprint{anchor + way * ((begins + length(out)) / 2), 3, length(out) - begins, way};
}

/// A place within reach from which its line would cross nothing.
std::optional<Footprint> clear_place_for(const Footprint& wanted, const Room& room, const Search& search) {
    Search strict = search;
    strict.furthest = std::min(search.furthest, 200.0);
    strict.allows = [&](Point centre) {
        const auto leader = leader_for(wanted.at(centre), wanted.centre, search);
        return (!search.allows || search.allows(centre)) && (!leader || room.is_free(*leader));
    };
    return room.find(wanted, strict);
}

/// One that has had to stray points back at what it names.
void write_near(Layout& layout, Room& room, Label label, const Search& search) {
    if (label.text.empty()) {
        return;
    }
    const Point anchor = label.footprint.centre;
    auto found = clear_place_for(label.footprint, room, search);
    if (!found && search.clearance) {
        found = room.find(label.footprint, search);
    }
    if (!found) {
        return;
    }
    if (const auto leader = leader_for(*found, anchor, search)) {
        label.leader = {nearest_in(found->bounds(), anchor),
                        anchor + leader->ahead * (0.7 * search.clearance.value_or(0))};
        room.take(*leader);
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
                       {.clearance = town.radius * sheet.scale * (town.ground == Terrain::walled_town ? 1.3 : 1)});
        }
    }
}

/// Each beside the part of its shaft that has most room, and by preference at its tail.
void label_arrows(Layout& layout, Room& room) {
    const Search search{.clearance = 11, .shyness = 0.6};
    for (const auto& [movement, trail, text] : layout.arrows) {
        Label label = label_for(text, {21, canvas::Weight::semibold, true}, map::deep(trail.livery.colour), {});
        double least = map::forbidden;
        for (std::size_t index = 0; !text.empty() && index + 2 < trail.line.size(); index += 4) {
            if (const auto found = room.find(label.footprint.at(trail.line[index]), search)) {
                const double cost = 9 * distance(nearest_in(found->bounds(), trail.line[index]), trail.line[index]) +
                                    room.clutter_under(*found) + 12 * static_cast<double>(index);
                label.footprint.centre = cost < least ? trail.line[index] : label.footprint.centre;
                least = std::min(least, cost);
            }
        }
        write_near(layout, room, label, search);
    }
}

/// No name is written where it would seem to belong to another's flag. A flag that is hemmed in steps out to where a
/// clear line can reach it.
void name_generals(Layout& layout, Room& room) {
    constexpr double longest_step = 90;
    for (PlacedFlag& flag : layout.flags) {
        Label label = label_for(flag.general.name, {22, canvas::Weight::semibold, flag.general.chief},
                                map::deep(flag.general.livery.colour), flag.footprint.centre);
        const auto is_plainly_his = [&](Point centre) {
            const Rect box = label.footprint.at(centre).bounds();
            const auto gap_to = [&](const Footprint& each) {
                return distance(nearest_in(box, each.centre), each.centre) - each.width / 2;
            };
            const double least = std::min(gap_to(flag.footprint), 14.0);
            return !way_out(label.footprint.at(centre), flag.footprint) &&
                   std::ranges::none_of(layout.flags, [&](const PlacedFlag& each) {
                       return &each != &flag && gap_to(each.footprint) < least;
                   });
        };
        const Search search{.clearance = flag.footprint.width / 2 + 1, .shyness = 0.45, .allows = is_plainly_his};
        const auto can_be_named_at = [&](Point centre) {
            flag.footprint.centre = centre;
            return clear_place_for(label.footprint.at(centre), room, search).has_value();
        };
        if (const Footprint first = flag.footprint; !can_be_named_at(first.centre)) {
            flag.footprint =
                room.find(first, {.furthest = longest_step, .shyness = 0, .allows = can_be_named_at}).value_or(first);
            label.footprint.centre = flag.footprint.centre;
            room.take(flag.footprint);
        }
        write_near(layout, room, label, search);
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
        write_near(layout, room, label, {.furthest = 6 * sheet.scale, .shyness = 2, .allows = is_its_own});
    }
}

/// In a corner of as much of the table as is shown.
void place_compass(Layout& layout, const Plan& plan, Room& room) {
    constexpr double size = 96;
    const map::Line corners{nearest_in(plan.window, {}),
                            nearest_in(plan.window, {plan.table.right(), plan.table.bottom()})};
    const Rect in = map::bounds(layout.ground.sheet.project(corners)).grown(-size / 2 - 10);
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
        if (const auto found = room.find({layout.ground.sheet.project(general.at), size, size}, {.shyness = 0.3})) {
            room.take(*found);
            layout.flags.push_back({general, *found});
        }
    }
}

void lay_out_labels(Layout& layout, const Plan& plan, Room& room) {
    letter_objectives(layout, plan, room);
    name_towns(layout, plan, room);
    label_arrows(layout, room);
    name_generals(layout, room);
    name_rivers(layout, room);
    name_boards(layout, plan, room);
    place_compass(layout, plan, room);
}

} // namespace vedette::plan
