#include "pipeline/import/readers/shapes.hpp"

#include "pipeline/support/diagnostics.hpp"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>

namespace vedette::intake {
namespace {

GEOSContextHandle_t geos() {
    thread_local const std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> context(GEOS_init_r(),
                                                                                               GEOS_finish_r);
    return context.get();
}

} // namespace

struct GeosDeleter {
    void operator()(GEOSGeometry* shape) const { GEOSGeom_destroy_r(geos(), shape); }
    void operator()(const GEOSPreparedGeometry* shape) const { GEOSPreparedGeom_destroy_r(geos(), shape); }
    void operator()(GEOSSTRtree* tree) const { GEOSSTRtree_destroy_r(geos(), tree); }
};
using GeosShape = std::unique_ptr<GEOSGeometry, GeosDeleter>;

namespace {

/// GEOS gives null when it fails.
template <class Result>
Result* geos_result(Result* result) {
    if (result == nullptr) {
        throw BadInput({}, "the map's shapes are too tangled to be worked out. Simplify them, and export them again.");
    }
    return result;
}

GEOSCoordSequence* geos_sequence(const Polyline& points, const Tape& tape) {
    GEOSCoordSequence* sequence = geos_result(GEOSCoordSeq_create_r(geos(), static_cast<unsigned>(points.size()), 2));
    for (unsigned at = 0; at < points.size(); ++at) {
        GEOSCoordSeq_setXY_r(geos(), sequence, at, points[at].x * tape.scale.x, points[at].y * tape.scale.y);
    }
    return sequence;
}

/// In miles. A single point makes a point.
GeosShape geos_line(const Polyline& points, const Tape& tape = {}) {
    const auto make = points.size() == 1 ? GEOSGeom_createPoint_r : GEOSGeom_createLineString_r;
    return GeosShape(geos_result(make(geos(), geos_sequence(points, tape))));
}

GeosShape geos_area(const Rings& area) {
    std::vector<GEOSGeometry*> rings;
    rings.reserve(area.size());
    for (const Polyline& ring : area) {
        rings.push_back(geos_result(GEOSGeom_createLinearRing_r(geos(), geos_sequence(ring, {}))));
    }
    return GeosShape(geos_result(
        GEOSGeom_createPolygon_r(geos(), rings.front(), rings.data() + 1, static_cast<unsigned>(rings.size() - 1))));
}

Polyline points_in(const GEOSGeometry* line, const Tape& tape = {}) {
    const GEOSCoordSequence* sequence = geos_result(GEOSGeom_getCoordSeq_r(geos(), line));
    unsigned size = 0;
    GEOSCoordSeq_getSize_r(geos(), sequence, &size);
    Polyline points(size);
    for (unsigned at = 0; at < size; ++at) {
        GEOSCoordSeq_getXY_r(geos(), sequence, at, &points[at].x, &points[at].y);
        points[at] = {points[at].x / tape.scale.x, points[at].y / tape.scale.y};
    }
    return points;
}

std::vector<const GEOSGeometry*> geos_parts(const GeosShape& whole, GEOSGeomTypes type) {
    std::vector<const GEOSGeometry*> parts;
    for (int at = 0; at < GEOSGetNumGeometries_r(geos(), whole.get()); ++at) {
        const GEOSGeometry* part = GEOSGetGeometryN_r(geos(), whole.get(), at);
        if (GEOSGeomTypeId_r(geos(), part) == type && GEOSisEmpty_r(geos(), part) == 0) {
            parts.push_back(part);
        }
    }
    return parts;
}

/// GEOS leaves out what runs along the very edge, so the box is made a hair wider.
GeosShape geos_clip(const GeosShape& shape, const Box& box) {
    const Box wider = Tape{}.grown(box, 1e-8);
    return GeosShape(
        geos_result(GEOSClipByRect_r(geos(), shape.get(), wider.least.x, wider.least.y, wider.most.x, wider.most.y)));
}

double geos_distance(const GeosShape& a, const GeosShape& b) {
    double miles = 0;
    GEOSDistance_r(geos(), a.get(), b.get(), &miles);
    return miles;
}

bool box_holds(const Box& box, const Polyline& points) {
    return std::ranges::all_of(points, [&](Coordinates point) { return box.holds(point); });
}

} // namespace

double Tape::between(Coordinates a, Coordinates b) const {
    return std::hypot((a.x - b.x) * scale.x, (a.y - b.y) * scale.y);
}

double Tape::along(const Polyline& line, Coordinates point) const {
    return GEOSProject_r(geos(), geos_line(line, *this).get(), geos_line({point}, *this).get());
}

/// Douglas and Peucker's method is quadratic at worst, so it is given short stretches.
Polyline Tape::straightened(const Polyline& line, double tolerance) const {
    constexpr std::ptrdiff_t longest_stretch = 500;
    Polyline kept{line.front()};
    for (auto from = line.begin(); from + 1 != line.end();) {
        const auto to = from + std::min(longest_stretch, line.end() - from - 1);
        const GeosShape stretch = geos_line({from, to + 1}, *this);
        const GeosShape simpler(geos_result(GEOSSimplify_r(geos(), stretch.get(), tolerance)));
        if (const Polyline bends = points_in(simpler.get(), *this); bends.size() > 2) {
            kept.insert(kept.end(), bends.begin() + 1, bends.end() - 1);
        }
        kept.push_back(*to);
        from = to;
    }
    return kept;
}

Box Tape::grown(const Box& box, double miles) const {
    return {{box.least.x - miles / scale.x, box.least.y - miles / scale.y},
            {box.most.x + miles / scale.x, box.most.y + miles / scale.y}};
}

/// GEOS can lose its way among points that are all but in line, so they are rounded to a few feet.
std::vector<Link> Tape::triangulated(const Polyline& points) const {
    constexpr double in_a_mile = 1024;
    std::vector<Link> links;
    std::map<Coordinates, std::size_t> indexes;
    Polyline sites;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Coordinates site{std::round((points[index].x - points[0].x) * scale.x * in_a_mile),
                               std::round((points[index].y - points[0].y) * scale.y * in_a_mile)};
        if (const auto [first, is_new] = indexes.emplace(site, index); is_new) {
            sites.push_back(site);
        } else {
            links.emplace_back(first->second, index);
        }
    }
    if (sites.size() > 1) {
        const GeosShape sides(geos_result(GEOSDelaunayTriangulation_r(geos(), geos_line(sites).get(), 0, 1)));
        for (const GEOSGeometry* side : geos_parts(sides, GEOS_LINESTRING)) {
            const Polyline ends = points_in(side);
            links.emplace_back(std::minmax(indexes.at(ends.front()), indexes.at(ends.back())));
        }
    }
    std::ranges::sort(links);
    return links;
}

