#include "limits/limits.hpp"
#include "pipeline/import/readers/atlas.hpp"
#include "pipeline/import/readers/feature_kinds.hpp"
#include "pipeline/import/readers/grid_draft.hpp"
#include "pipeline/import/readers/json_file.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace vedette::intake {
namespace {

/// A feature's properties as text, with their names in lower case. Some exports keep OpenStreetMap's under "tags".
Record properties_of(const Json& feature) {
    Record properties;
    const Json& given = json_member(feature, "properties");
    for (const Json* list : {&given, &json_member(given, "tags")}) {
        if (list->is_object()) {
            for (const auto& [key, value] : list->items()) {
                properties.cells[fold(key)] = trim(json_text(value));
            }
        }
    }
    return properties;
}

/// What the umpire is told of a feature.
enum class FeatureNote { no_shape, no_name, no_town, unknown_kind, perhaps_town };

std::string wording_of(FeatureNote note, const std::string& features, const std::string& kinds) {
    switch (note) {
    case FeatureNote::no_shape: return fmt::format("left out: {} with no shape.", features);
    case FeatureNote::no_name: return fmt::format("left out: {} with no name.", features);
    case FeatureNote::no_town:
        return fmt::format(R"(left out, as no town: {}{}. To keep one, give it the "kind" town.)", features, kinds);
    case FeatureNote::unknown_kind:
        return fmt::format(R"(left out: {} of no known kind{}. Give each a "kind" such as road, river or woods{}.)",
                           features, kinds, kinds.empty() ? ", or name the file roads.geojson" : "");
    case FeatureNote::perhaps_town: return fmt::format("taken for towns: {} of another kind{}.", features, kinds);
    }
    return {};
}

class GeoJsonReader {
public:
    GeoJsonReader(Atlas& atlas, const std::string& file)
        : atlas_(atlas), file_(file), stem_(Path(file).stem().string()) {}

    void read(const Json& object) {
        const std::string type = json_text(json_member(object, "type"));
        if (type == "FeatureCollection") {
            for (const Json& each : json_member(object, "features")) {
                read(each);
            }
        } else {
            ++feature_;
            read_geometry(type == "Feature" ? json_member(object, "geometry") : object, properties_of(object));
        }
    }

    void tell(Diagnostics& diagnostics) const {
        for (const auto& [what, tally] : tallies_) {
            const std::string kinds =
                tally.kinds.empty() ? "" : " (" + some_of({tally.kinds.begin(), tally.kinds.end()}) + ")";
            diagnostics.warn({file_}, wording_of(what, count_of(tally.features, "feature"), kinds));
        }
    }

private:
    struct Tally {
        long features = 0;
        long last_feature = 0;
        std::set<std::string> kinds;
    };

    /// A feature counts once, however many parts it has.
    void note(FeatureNote what, const std::string& kind = "") {
        Tally& tally = tallies_[what];
        tally.features += tally.last_feature == feature_ ? 0 : 1;
        tally.last_feature = feature_;
        if (!kind.empty()) {
            tally.kinds.insert(kind);
        }
    }

    void read_geometry(const Json& geometry, const Record& properties) {
        const std::string type = json_text(json_member(geometry, "type"));
        const Json& parts = json_member(geometry, type == "GeometryCollection" ? "geometries" : "coordinates");
        if (!parts.is_array() || parts.empty()) {
            note(FeatureNote::no_shape);
        } else if (type == "GeometryCollection") {
            for (const Json& part : parts) {
                read_geometry(part, properties);
            }
        } else if (type.starts_with("Multi")) {
            for (const Json& part : parts) {
                read_shape(type.substr(5), part, properties);
            }
        } else {
            read_shape(type, parts, properties);
        }
    }

    Coordinates position(const Json& pair) const {
        if (!pair.is_array() || pair.size() < 2 || !pair[0].is_number() || !pair[1].is_number() ||
            std::abs(pair[0].get<double>()) > 180.001 || std::abs(pair[1].get<double>()) > 90.001) {
            throw BadInput({file_}, fmt::format("{} is not a longitude and a latitude. Export the file again in WGS 84 "
                                                "(EPSG:4326).",
                                                pair.dump(-1, ' ', true).substr(0, 60)));
        }
        return {std::clamp(pair[0].get<double>(), -180.0, 180.0), std::clamp(pair[1].get<double>(), -90.0, 90.0)};
    }

    Polyline positions(const Json& list, bool closed) const {
        Polyline points;
        for (const Json& point : list) {
            points.push_back(position(point));
        }
        if (closed && !points.empty() && points.front() != points.back()) {
            points.push_back(points.front());
        }
        return points;
    }

