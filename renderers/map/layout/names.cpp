#include "renderers/map/layout/names.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace vedette::map {
namespace {

/// Keeps the cheapest of the places tried for a name.
class BestName {
public:
    explicit BestName(Ground& ground) : ground_(ground) {}

    void consider(const Name& name, double cost) {
        if (cost < cost_ && ground_.sheet.area.grown(-3).contains(name.box)) {
            best_ = name;
            cost_ = cost;
        }
    }

    bool settle() {
        if (best_) {
            ground_.obstacles.add(best_->box);
            ground_.names.push_back(*best_);
        }
        return best_.has_value();
    }

private:
    Ground& ground_;
    std::optional<Name> best_;
    double cost_ = forbidden;
};

/// Names grow with a large sheet though its symbols shrink, since it will be read reduced.
double lettering_unit(const Sheet& sheet) {
    return std::max(sheet.unit, std::clamp(0.8 * sheet.margin_unit, 0.92, 1.15));
}

Name town_name(const Town& town, const Sheet& sheet) {
    const double unit = lettering_unit(sheet);
    Name name{town.name, {.size = 24 * unit}};
    if (town.size == TownSize::city) {
        name = {canvas::capitals(town.name), {.size = 23 * unit, .weight = canvas::Weight::semibold, .tracking = 0.05}};
    } else if (town.size == TownSize::village) {
        name.font.size = 20 * unit;
    }
    name.text = canvas::shortened(name.text, name.font, 300 * unit);
    name.box = {0, 0, canvas::measure(name.text, name.font).width + 4, name.font.size};
    return name;
}

struct NameSpot {
    Point way;
    double dislike;
};

/// Above is best, since troops in the town stand below it.
constexpr std::array<NameSpot, 12> name_spots{{{{0, -1}, 0},
                                               {{1, -1}, 12},
                                               {{-1, -1}, 18},
                                               {{0.6, -1}, 25},
                                               {{-0.6, -1}, 28},
                                               {{1, 0}, 30},
                                               {{-1, 0}, 36},
                                               {{0, 1}, 70},
                                               {{1, 1}, 76},
                                               {{-1, 1}, 80},
                                               {{0.6, 1}, 85},
                                               {{-0.6, 1}, 85}}};

std::vector<Point> towns_near(const PlacedTown& town, double pixels, const Ground& ground) {
    std::vector<Point> near;
    for (const PlacedTown& other : ground.towns) {
        if (&other != &town && distance(other.at, town.at) < pixels) {
            near.push_back(other.at);
        }
    }
    return near;
}

/// The box of a river's name when it is turned to lie along a stretch.
Rect turned_box(Point middle, Point along, double width, double height) {
    return Rect::around(middle, std::abs(along.x) * width + std::abs(along.y) * height,
                        std::abs(along.y) * width + std::abs(along.x) * height);
}

void try_beside(const RiverCourse& river, std::size_t first, Name name, const Ground& ground, BestName& best) {
    const double width = canvas::measure(name.text, name.font).width;
    std::size_t last = first;
    while (last + 1 < river.line.size() && distance(river.line[first], river.line[last]) < width) {
        ++last;
    }
    Point along = unit_vector(river.line[last] - river.line[first]);
    along = along.x < 0 ? along * -1 : along;
    name.turn = std::atan2(along.y, along.x);
    const Point chord = between(river.line[first], river.line[last]);
    for (const double bank : {-1.0, 1.0}) {
        const Point out = sideways(along) * bank;
        double bulge = 0;
        double crookedness = 0;
        for (std::size_t i = first; i <= last; ++i) {
            bulge = std::max(bulge, dot(river.line[i] - chord, out));
            crookedness = std::max(crookedness, std::abs(dot(river.line[i] - chord, out)));
        }
        const Point middle = chord + out * (bulge + river.widths[first] / 2 + name.font.size * 0.62);
        name.box = turned_box(middle, along, width, name.font.size);
        // Troops gather on the roads and in the towns, so a name does best well clear of both.
        const double crowding = std::min(ground.obstacles.cost_of(name.box.grown(ground.sheet.unit * 45)), 6000.0);
        const auto wanted_by_troops = [&](const PlacedTown& town) {
            return name.box.overlaps(Rect::around(town.at + Point{0, 50} * ground.sheet.unit, 110 * ground.sheet.unit,
                                                  100 * ground.sheet.unit));
        };
        const double in_the_way = std::ranges::any_of(ground.towns, wanted_by_troops) ? 2000 : 0;
        best.consider(name, ground.obstacles.cost_of(name.box) + in_the_way + 0.1 * crowding + 14 * crookedness +
                                60 * std::abs(name.turn));
    }
}

/// Each name is put once, beside one of the courses that have it.
void name_courses(const std::vector<RiverCourse>& courses, double size, bool water, Ground& ground) {
    std::set<std::string> named{""};
    for (const RiverCourse& course : courses) {
        if (named.contains(course.name)) {
            continue;
        }
        const canvas::Font font{.size = size * lettering_unit(ground.sheet), .italic = true, .tracking = 0.1};
        const Name name{.text = canvas::shortened(course.name, font, 12 * font.size), .font = font, .water = water};
        BestName best(ground);
        for (std::size_t first = 0; first + 12 < course.line.size(); first += 3) {
            if (ground.sheet.area.contains(course.line[first])) {
                try_beside(course, first, name, ground, best);
            }
        }
        if (best.settle()) {
            named.insert(course.name);
        }
    }
}

} // namespace