Box box_round(const Polyline& points) {
    const auto [west, east] = std::ranges::minmax(points, {}, &Coordinates::x);
    const auto [south, north] = std::ranges::minmax(points, {}, &Coordinates::y);
    return {{west.x, south.y}, {east.x, north.y}};
}

bool runs_anticlockwise(const Polyline& ring) {
    char answer = 0;
    const GeosShape line = geos_line(ring);
    return GEOSCoordSeq_isCCW_r(geos(), GEOSGeom_getCoordSeq_r(geos(), line.get()), &answer) == 1 && answer == 1;
}

std::vector<Polyline> clipped(const Polyline& line, const Box& box) {
    if (box_holds(box, line)) {
        return {line};
    }
    std::vector<Polyline> stretches;
    const GeosShape inside = geos_clip(geos_line(line), box);
    for (const GEOSGeometry* part : geos_parts(inside, GEOS_LINESTRING)) {
        stretches.push_back(points_in(part));
    }
    return stretches;
}

std::vector<Rings> clipped(const Rings& area, const Box& box) {
    if (box_holds(box, area.front())) {
        return {area};
    }
    const GeosShape whole = geos_area(area);
    if (GEOSisValid_r(geos(), whole.get()) != 1) {
        const bool touches = !clipped(area.front(), box).empty() || box_round(area.front()).holds(box.least);
        return touches ? std::vector<Rings>{area} : std::vector<Rings>{};
    }
    std::vector<Rings> pieces;
    const GeosShape inside = geos_clip(whole, box);
    for (const GEOSGeometry* part : geos_parts(inside, GEOS_POLYGON)) {
        Rings& rings = pieces.emplace_back(1, points_in(GEOSGetExteriorRing_r(geos(), part)));
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos(), part); ++hole) {
            rings.push_back(points_in(GEOSGetInteriorRingN_r(geos(), part, hole)));
        }
    }
    return pieces;
}

struct ShapeIndex::Tree {
    struct Entry {
        std::size_t index = 0;
        GeosShape shape;
        /// Of an area.
        std::unique_ptr<const GEOSPreparedGeometry, GeosDeleter> prepared;
    };

