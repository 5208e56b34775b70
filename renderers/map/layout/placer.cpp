#include "renderers/map/layout/placer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace vedette::map {
namespace {

double shared_area(const Rect& one, const Rect& other) {
    return std::max(0.0, std::min(one.right(), other.right()) - std::max(one.x, other.x)) *
           std::max(0.0, std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y));
}

constexpr std::size_t bearing_count = 32;

/// Starting from below, which wins a tie.
const std::array<Point, bearing_count>& bearings() {
    static const auto all = [] {
        std::array<Point, bearing_count> ways;
        for (std::size_t i = 0; i < ways.size(); ++i) {
            const double angle = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(ways.size());
            ways[i] = {std::sin(angle), std::cos(angle)};
        }
        return ways;
    }();
    return all;
}

} // namespace

Placer::Placer(const Ground& ground, const std::set<CellIndex>& occupied) : ground_(ground) {
    for (const CellIndex cell : occupied) {
        pins_.add(pin_of(cell), 1);
        claims_.add(claim_of(cell), 1);
    }
    for (const Name& name : ground.names) {
        legible_.add(name.box);
    }
    for (const Rect& box : ground.lettering) {
        legible_.add(box);
    }
}

Rect Placer::pin_of(CellIndex cell) const {
    return Rect::around(ground_.centre(cell), 12 * ground_.sheet.unit, 12 * ground_.sheet.unit);
}

Rect Placer::claim_of(CellIndex cell) const {
    return Rect::around(ground_.centre(cell), 0.8 * ground_.sheet.pitch, 0.8 * ground_.sheet.pitch);
}

int Placer::strays(const Footprint& footprint, Point at, CellIndex cell) const {
    const Sheet& sheet = ground_.sheet;
    if (!has_outlines(ground_.land)) {
        return distance(at, ground_.centre(cell)) < std::min(10 * sheet.unit, 0.2 * sheet.pitch) ? 0 : 1;
    }
    return static_cast<int>(std::ranges::count_if(
        footprint.middles, [&](Point middle) { return !ground_.holds(cell, at + middle, 0.05 * sheet.pitch); }));
}

std::optional<Rect> Placer::barrier_under(const Rect& box) const {
    const std::optional<Rect> symbol = taken_.barrier_under(box);
    return symbol ? symbol : ground_.obstacles.barrier_under(box);
}

Spot Placer::judge(const Search& search, Point at, double cost, double limit) const {
    const auto& [footprint, wanted, cell, besides, furthest] = search;
    const double unit = ground_.sheet.unit;
    const Rect covered = footprint.box.moved(at);
    const int away = cell ? strays(footprint, at, *cell) : 0;
    const bool at_home = away == 0;
    cost += at_home ? 0 : (1 + away) * footprint.homesickness;
    if (cost >= limit) {
        return {};
    }
    // To hide the end of a tie, its own or another's, is better only than to be left off the map.
    constexpr double last_resort = 30000;
    const bool hides_own = !at_home && covered.overlaps(pin_of(*cell).grown(3 * unit));
    if (hides_own || pins_.toll_of(covered) - (cell ? shared_area(covered, pin_of(*cell)) : 0) > 1e-6) {
        cost += last_resort;
    }
    if (cost < limit && cell) {
        cost += 0.12 * (claims_.toll_of(covered) - shared_area(covered, claim_of(*cell))) / (unit * unit);
    }
    for (const Obstacles* obstacles : {&taken_, &ground_.obstacles}) {
        if (cost < limit) {
            cost += footprint.shyness * obstacles->toll_of(covered, (limit - cost) / footprint.shyness);
        }
    }
    if (cost < limit && !at_home) {
        cost += cost_of_tie(tie(covered, at, *cell), limit - cost);
    }
    return {at, cost, at_home};
}

double Placer::cost_of_tie(const Line& tie, double enough) const {
    const int stretches = static_cast<int>(std::ceil(length_of(tie) / (6 * ground_.sheet.unit)));
    // A dot with no line would lie on the symbol's own lettering.
    double cost = stretches < 2 ? 100 : 0;
    for (int i = 0; i < std::max(stretches, 1) && cost < enough; ++i) {
        const Point point = between(tie.front(), tie.back(), static_cast<double>(i) / std::max(stretches, 1));
        cost += legible_.barrier_under(Rect::around(point, 2, 2)) ? 150 : 0;
    }
    return cost;
}

Spot Placer::search(const Search& search, double limit) const {
    const Sheet& sheet = ground_.sheet;
    const Rect room = sheet.area.grown(-2);
    const auto& ways = bearings();
    // What barred each bearing last is likely to bar it a little further out.
    std::array<Rect, bearing_count> barriers;
    Spot best;
    double radius = 0;
    while (radius < std::min(search.furthest, std::max(sheet.area.width, sheet.area.height))) {
        const double strayed = radius / sheet.unit;
        const double straying = 3 * strayed + strayed * strayed / 20;
        const bool is_far = search.cell && radius > 0.75 * sheet.pitch;
        if (straying + (is_far ? 2 * search.footprint.homesickness : 0) >= limit) {
            break;
        }
        for (std::size_t i = 0; i < (radius == 0 ? 1 : ways.size()); ++i) {
            const Point at = search.wanted + ways[i] * radius;
            const Rect covered = search.footprint.box.moved(at);
            const double cost = straying + strayed * std::abs(ways[i].x * ways[i].y);
            if (cost >= limit || covered.overlaps(barriers[i]) || covered.overlaps(search.besides) ||
                !room.contains(covered)) {
                continue;
            }
            if (const std::optional<Rect> barrier = barrier_under(covered)) {
                barriers[i] = *barrier;
            } else if (const Spot spot = judge(search, at, cost, limit); spot.cost < limit - 1e-6) {
                best = spot;
                limit = spot.cost;
            }
        }
        radius += std::max(2.5 * sheet.unit, radius / 24);
    }
    return best;
}

Spot Placer::find(const Footprint& footprint, CellIndex cell, double limit, const Rect& besides) {
    const double area = footprint.box.width * footprint.box.height;
    const double furthest = area < roomless_ ? forbidden : 60 * ground_.sheet.unit;
    const Spot spot = search({footprint, ground_.centre(cell), cell, besides, furthest}, limit);
    if (spot.cost == forbidden && limit == forbidden) {
        roomless_ = std::min(roomless_, area);
    }
    return spot;
}

Spot Placer::find_near(const Footprint& footprint, Point wanted) const {
    return search({footprint, wanted}, forbidden);
}

void Placer::settle(const Rect& box) {
    taken_.add(box);
    legible_.add(box.grown(-3));
}

void Placer::settle_counters(const Rect& box, CellIndex cell) {
    settle(box);
    counters_.emplace(cell, box);
}

Line Placer::tie(const Rect& box, Point at, CellIndex cell) const {
    const Point centre = ground_.centre(cell);
    const double leaves = passage(at, centre, box.grown(-3)).leaves;
    double arrives = 1;
    for (auto [host, end] = counters_.equal_range(cell); host != end; ++host) {
        if (const Passage through = passage(at, centre, host->second); through.leaves > through.enters) {
            arrives = std::min(arrives, std::max(through.enters, leaves));
        }
    }
    return {between(at, centre, leaves), arrives < 1 ? between(at, centre, arrives) : centre};
}

void Placer::keep_tie_clear(const Line& tie) {
    const double unit = ground_.sheet.unit;
    taken_.add(Rect::around(tie.back(), 10 * unit, 10 * unit));
    prefer_clear(tie, 6 * unit, 60);
}

} // namespace vedette::map
