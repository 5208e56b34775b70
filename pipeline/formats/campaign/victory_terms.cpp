#include "pipeline/formats/campaign/victory_terms.hpp"

#include "pipeline/formats/campaign/places.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::optional<SideKey> read_side_named(xml::Element& element, const char* attribute, const Theatre& theatre) {
    const auto typed = element.text(attribute);
    const Side* side = typed ? theatre.side_named(*typed) : nullptr;
    if (typed && side == nullptr) {
        element.error(attribute,
                      fmt::format("there is no side \"{}\". {}", *typed, suggest(*typed, theatre.side_names())));
    }
    return side != nullptr ? std::optional(side->key) : std::nullopt;
}

std::string read_enemy_army(xml::Element& element, const SideKey& own, const Theatre& theatre) {
    std::string typed = element.required("army", "Prussian Army");
    std::vector<std::string> names;
    for (const Side& side : theatre.sides) {
        for (const Army& army : side.key != own ? side.armies : std::vector<Army>()) {
            if (fold(army.name) == fold(typed)) {
                return army.name;
            }
            names.push_back(army.name);
        }
    }
    if (!typed.empty()) {
        element.error("army", fmt::format("the enemy has no army \"{}\". {}", typed, suggest(typed, names)));
    }
    return typed;
}

VictoryAim read_aim(xml::Element& element, const Theatre& theatre) {
    const Map& map = *theatre.map;
    element.require("side", "French");
    VictoryAim aim{.side = read_side_named(element, "side", theatre).value_or(SideKey{}),
                   .line_to = read_places(element, "line-to", map)};
    if (element.name() == "take") {
        element.require("place", "Brussels");
        aim.places = read_places(element, "place", map);
    } else if (element.name() == "drive-off") {
        aim.kind = AimKind::drive_off;
        aim.army = read_enemy_army(element, aim.side, theatre);
    } else {
        aim.kind = AimKind::break_through;
        element.require("by", "D20-K20");
        aim.places = read_places(element, "by", map);
        aim.strength = element.number("strength", 1, 9'999'999).value_or(1);
    }
    return aim;
}

} // namespace

void read_aims(xml::Element& victory, const Settings& settings, Theatre& theatre) {
    VictoryTerms& terms = theatre.victory;
    terms.otherwise = read_side_named(victory, "otherwise", theatre);
    victory.each({"take", "drive-off", "break-through"}, [&](xml::Element& element) {
        const VictoryAim& aim = terms.aims.emplace_back(read_aim(element, theatre));
        for (const Place place : aim.kind == AimKind::take ? aim.places : std::vector<Place>()) {
            insert_sorted(terms.hold, place);
        }
    });
    if ((terms.otherwise || !terms.aims.empty()) && settings.get(setting::victory) != VictoryPart::aims) {
        victory.error(
            R"(these rules count only the places held at the end. To play for aims, add <set name="victory" value="aims"/> to the rules.)");
    }
}

} // namespace vedette