std::vector<Rect> place_town_names(Ground& ground) {
    std::vector<Rect> wanted;
    const double unit = ground.sheet.unit;
    for (const PlacedTown& town : ground.towns) {
        Name name = town_name(town.town, ground.sheet);
        const std::vector<Point> rivals = towns_near(town, name.box.width + 100 * unit, ground);
        BestName best(ground);
        for (const double extra : {0.0, 7.0, 15.0}) {
            for (const auto& [way, dislike] : name_spots) {
                const bool corner = std::abs(way.x * way.y) == 1;
                const double gap = town.radius + (extra + (corner ? 1 : 7)) * unit;
                const Point offset{way.x * (gap + name.box.width / 2), way.y * (gap + name.box.height / 2)};
                name.box = Rect::around(town.at + offset, name.box.width, name.box.height);
                const bool mistakable =
                    std::ranges::any_of(rivals, [&](Point at) { return name.box.grown(24 * unit).contains(at); });
                best.consider(name, ground.obstacles.cost_of(name.box) + dislike + 5 * extra + (mistakable ? 350 : 0));
            }
        }
        if (!best.settle() && town.town.size == TownSize::city) {
            const Point above{0, -(town.radius + 7 * unit + name.box.height / 2)};
            wanted.push_back(Rect::around(town.at + above, name.box.width, name.box.height).grown(2));
        }
    }
    return wanted;
}

void place_river_names(Ground& ground) {
    name_courses(ground.rivers, 23, true, ground);
}

void place_outline_names(Ground& ground) {
    const auto courses_of = [&](const auto& outlines) {
        std::vector<RiverCourse> courses;
        for (const auto& outline : outlines) {
            const Line line = course_of(outline.line, ground);
            courses.push_back({outline.name, line, std::vector(line.size(), 10 * ground.sheet.unit)});
        }
        return courses;
    };
    name_courses(courses_of(ground.land.shores), 23, true, ground);
    name_courses(courses_of(ground.land.frontiers), 17, false, ground);
}

void place_references(Ground& ground) {
    constexpr double least_pitch = 50;
    const Sheet& sheet = ground.sheet;
    const canvas::Font font{.size = std::clamp(sheet.pitch * 0.16, 13.0, 22.0)};
    const bool spaced = sheet.pitch < least_pitch;
    Obstacles neighbourhoods;
    for (const Cell& cell : ground.land.cells) {
        const Point centre = sheet.project(cell.centre);
        const Rect neighbourhood = Rect::around(centre, spaced ? 90 : 1, spaced ? 90 : 1);
        if (cell.reference.empty() || !sheet.area.contains(centre) || neighbourhoods.cost_of(neighbourhood) != 0) {
            continue;
        }
        const double width = canvas::measure(cell.reference, font).width;
        for (const Point way : {Point{0, -0.35}, {-0.22, -0.27}, {0.22, -0.27}, {0, 0.35}, {-0.3, 0}, {0.3, 0}}) {
            const Rect box = Rect::around(centre + way * (spaced ? 0 : sheet.pitch), width, 0.7 * font.size);
            if (sheet.area.contains(box) && ground.obstacles.cost_of(box) < 12) {
                ground.references.push_back({cell.reference, font, box});
                // Enough to keep trees off it, but not troops.
                ground.obstacles.add(box, 0.001);
                neighbourhoods.add(neighbourhood);
                break;
            }
        }
    }
}

} // namespace vedette::map