    Tape tape;
    /// For an index of points.
    Polyline points;
    std::deque<Entry> entries;
    std::unique_ptr<GEOSSTRtree, GeosDeleter> boxes{geos_result(GEOSSTRtree_create_r(geos(), 10))};

    Entry& add(GeosShape shape) {
        entries.push_back({entries.size(), std::move(shape), nullptr});
        GEOSSTRtree_insert_r(geos(), boxes.get(), entries.back().shape.get(), &entries.back());
        return entries.back();
    }

    /// Those whose own boxes touch it.
    std::vector<const Entry*> in(const Box& box) const {
        std::vector<const Entry*> found;
        const auto note = [](void* entry, void* list) {
            static_cast<std::vector<const Entry*>*>(list)->push_back(static_cast<const Entry*>(entry));
        };
        GEOSSTRtree_query_r(geos(), boxes.get(), geos_line({box.least, box.most}, tape).get(), note, &found);
        return found;
    }
};

ShapeIndex ShapeIndex::of_points(const Polyline& points, const Tape& tape) {
    ShapeIndex index = of_lines({}, tape);
    index.tree_->points = points;
    for (const Coordinates point : points) {
        index.tree_->add(geos_line({point}, tape));
    }
    return index;
}

ShapeIndex ShapeIndex::of_lines(const std::vector<Polyline>& lines, const Tape& tape) {
    ShapeIndex index(std::make_shared<Tree>());
    index.tree_->tape = tape;
    for (const Polyline& line : lines) {
        index.tree_->add(geos_line(line, tape));
    }
    return index;
}

ShapeIndex ShapeIndex::of_areas(const std::vector<Rings>& areas) {
    ShapeIndex index = of_lines({}, {});
    for (const Rings& area : areas) {
        Tree::Entry& entry = index.tree_->add(geos_area(area));
        entry.prepared.reset(geos_result(GEOSPrepare_r(geos(), entry.shape.get())));
    }
    return index;
}

std::vector<ShapeIndex::Found> ShapeIndex::near(const Polyline& line, double miles) const {
    std::vector<Found> found;
    const GeosShape shape = geos_line(line, tree_->tape);
    for (const Tree::Entry* entry : tree_->in(tree_->tape.grown(box_round(line), miles))) {
        if (const double off = geos_distance(entry->shape, shape); off <= miles) {
            found.push_back({entry->index, off});
        }
    }
    std::ranges::sort(found, {}, &Found::index);
    return found;
}

std::optional<ShapeIndex::Found> ShapeIndex::nearest(Coordinates point) const {
    if (tree_->entries.empty()) {
        return std::nullopt;
    }
    const Tree::Entry from{0, geos_line({point}, tree_->tape), nullptr};
    const auto measure = [](const void* a, const void* b, double* miles, void* /*context*/) {
        *miles = geos_distance(static_cast<const Tree::Entry*>(a)->shape, static_cast<const Tree::Entry*>(b)->shape);
        return 1;
    };
    const auto* best = static_cast<const Tree::Entry*>(geos_result(
        GEOSSTRtree_nearest_generic_r(geos(), tree_->boxes.get(), &from, from.shape.get(), measure, nullptr)));
    return Found{best->index, geos_distance(best->shape, from.shape)};
}

bool ShapeIndex::covers(Coordinates point) const {
    const GeosShape shape = geos_line({point});
    return std::ranges::any_of(tree_->in({point, point}), [&](const Tree::Entry* entry) {
        return GEOSPreparedIntersects_r(geos(), entry->prepared.get(), shape.get()) == 1;
    });
}

std::vector<ShapeIndex::Passed> ShapeIndex::passed_by(const Polyline& line, double miles) const {
    struct Approach {
        double off = 0;
        double along = 0;
    };
    std::map<std::size_t, Approach> closest;
    double gone = 0;
    for (std::size_t next = 1; next < line.size(); ++next) {
        const Polyline segment{line[next - 1], line[next]};
        for (const auto& [index, off] : near(segment, miles)) {
            if (const auto best = closest.find(index); best == closest.end() || off < best->second.off) {
                closest[index] = {off, gone + tree_->tape.along(segment, tree_->points.at(index))};
            }
        }
        gone += tree_->tape.between(segment[0], segment[1]);
    }
    std::vector<Passed> passed;
    passed.reserve(closest.size());
    for (const auto& [index, approach] : closest) {
        passed.push_back({approach.along, index});
    }
    std::ranges::sort(passed);
    return passed;
}

} // namespace vedette::intake
