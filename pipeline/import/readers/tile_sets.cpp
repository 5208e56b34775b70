#include "pipeline/import/readers/tile_sets.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/coordinates.hpp"
#include "pipeline/import/readers/tile_data.hpp"
#include "pipeline/import/readers/tiled_files.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <set>

namespace vedette::intake {
namespace {

constexpr int highest_tile = 9'999'999;

/// "ff00ff" or "#FF00FF"
std::optional<std::uint32_t> transparent_colour(const xml::Node& image) {
    const std::string figures = replace_all(attribute_of(image, "trans"), "#", "");
    std::uint32_t colour = 0;
    const char* end = figures.data() + figures.size();
    const bool is_read = !figures.empty() && std::from_chars(figures.data(), end, colour, 16).ptr == end;
    return is_read ? std::optional(colour & 0xffffffU) : std::nullopt;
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

/// Without the path of a map, no picture is read.
TileSet read_tile_set(const xml::Node& element, const Path& file, const Path& map, Diagnostics& diagnostics) {
    TileSet set{1, number_of(element, "tilewidth"), number_of(element, "tileheight"), number_of(element, "margin"),
                number_of(element, "spacing")};
    set.alignment = attribute_of(element, "objectalignment");
    bool has_loose_pictures = false;
    for (const xml::Node& child : element.children) {
        if (child.name == "image" && !map.empty()) {
            set.sheet = read_tile_sheet(child, file, map, diagnostics);
            set.transparent = transparent_colour(child);
        } else if (child.name == "tileoffset") {
            set.offset_x = number_of(child, "x");
            set.offset_y = number_of(child, "y");
        } else if (child.name == "tile") {
            const xml::Node* own_picture = child.child("image");
            has_loose_pictures = has_loose_pictures || own_picture != nullptr;
            set.words[number_of(child, "id", highest_tile)] +=
                words_of(child) +
                (own_picture != nullptr ? Path(attribute_of(*own_picture, "source")).stem().string() : "");
        } else if (child.name == "wangsets") {
            for (const xml::Node& wang_set : child.children) {
                name_wang_tiles(wang_set, set);
            }
        }
    }
    if (has_loose_pictures && !map.empty()) {
        diagnostics.warn({file.lexically_normal().string(), element.line},
                         "this tile set is a collection of images, and those are left out of the picture. Export the "
                         "map from Tiled as an image, and import that too.");
    }
    return set;
}

} // namespace

int number_of(const xml::Node& element, std::string_view attribute, int most) {
    const long value = parse_decimal(attribute_of(element, attribute)).value_or(0) / millionths;
    return std::abs(value) <= most ? static_cast<int>(value) : 0;
}

double pixels_in(const std::string& text) {
    double number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::abs(number) < 1e7 ? number : 0;
}

const TileSet* set_of_tile(const std::vector<TileSet>& sets, int number) {
    const auto after = std::ranges::upper_bound(sets, number, {}, &TileSet::first);
    return number == 0 || after == sets.begin() ? nullptr : &*(after - 1);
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
    const Path drawn_for = map.name == "map" ? file : Path();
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
            set = read_tile_set(element, file, drawn_for, diagnostics);
        } else {
            const Path outside = file.parent_path() / attribute_of(element, "source");
            if (const auto root = read_tiled_part(outside, "tileset", {file.string(), element.line}, diagnostics)) {
                set = read_tile_set(*root, outside, drawn_for, diagnostics);
            }
        }
        set.first = number_of(element, "firstgid", highest_tile);
    }
    std::ranges::sort(sets, {}, &TileSet::first);
    return sets;
}

} // namespace vedette::intake
