#include "limits/limits.hpp"
#include "pipeline/import/readers/atlas.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace vedette::intake {
namespace {

using GeoJson = nlohmann::json;

GeoJson parse_geojson(std::string_view bytes, const std::string& file) {
    if (bytes.size() > limit::geojson_bytes) {
        throw BadInput({file}, fmt::format("this is larger than {} MB, the limit for GeoJSON. Export a smaller area.",
                                           limit::geojson_bytes / limit::megabyte));
    }
    const std::string text = decode_text(bytes).value_or("");
    try {
        return GeoJson::parse(text, [&](int depth, GeoJson::parse_event_t /*event*/, GeoJson& /*parsed*/) {
            if (depth > limit::json_depth) {
                throw BadInput({file}, "this is nested too deeply to be GeoJSON. Export it again.");
            }
            return true;
        });
    } catch (const GeoJson::parse_error& trouble) {
        const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, trouble.byte - 1), '\n');
        throw BadInput({file, static_cast<int>(line)}, "this GeoJSON is damaged or cut short. Export it again.");
    } catch (const GeoJson::out_of_range&) {
        throw BadInput({file}, "this GeoJSON has a number that is too large. Export it again.");
    }
}

const GeoJson& json_member(const GeoJson& object, const char* key) {
    static const GeoJson none;
    return object.is_object() && object.contains(key) ? object[key] : none;
}

/// A feature's properties as text, with their names in lower case.
Record properties_of(const GeoJson& feature) {
    Record properties;
    if (const GeoJson& given = json_member(feature, "properties"); given.is_object()) {
        for (const auto& [key, value] : given.items()) {
            if (value.is_primitive() && !value.is_null()) {
                properties.cells[fold(key)] =
                    value.is_string() ? std::string(trim(value.get<std::string>())) : value.dump();
            }
        }
    }
    return properties;
}

std::string first_of(const Record& properties, std::initializer_list<const char*> keys) {
    const auto* const found = std::ranges::find_if(keys, [&](const char* key) { return properties.has(key); });
    return found == keys.end() ? "" : properties[*found];
}

/// The words that say what a feature is, in Natural Earth, OpenStreetMap or a hand-drawn file.
std::string description_of(const Record& properties) {
    std::string words;
    for (const char* key : {"featurecla", "kind", "type", "class", "fclass", "highway", "waterway", "natural",
                            "landuse", "place", "terrain", "size"}) {
        words += properties.has(key) ? properties[key] + ' ' : "";
    }
    return words + (properties.has("highway") ? "road " : "") + (properties.has("waterway") ? "river " : "") +
           (properties.has("boundary") ? "border" : "");
}

std::optional<Drawn> line_meant(const std::string& words) {
    if (mentions(words, river_words)) {
        return Drawn::river;
    }
    if (mentions(words, "coast|coasts|coastline|shore")) {
        return Drawn::coast;
    }
    if (mentions(words, "border|borders|boundary|boundaries|frontier|frontiers")) {
        return Drawn::frontier;
    }
    return mentions(words, road_words) ? std::optional(Drawn::road) : std::nullopt;
}

std::optional<Drawn> area_meant(const std::string& words) {
    if (mentions(words, "lake|lakes|reservoir|sea|ocean|water")) {
        return Drawn::lake;
    }
    return terrain_meant(words).value_or(Terrain::open) != Terrain::open ? std::optional(Drawn::tract) : std::nullopt;
}

class GeoJsonReader {
public:
    GeoJsonReader(Atlas& atlas, const std::string& file)
        : atlas_(atlas), file_(file), stem_(Path(file).stem().string()) {}

    void read(const GeoJson& object, const Record& properties) {
        const GeoJson& type = json_member(object, "type");
        const GeoJson& coordinates = json_member(object, "coordinates");
        if (type == "FeatureCollection" || type == "GeometryCollection") {
            for (const GeoJson& each : json_member(object, type == "FeatureCollection" ? "features" : "geometries")) {
                read(each, properties);
            }
        } else if (type == "Feature") {
            read(json_member(object, "geometry"), properties_of(object));
        } else if (!type.is_string() || !coordinates.is_array() || coordinates.empty()) {
            ++left_out_["with no shape"];
        } else if (const auto shape = type.get<std::string>(); shape.starts_with("Multi")) {
            for (const GeoJson& part : coordinates) {
                read_shape(shape.substr(5), part, properties);
            }
        } else {
            read_shape(shape, coordinates, properties);
        }
    }

