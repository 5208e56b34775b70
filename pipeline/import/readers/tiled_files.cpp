#include "pipeline/import/readers/tiled_files.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/formats/xml/bounded.hpp"
#include "pipeline/import/readers/json_file.hpp"
#include "pipeline/import/readers/tile_sets.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/picture/picture.hpp"

#include <fmt/core.h>

#include <map>

namespace vedette::intake {
namespace {

bool is_fit_to_read(const Path& path) {
    std::error_code cannot_tell;
    return std::filesystem::is_regular_file(path, cannot_tell) &&
           std::filesystem::file_size(path, cannot_tell) <= limit::tile_set_bytes;
}

/// "1,0,1" of a list of numbers, and "0,0 8,4" of a list of points.
std::string tiled_list_text(const Json& list) {
    std::string text;
    for (const Json& item : list) {
        text += item.is_object() ? json_text(json_member(item, "x")) + ',' + json_text(json_member(item, "y")) + ' '
                                 : json_text(item) + ',';
    }
    return text;
}

/// Only what the importer reads is carried over.
xml::Node tiled_element(const std::string& name, const Json& object) {
    static const std::map<std::string, std::string> items_of_list{{"tiles", "tile"},
                                                                  {"colors", "wangcolor"},
                                                                  {"wangtiles", "wangtile"},
                                                                  {"wangsets", "wangset"},
                                                                  {"properties", "property"}};
    xml::Node element{.name = name};
    if (!object.is_object()) {
        return element;
    }
    for (const auto& [key, value] : object.items()) {
        if (const std::string* item = find_in(items_of_list, key); item != nullptr && value.is_array()) {
            xml::Node& list = key == "wangsets" || key == "properties" ? element.add(key) : element;
            for (const Json& each : value) {
                list.children.push_back(tiled_element(*item, each));
            }
        } else if (key == "image") {
            element.add("image")
                .set("source", json_text(value))
                .set("width", json_text(json_member(object, "imagewidth")))
                .set("height", json_text(json_member(object, "imageheight")))
                .set("trans", json_text(json_member(object, "transparentcolor")));
        } else if (key == "polyline" || key == "polygon") {
            element.add(key).set("points", tiled_list_text(value));
        } else if (value.is_object()) {
            element.children.push_back(tiled_element(key, value));
        } else if (key == "visible") {
            element.attributes.push_back({key, value == false ? "0" : "1"});
        } else {
            element.attributes.push_back({key, key == "wangid" ? tiled_list_text(value) : json_text(value)});
        }
    }
    return element;
}

std::optional<xml::Node> parse_tiled_part(const Path& path, Diagnostics& found) {
    const std::string bytes = read_file(path);
    if (const std::size_t first = bytes.find_first_of("<{"); first == std::string::npos || bytes[first] == '<') {
        return xml::BoundedReader().parse(bytes, path.string(), found);
    }
    try {
        const Json whole = parse_json(bytes, path.string(), "JSON");
        const bool is_template = whole.contains("object");
        return tiled_element(is_template ? "template" : whole.contains("tilewidth") ? "tileset" : "", whole);
    } catch (const BadInput& damage) {
        found.add(damage.diagnostics().front());
        return std::nullopt;
    }
}

bool is_of_the_noted_size(const xml::Node& image, std::string_view bytes) {
    try {
        const picture::Pixels pixels = picture::pixels_of(bytes, 64);
        return pixels.whole_width == number_of(image, "width") && pixels.whole_height == number_of(image, "height");
    } catch (const picture::BadPicture&) {
        return false;
    }
}

} // namespace

std::optional<xml::Node> read_tiled_part(const Path& path, std::string_view kind, const Location& where,
                                         Diagnostics& diagnostics) {
    const std::string shown = path.lexically_normal().string();
    const std::string_view loss =
        kind == "tileset" ? "its tiles are left out" : "its objects have only what is their own";
    if (!is_fit_to_read(path)) {
        diagnostics.warn(where, fmt::format("{} is missing or too large, so {}.", shown, loss));
        return std::nullopt;
    }
    Diagnostics found;
    auto root = parse_tiled_part(path, found);
    if (root && root->name == kind) {
        return root;
    }
    const int line = found.has_errors() ? found.all().front().where.line : 0;
    diagnostics.warn({shown, line}, fmt::format("this is damaged, or is not a {}, so {}. Save it again from Tiled.",
                                                kind == "tileset" ? "tile set" : kind, loss));
    return std::nullopt;
}

std::string read_tile_sheet(const xml::Node& image, const Path& set_file, const Path& map_file,
                            Diagnostics& diagnostics) {
    const Location where{set_file.lexically_normal().string(), image.line};
    const Path path = set_file.parent_path() / attribute_of(image, "source");
    const std::string shown = path.lexically_normal().string();
    if (!is_fit_to_read(path)) {
        diagnostics.warn(where,
                         fmt::format("{} is missing or too large, so its tiles are left out of the picture.", shown));
        return "";
    }
    std::string bytes = read_file(path);
    const auto is_beside = [&](const Path& file) {
        return is_within(path, std::filesystem::absolute(file).parent_path());
    };
    if (is_beside(map_file) || is_beside(set_file)) {
        return bytes;
    }
    if (is_of_the_noted_size(image, bytes)) {
        diagnostics.warn(
            where, fmt::format("the tiles are cut from {}, in another folder. Every player will see them.", shown));
        return bytes;
    }
    diagnostics.warn(where,
                     fmt::format("{} is outside the Tiled map's folder, and is not of the size that Tiled noted, "
                                 "so its tiles are left out. Copy it there, and tell Tiled where it is.",
                                 shown));
    return "";
}

} // namespace vedette::intake
