#include "pipeline/import/readers/tile_sets.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/coordinates.hpp"
#include "pipeline/formats/xml/bounded.hpp"
#include "pipeline/import/readers/tile_data.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <set>

namespace vedette::intake {
namespace {

constexpr int highest_tile = 9'999'999;

/// Empty if it cannot be had.
std::string linked_file(const Path& path, const Path& map, const Location& where, Diagnostics& diagnostics) {
    // A map from a stranger must not be able to bring the umpire's own pictures onto his blog.
    if (!is_within(path, std::filesystem::absolute(map).parent_path())) {
        diagnostics.warn(where, fmt::format("{} is outside the Tiled map's folder, so its tiles are left out. Copy it "
                                            "there, and tell Tiled where it is.",
                                            path.lexically_normal().string()));
        return "";
    }
    if (std::filesystem::is_regular_file(path) && std::filesystem::file_size(path) <= limit::tile_set_bytes) {
        return read_file(path);
    }
    diagnostics.warn(where, fmt::format("{} is missing or too large, so its tiles are left out of the picture.",
                                        path.lexically_normal().string()));
    return "";
}

/// A tile that is all of one of Tiled's terrains takes its name.
void name_wang_tiles(const xml::Node& wang_set, TileSet& set) {
    std::map<std::string, std::string> colours;
    for (const xml::Node& each : wang_set.children) {
        if (each.name == "wangcolor") {
            colours.emplace(std::to_string(colours.size() + 1), attribute_of(each, "name"));
        } else if (each.name == "wangtile") {
            const std::vector<std::string> corners = split(attribute_of(each, "wangid"), ",");
            std::set<std::string> used(corners.begin(), corners.end());
            used.erase("0");
            if (used.size() == 1 && colours.contains(*used.begin())) {
                set.words[number_of(each, "tileid", highest_tile)] += ' ' + colours.at(*used.begin());
            }
        }
    }
}

TileSet read_tile_set(const xml::Node& element, const Path& file, const Path& map, Diagnostics& diagnostics) {
    TileSet set{1, number_of(element, "tilewidth"), number_of(element, "tileheight"), number_of(element, "margin"),
                number_of(element, "spacing")};
    for (const xml::Node& child : element.children) {
        if (child.name == "image") {
            set.sheet = linked_file(file.parent_path() / attribute_of(child, "source"), map,
                                    {file.string(), child.line}, diagnostics);
        } else if (child.name == "tileoffset") {
            set.offset_x = number_of(child, "x");
            set.offset_y = number_of(child, "y");
        } else if (child.name == "tile") {
            const xml::Node* own_picture = child.child("image");
            set.words[number_of(child, "id", highest_tile)] +=
                words_of(child) +
                (own_picture != nullptr ? Path(attribute_of(*own_picture, "source")).stem().string() : "");
        } else if (child.name == "wangsets") {
            for (const xml::Node& wang_set : child.children) {
                name_wang_tiles(wang_set, set);
            }
        }
    }
    return set;
}

} // namespace

int number_of(const xml::Node& element, std::string_view attribute, int most) {
    const long value = parse_decimal(attribute_of(element, attribute)).value_or(0) / millionths;
    return std::abs(value) <= most ? static_cast<int>(value) : 0;
}

std::string words_of(const xml::Node& element) {
    std::string words = attribute_of(element, "class") + ' ' + attribute_of(element, "type") + ' ';
    if (const xml::Node* properties = element.child("properties")) {
        for (const xml::Node& property : properties->children) {
            words += attribute_of(property, attribute_of(property, "value") == "true" ? "name" : "value") + ' ';
        }
    }
    return words;
}

std::vector<TileSet> tile_sets_of(const xml::Node& map, const Path& file, Diagnostics& diagnostics) {
    std::vector<TileSet> sets;
    for (const xml::Node& element : map.children) {
        if (element.name != "tileset") {
            continue;
        }
        if (sets.size() == limit::tile_sets) {
            throw BadInput(
                {file.string(), element.line},
                fmt::format("a map may have {} tile sets. Remove those that it does not use.", limit::tile_sets));
        }
        TileSet& set = sets.emplace_back();
        if (element.find("source") == nullptr) {
            set = read_tile_set(element, file, file, diagnostics);
        } else {
            const Path outside = file.parent_path() / attribute_of(element, "source");
            const std::string bytes = linked_file(outside, file, {file.string(), element.line}, diagnostics);
            if (const auto root =
                    bytes.empty() ? std::nullopt : xml::BoundedReader().parse(bytes, outside.string(), diagnostics)) {
                set = read_tile_set(*root, outside, file, diagnostics);
            }
        }
        set.first = number_of(element, "firstgid", highest_tile);
    }
    std::ranges::sort(sets, {}, &TileSet::first);
    return sets;
}

} // namespace vedette::intake
