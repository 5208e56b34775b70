#include "pipeline/import/readers/tiled_objects.hpp"

#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/import/readers/tiled_files.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>

namespace vedette::intake {
namespace {

/// The object's own attributes, shape and properties take the place of the template's.
xml::Node laid_over_template(const xml::Node& own, xml::Node whole) {
    if (own.find("class") != nullptr || own.find("type") != nullptr) {
        whole.set("class", "").set("type", "");
    }
    for (const xml::Attribute& attribute : own.attributes) {
        whole.set(attribute.name, attribute.value);
    }
    for (const xml::Node& child : own.children) {
        xml::Node* inherited = find_by(whole.children, &xml::Node::name, child.name);
        if (inherited == nullptr || child.name != "properties") {
            whole.children.insert(whole.children.begin(), child);
            continue;
        }
        for (const xml::Node& property : child.children) {
            std::erase_if(inherited->children, [&](const xml::Node& other) {
                return attribute_of(other, "name") == attribute_of(property, "name");
            });
            inherited->children.push_back(property);
        }
    }
    return whole;
}

Polyline points_of_element(const xml::Node& line) {
    Polyline points;
    const std::vector<std::string> numbers = split(attribute_of(line, "points"), ", ");
    for (std::size_t next = 1; next < numbers.size(); next += 2) {
        points.push_back({pixels_in(numbers[next - 1]), pixels_in(numbers[next])});
    }
    return points;
}

Polyline outline_of_box(Coordinates size, bool is_ellipse) {
    if (!is_ellipse) {
        return {{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
    constexpr int sides = 32;
    Polyline points;
    for (int side = 0; side < sides; ++side) {
        const double angle = 2 * std::numbers::pi * side / sides;
        points.push_back({size.x * (1 + std::cos(angle)) / 2, size.y * (1 + std::sin(angle)) / 2});
    }
    return points;
}

/// From the x and y of an object that is a tile to its middle. It stands on them, unless its tile set says otherwise.
Coordinates middle_of_tile(Coordinates size, const TileSet* set) {
    const bool is_aligned = set != nullptr && !set->alignment.empty() && set->alignment != "unspecified";
    const std::string anchor = is_aligned ? set->alignment : "bottomleft";
    return {size.x / 2 * (int{anchor.ends_with("left")} - int{anchor.ends_with("right")}),
            size.y / 2 * (int{anchor.starts_with("top")} - int{anchor.starts_with("bottom")})};
}

/// Tiled turns an object clockwise about its x and y.
void put_in_place(TiledObject& object, const xml::Node& element) {
    const double angle = pixels_in(attribute_of(element, "rotation")) * std::numbers::pi / 180;
    const Coordinates origin{pixels_in(attribute_of(element, "x")), pixels_in(attribute_of(element, "y"))};
    const auto move = [&](Coordinates& at) {
        at = {origin.x + at.x * std::cos(angle) - at.y * std::sin(angle),
              origin.y + at.x * std::sin(angle) + at.y * std::cos(angle)};
    };
    move(object.middle);
    std::ranges::for_each(object.points, move);
}

} // namespace

const TiledObjects::Template& TiledObjects::template_of(const xml::Node& element) {
    const std::string source = attribute_of(element, "template");
    const Path path = source.empty() ? Path() : (map_file_.parent_path() / source).lexically_normal();
    const auto [entry, is_new] = templates_.try_emplace(path);
    if (is_new && !source.empty()) {
        const auto root = read_tiled_part(path, "template", {map_file_.string(), element.line}, diagnostics_);
        if (root && root->child("object") != nullptr) {
            entry->second = {*root->child("object"), tile_sets_of(*root, path, diagnostics_)};
        }
    }
    return entry->second;
}

TiledObject TiledObjects::read(const xml::Node& element) {
    const Template& pattern = template_of(element);
    const xml::Node whole = laid_over_template(element, pattern.object);
    const Coordinates size{pixels_in(attribute_of(whole, "width")), pixels_in(attribute_of(whole, "height"))};
    TiledObject object{attribute_of(whole, "name"),
                       words_of(whole),
                       attribute_of(whole, "visible") == "0",
                       TiledObject::Shape::spot,
                       {size.x / 2, size.y / 2}};
    if (const std::string* gid = whole.find("gid")) {
        const int number = static_cast<int>(std::strtoul(gid->c_str(), nullptr, 10) & tile_number_bits);
        const TileSet* set = set_of_tile(element.find("gid") != nullptr ? sets_ : pattern.sets, number);
        object.middle = middle_of_tile(size, set);
        const bool has_class = !attribute_of(whole, "class").empty() || !attribute_of(whole, "type").empty();
        if (const std::string* said =
                set != nullptr && !has_class ? find_in(set->words, number - set->first) : nullptr) {
            object.words += *said + ' ';
        }
    } else if (const xml::Node* line = whole.child("polyline")) {
        object.shape = TiledObject::Shape::polyline;
        object.points = points_of_element(*line);
    } else if (const xml::Node* polygon = whole.child("polygon")) {
        object.shape = TiledObject::Shape::polygon;
        object.points = points_of_element(*polygon);
    } else if (size.x > 0 && size.y > 0 && whole.child("text") == nullptr) {
        object.shape = TiledObject::Shape::box;
        object.points =
            outline_of_box(size, whole.child("ellipse") != nullptr || attribute_of(whole, "ellipse") == "true");
    }
    put_in_place(object, whole);
    return object;
}

} // namespace vedette::intake
