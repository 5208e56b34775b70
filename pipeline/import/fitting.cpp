#include "pipeline/import/fitting.hpp"

#include "pipeline/import/readers/tile_data.hpp"
#include "pipeline/import/readers/tile_sets.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/picture/picture.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::intake {
namespace {

std::vector<TypedPin> pins_at_corners(const Geometry& geometry, const picture::Pixels& pixels) {
    std::vector<TypedPin> pins;
    for (const Place corner : {Place{}, Place{geometry.size() - 1}}) {
        const Point at = geometry.centre(corner);
        pins.push_back({geometry.name(corner), static_cast<int>(long{at.x} * pixels.whole_width / geometry.extent().x),
                        static_cast<int>(long{at.y} * pixels.whole_height / geometry.extent().y)});
    }
    return pins;
}

/// The towns furthest to the north-west and south-east; none unless they have x and y.
std::vector<TypedPin> pins_at_towns(const xml::Node& map_element) {
    std::vector<TypedPin> towns;
    for (const xml::Node& town : map_element.children) {
        if (town.name == "town" && town.find("x") != nullptr) {
            towns.push_back({attribute_of(town, "name"), number_of(town, "x"), number_of(town, "y")});
        }
    }
    std::ranges::stable_sort(towns, {}, [](const TypedPin& town) { return town.x + town.y; });
    return towns.empty() ? towns : std::vector{towns.front(), towns.back()};
}

picture::Pixels glance_at(const SourceFile& file) {
    constexpr int thumbnail = 64;
    try {
        return picture::pixels_of(file.bytes, thumbnail);
    } catch (const picture::BadPicture& trouble) {
        throw BadInput({file.path.string()}, fmt::format("this {}", trouble.what()));
    }
}

} // namespace

xml::Node fitted_picture(const SourceFile& file, std::vector<TypedPin> pins, const xml::Node& map_element,
                         const Map& map, Diagnostics& diagnostics) {
    const picture::Pixels pixels = glance_at(file);
    const Location where{file.path.string()};
    xml::Node element = element_from("picture", where);
    element.set("file", "");
    if (pins.empty() && attribute_of(map_element, "grid") != "none") {
        pins = pins_at_corners(*map.geometry, pixels);
        element.set("fit", "stretch");
        diagnostics.warn(where, "the grid is taken to fill this picture from edge to edge.", {Cure::fit_by_pins});
    } else if (pins.empty()) {
        pins = pins_at_towns(map_element);
    }
    if (pins.empty()) {
        throw BadInput(where, "say where two towns are in this picture, in pixels from its top left corner.",
                       {Cure::pin_towns});
    }
    for (const TypedPin& pin : pins) {
        if (pin.x < 0 || pin.y < 0 || pin.x > pixels.whole_width || pin.y > pixels.whole_height) {
            diagnostics.error(where, fmt::format("{} is pinned at {},{}, but the picture is only {} by {} pixels.",
                                                 pin.place, pin.x, pin.y, pixels.whole_width, pixels.whole_height));
        }
        element.add("pin").set("place", pin.place).set("x", std::to_string(pin.x)).set("y", std::to_string(pin.y));
    }
    return element;
}

} // namespace vedette::intake