    void read_shape(const std::string& shape, const Json& coordinates, const Record& properties) {
        const std::string name = first_of(properties, {"name", "name_en", "name:en", "title", "label", "town"});
        if (shape == "Point") {
            read_point(name, position(coordinates), properties);
        } else if (shape == "LineString" && coordinates.size() > 1) {
            if (const LineKind kind = kind_of_line(properties, stem_); is_known(kind)) {
                atlas_.lines.push_back({*kind.drawn, name, positions(coordinates, false)});
            }
        } else if (shape == "Polygon" && coordinates.is_array() && !coordinates.empty() && coordinates[0].size() > 3) {
            if (const LineKind kind = kind_of_polygon(properties, stem_); is_known(kind)) {
                read_polygon({*kind.drawn, name, {}, kind.terrain}, coordinates);
            }
        } else {
            note(FeatureNote::no_shape);
        }
    }

    bool is_known(const LineKind& kind) {
        if (!kind.drawn) {
            note(FeatureNote::unknown_kind, kind.called);
        }
        return kind.drawn.has_value();
    }

    void read_point(const std::string& name, Coordinates at, const Record& properties) {
        if (name.empty()) {
            note(FeatureNote::no_name);
            return;
        }
        const PointKind kind = kind_of_point(properties, stem_);
        if (kind.verdict == PointKind::Verdict::other) {
            note(FeatureNote::no_town, kind.called);
            return;
        }
        if (kind.verdict == PointKind::Verdict::perhaps_town) {
            note(FeatureNote::perhaps_town, kind.called);
        }
        const std::string people = first_of(properties, {"population", "pop_max", "pop"});
        atlas_.towns.push_back({name,
                                at,
                                kind.size,
                                tick_in(properties["walled"]),
                                static_cast<double>(parse_int(people.substr(0, people.find('.'))).value_or(0)),
                                {file_}});
    }

    /// Each ring of a coast is a line of its own.
    void read_polygon(AtlasLine line, const Json& rings) {
        for (const Json& each : rings) {
            Polyline ring = positions(each, true);
            if (ring.size() < 4) {
                note(FeatureNote::no_shape);
            } else if (!line.is_area()) {
                atlas_.lines.push_back({line.kind, line.name, std::move(ring)});
            } else if (line.points.empty()) {
                line.points = std::move(ring);
            } else {
                line.holes.push_back(std::move(ring));
            }
        }
        if (!line.points.empty()) {
            atlas_.lines.push_back(std::move(line));
        }
    }

    Atlas& atlas_;
    const std::string& file_;
    std::string stem_;
    /// The one being read, from 1.
    long feature_ = 0;
    std::map<FeatureNote, Tally> tallies_;
};

void refuse_unless_geojson(const Json& whole, const std::string& file) {
    const std::string type = json_text(json_member(whole, "type"));
    if (type == "map" || (whole.contains("layers") && whole.contains("tilewidth"))) {
        throw BadInput({file},
                       "this is a Tiled map saved as JSON. In Tiled, choose File, Save As and the kind .tmx, and "
                       "import that. Its tile sets may stay as they are.");
    }
    if (type == "tileset" || type == "template") {
        throw BadInput({file}, "this is a part of a Tiled map. Import the .tmx map alone, which names its own parts.");
    }
    if (!json_member(whole, "features").is_array() && !json_member(whole, "geometry").is_object() &&
        !json_member(whole, "coordinates").is_array() && !json_member(whole, "geometries").is_array()) {
        throw BadInput({file}, "this is JSON, but not GeoJSON. Export it as GeoJSON or, from Tiled, as .tmx.");
    }
}

} // namespace

void add_geojson(Atlas& atlas, std::string_view bytes, const std::string& file, Diagnostics& diagnostics) {
    if (bytes.size() > limit::geojson_bytes) {
        throw BadInput({file}, fmt::format("this is larger than {} MB, the limit for GeoJSON. Export a smaller area.",
                                           limit::geojson_bytes / limit::megabyte));
    }
    const Json whole = parse_json(bytes, file, "GeoJSON");
    refuse_unless_geojson(whole, file);
    if (!atlas.on_globe) {
        throw BadInput({file}, "GeoJSON cannot be mixed with towns that have x and y. Give them lat and lon.");
    }
    GeoJsonReader reader(atlas, file);
    reader.read(whole);
    reader.tell(diagnostics);
}

} // namespace vedette::intake