    void tell(Diagnostics& diagnostics) const {
        for (const auto& [reason, count] : left_out_) {
            diagnostics.warn({file_}, fmt::format("left out: {} {}.", count_of(count, "feature"), reason));
        }
    }

private:
    Coordinates position(const GeoJson& pair) const {
        if (!pair.is_array() || pair.size() < 2 || !pair[0].is_number() || !pair[1].is_number() ||
            std::abs(pair[0].get<double>()) > 180.001 || std::abs(pair[1].get<double>()) > 90.001) {
            throw BadInput({file_}, fmt::format("{} is not a longitude and a latitude. Export the file again in WGS 84 "
                                                "(EPSG:4326).",
                                                pair.dump(-1, ' ', true).substr(0, 60)));
        }
        return {std::clamp(pair[0].get<double>(), -180.0, 180.0), std::clamp(pair[1].get<double>(), -90.0, 90.0)};
    }

    void read_shape(const std::string& shape, const GeoJson& coordinates, const Record& properties) {
        const std::string name = first_of(properties, {"name", "name_en", "name:en", "title", "label", "town"});
        if (shape == "Point") {
            read_town(name, position(coordinates), properties);
        } else if (shape == "LineString" && coordinates.size() > 1) {
            read_line(name, coordinates, properties, line_meant);
        } else if (shape == "Polygon" && coordinates.is_array() && !coordinates.empty() && coordinates[0].size() > 3) {
            read_line(name, coordinates[0], properties, area_meant);
        } else {
            ++left_out_["with no shape"];
        }
    }

    void read_town(const std::string& name, Coordinates at, const Record& properties) {
        if (name.empty()) {
            ++left_out_["with no name"];
            return;
        }
        const std::string words = description_of(properties);
        std::string size = mentions(words, "village|hamlet") ? "village" : "";
        for (const char* larger : {"town", "city"}) {
            size = mentions(words, larger) ? larger : size;
        }
        const std::string people = first_of(properties, {"population", "pop_max", "pop"});
        atlas_.towns.push_back({name,
                                at,
                                size,
                                tick_in(properties["walled"]),
                                static_cast<double>(parse_int(people.substr(0, people.find('.'))).value_or(0)),
                                {file_}});
    }

    /// What its properties do not say, the name of its file may.
    void read_line(const std::string& name, const GeoJson& points, const Record& properties,
                   std::optional<Drawn> (*meant)(const std::string&)) {
        const std::string own = description_of(properties);
        const std::string words = meant(own) ? own : own + ' ' + stem_;
        if (!meant(words)) {
            ++left_out_
                ["of no known kind. Give each a \"kind\" such as road, river or woods, or name the file roads.geojson"];
            return;
        }
        AtlasLine line{*meant(words), name, {}, terrain_meant(words).value_or(Terrain::open)};
        if (line.is_road() && mentions(words, main_road_words)) {
            line.kind = Drawn::main_road;
        } else if (line.is_river() && tick_in(first_of(properties, {"navigable", "boat"})) == "yes") {
            line.kind = Drawn::navigable_river;
        }
        for (const GeoJson& point : points) {
            line.points.push_back(position(point));
        }
        atlas_.lines.push_back(std::move(line));
    }

    Atlas& atlas_;
    const std::string& file_;
    std::string stem_;
    std::map<std::string, long> left_out_;
};

} // namespace

void add_geojson(Atlas& atlas, std::string_view bytes, const std::string& file, Diagnostics& diagnostics) {
    const GeoJson whole = parse_geojson(bytes, file);
    if (!json_member(whole, "features").is_array() && !json_member(whole, "geometry").is_object() &&
        !json_member(whole, "coordinates").is_array() && !json_member(whole, "geometries").is_array()) {
        throw BadInput({file}, "this is JSON, but not GeoJSON. Export it as GeoJSON or, from Tiled, as .tmx.");
    }
    if (!atlas.on_globe) {
        throw BadInput({file}, "GeoJSON cannot be mixed with towns that have x and y. Give them lat and lon.");
    }
    GeoJsonReader reader(atlas, file);
    reader.read(whole, {});
    reader.tell(diagnostics);
}

} // namespace vedette::intake
