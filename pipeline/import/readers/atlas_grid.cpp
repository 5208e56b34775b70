#include "pipeline/import/readers/atlas.hpp"
#include "pipeline/import/readers/grid_draft.hpp"
#include "pipeline/import/readers/polylines.hpp"
#include "pipeline/model/plane.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace vedette::intake {
namespace {

/// Lays a box of the atlas on a grid's points.
class Overlay {
public:
    Overlay(const Atlas& atlas, const MapChoices& choices) : tape_{atlas.miles_in_a_unit()}, choices_(choices) {
        const Box box = choices.box.value_or(tape_.grown(atlas.bounds(), choices.miles / 2.0));
        corner_ = {box.least.x, atlas.on_globe ? box.most.y : box.least.y};
        southward_ = atlas.on_globe ? -1 : 1;
        far_corner_ = point({box.most.x, atlas.on_globe ? box.least.y : box.most.y});
    }

    Point point(Coordinates at) const {
        const auto scaled = [&](double miles) {
            return static_cast<int>(std::clamp(miles * Point::step / choices_.miles, -3e7, 3e7));
        };
        return {scaled((at.x - corner_.x) * tape_.scale.x), scaled((at.y - corner_.y) * tape_.scale.y * southward_)};
    }

    std::vector<Point> points(const Polyline& line) const {
        std::vector<Point> all;
        std::ranges::transform(line, std::back_inserter(all), [&](Coordinates at) { return point(at); });
        return all;
    }

    /// Hexes stand closer together one way than the other.
    GridSize size() const {
        constexpr int close_pitch = 866;
        const auto hexes = choices_.hex_layout();
        const auto count = [](int length, bool close) {
            return (length - 1) / (close ? close_pitch : Point::step) + 1;
        };
        return {count(far_corner_.x, hexes && !hexes->pointy), count(far_corner_.y, hexes && hexes->pointy)};
    }

private:
    Tape tape_;
    const MapChoices& choices_;
    Coordinates corner_;
    double southward_ = 1;
    Point far_corner_;
};

void cover_tract(GridDraft& draft, const std::vector<Point>& outline, Terrain terrain) {
    const auto [west, east] = std::ranges::minmax(outline, {}, &Point::x);
    const auto [north, south] = std::ranges::minmax(outline, {}, &Point::y);
    const Place corner = draft.place_under({west.x - Point::step, north.y - Point::step});
    for (const Place place :
         draft.geometry().block(corner, draft.place_under({east.x + Point::step, south.y + Point::step}))) {
        if (encloses(outline, draft.geometry().centre(place))) {
            draft.terrain[place] = terrain;
        }
    }
}

void trace_listed_roads(GridDraft& draft, const Atlas& atlas, const Overlay& overlay, Diagnostics& diagnostics) {
    std::vector<std::string> names;
    std::ranges::transform(atlas.towns, std::back_inserter(names), &AtlasTown::name);
    for (const Record& row : atlas.listed_roads) {
        Polyline ends;
        for (const std::string& typed : {row["from"], row["to"]}) {
            const auto town =
                std::ranges::find(atlas.towns, fold(typed), [](const AtlasTown& each) { return fold(each.name); });
            if (town != atlas.towns.end()) {
                ends.push_back(town->at);
            } else {
                diagnostics.error(row.where,
                                  fmt::format("there is no town called \"{}\". {}", typed, suggest(typed, names)));
            }
        }
        draft.trace_road(overlay.points(ends),
                         mentions(row["class"], main_road_words) ? RoadClass::main : RoadClass::minor);
    }
}

} // namespace

xml::Node grid_map_of(const Atlas& atlas, const MapChoices& choices, Diagnostics& diagnostics) {
    const Overlay overlay(atlas, choices);
    GridDraft draft(overlay.size(), choices.hex_layout(), choices.miles, atlas.source);
    for (const AtlasTown& town : atlas.towns) {
        draft.add_town(draft.place_under(overlay.point(town.at)), town_element(town), diagnostics);
    }
    long left_out = 0;
    for (const AtlasLine& line : atlas.lines) {
        if (line.is_road()) {
            draft.trace_road(overlay.points(line.points),
                             line.kind == Drawn::main_road ? RoadClass::main : RoadClass::minor);
        } else if (line.is_river()) {
            draft.trace_river(overlay.points(line.points), line.name);
        } else if (line.kind == Drawn::tract) {
            cover_tract(draft, overlay.points(line.points), line.terrain);
        } else {
            ++left_out;
        }
        if (line.kind == Drawn::navigable_river) {
            draft.navigable.insert(line.name);
        }
    }
    if (left_out > 0) {
        diagnostics.warn({}, fmt::format("left out: {} of coast, lake or frontier.", count_of(left_out, "line")),
                         {Cure::keep_coasts});
    }
    trace_listed_roads(draft, atlas, overlay, diagnostics);
    if (choices.guess_roads) {
        for (const auto& [a, b] : atlas.likely_roads()) {
            draft.trace_road(overlay.points({atlas.towns[a].at, atlas.towns[b].at}), RoadClass::minor);
        }
    }
    return draft.element(diagnostics);
}

} // namespace vedette::intake
