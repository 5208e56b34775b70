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

/// Starting from below, which wins a tie.
const std::array<Point, 32>& bearings() {
    static const auto all = [] {
        std::array<Point, 32> ways;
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

Spot Placer::judge(const Search& search, Point at, double cost, double limit) const {
    const auto& [footprint, wanted, cell, besides, furthest] = search;
    const double unit = ground_.sheet.unit;
    const Rect covered = footprint.box.moved(at);
    const int away = cell ? strays(footprint, at, *cell) : 0;
    const bool at_home = away == 0;
    cost += at_home ? 0 : (1 + away) * footprint.homesickness;
    if (cost >= limit || covered.overlaps(besides) || !ground_.sheet.area.grown(-2).contains(covered)) {
        return {};
    }
    cost += footprint.shyness * taken_.cost_of(covered);
    if (cost >= limit) {
        return {};
    }
    // To hide the end of a tie, its own or another's, is better only than to be left off the map.
    constexpr double last_resort = 30000;
    const bool hides_own = !at_home && covered.overlaps(pin_of(*cell).grown(3 * unit));
    if (hides_own || pins_.cost_of(covered) - (cell ? shared_area(covered, pin_of(*cell)) : 0) > 1e-6) {
        cost += last_resort;
    }
    const double trespass = cell ? claims_.cost_of(covered) - shared_area(covered, claim_of(*cell)) : 0;
    cost += 0.12 * trespass / (unit * unit) + footprint.shyness * ground_.obstacles.cost_of(covered);
    if (cost < limit && !at_home) {
        Line line = resampled(tie(covered, at, *cell), 6 * unit);
        // A dot with no line would lie on the symbol's own lettering.
        cost += line.size() < 3 ? 100 : 0;
        line.pop_back();
        for (const Point point : line) {
            cost += legible_.cost_of(Rect::around(point, 2, 2)) > 0 ? 150 : 0;
        }
    }
    return {at, cost, at_home};
}

Spot Placer::search(const Search& search, double limit) const {
    const Sheet& sheet = ground_.sheet;
    Spot best;
    double radius = 0;
    while (radius < std::min(search.furthest, std::max(sheet.area.width, sheet.area.height))) {
        const double strayed = radius / sheet.unit;
        const double straying = 3 * strayed + strayed * strayed / 20;
        const bool is_far = search.cell && radius > 0.75 * sheet.pitch;
        if (straying + (is_far ? 2 * search.footprint.homesickness : 0) >= limit) {
            break;
        }
        for (const Point way : bearings()) {
            const double askew = strayed * std::abs(way.x * way.y);
            if (const Spot spot = judge(search, search.wanted + way * radius, straying + askew, limit);
                spot.cost < limit - 1e-6) {
                best = spot;
                limit = spot.cost;
            }
            if (radius == 0) {
                break;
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
    const Line way = resampled({at, ground_.centre(cell)}, 2);
    const auto hosts = counters_.equal_range(cell);
    const auto is_clear = [&](Point point) { return !box.grown(-3).contains(point); };
    const auto arrived = [&](Point point) {
        return std::any_of(hosts.first, hosts.second, [&](const auto& host) { return host.second.contains(point); });
    };
    const auto first = std::find_if(way.begin(), way.end() - 1, is_clear);
    return {*first, *std::find_if(first, way.end() - 1, arrived)};
}

void Placer::keep_tie_clear(const Line& tie) {
    const double unit = ground_.sheet.unit;
    taken_.add(Rect::around(tie.back(), 10 * unit, 10 * unit));
    prefer_clear(tie, 6 * unit, 60);
}

} // namespace vedette::map
