#include "pipeline/reports/battle/cast.hpp"

#include "pipeline/reports/words/wording.hpp"
#include "pipeline/rules/combat/brigade/ground.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <charconv>

namespace vedette::story {
namespace {

/// "13 Infantry Brigade" is "13th Infantry". Other names stay as the umpire gave them.
std::string spoken(const std::string& name) {
    const std::vector<std::string> words = split(name, " ");
    const auto number = words.size() == 3 && words[2] == "Brigade" ? parse_int(words[0]) : std::nullopt;
    if (number && (words[1] == "Infantry" || words[1] == "Cavalry")) {
        return ordinal(*number) + ' ' + words[1];
    }
    return name.starts_with("The ") ? name.substr(4) : name;
}

/// Open ground is called after a bridge or a road, if there is one by it.
std::string_view noun_for(const Table& table, const Feature& objective) {
    const auto by_crossing = [&](const Feature& each) { return brigade::within(each.at, objective.at, 9 * inch); };
    const auto on_road = [&](const Stretch& each) {
        return brigade::within(brigade::nearest_on(each, objective.at), objective.at, 3 * inch);
    };
    if (objective.ground == Terrain::open && std::ranges::any_of(table.crossings, by_crossing)) {
        return "bridgehead";
    }
    return objective.ground == Terrain::open && std::ranges::any_of(table.roads, on_road)
               ? "high road"
               : ground_noun(objective.ground);
}

/// Where an objective stands in the line of them.
std::string_view place_in_line(const std::vector<Feature>& objectives, std::size_t index) {
    if (objectives.size() % 2 == 1 && index == objectives.size() / 2) {
        return "central";
    }
    const Spot out = objectives[index].at - objectives[objectives.size() - 1 - index].at;
    if (std::abs(out.x) > std::abs(out.y)) {
        return out.x > 0 ? "eastern" : "western";
    }
    return out.y > 0 ? "southern" : "northern";
}

} // namespace

const Unit& Cast::unit(int number) const {
    const Unit* found = find_by(corps(number).units, &Unit::key, stand(number).unit.value());
    if (found == nullptr) {
        throw BrokenInvariant("the log of " + battle_->id.text + " has a brigade that was not there");
    }
    return *found;
}

std::vector<int> Cast::generals(const SideKey& side) const {
    std::vector<int> numbers;
    for (const Stand& each : log_->stands) {
        if (!each.unit && this->side(each.number) == side) {
            numbers.push_back(each.number);
        }
    }
    return numbers;
}

std::optional<SideKey> Cast::holder(Tenure tenure) const {
    if (tenure != Tenure::attacker && tenure != Tenure::defender) {
        return std::nullopt;
    }
    return sides().at(tenure == Tenure::attacker ? 0 : 1);
}

/// The side's name; but the troops of "13 Polish Corps" are Polish, whichever side they are on.
std::string Cast::adjective(int number) const {
    const std::vector<std::string> words = split(corps(number).name, " ");
    if (words.size() == 3 && words[2] == "Corps" && nation_called(words[1]).plural && !words[1].ends_with('s')) {
        return words[1];
    }
    const std::string& side_name = view_->theatre->side(side(number)).name;
    return side_name.starts_with("The ") ? side_name.substr(4) : side_name;
}

std::string Cast::name(int number) const {
    const Combatant& own = corps(number);
    if (!stand(number).unit) {
        return own.commander.empty() ? own.name : own.commander;
    }
    const Unit& brigade = unit(number);
    if (brigade.arm == Arm::artillery && std::ranges::count(own.units, Arm::artillery, &Unit::arm) == 1) {
        return "the guns of " + own.name;
    }
    const bool has_namesake = std::ranges::any_of(log_->stands, [&](const Stand& each) {
        return each.unit && each.number != number && unit(each.number).name == brigade.name &&
               adjective(each.number) == adjective(number);
    });
    if (has_namesake) {
        return fmt::format("the {} of {}", spoken(brigade.name), own.name);
    }
    const bool says_whose = brigade.name.find(adjective(number)) != std::string::npos;
    return fmt::format("the {}{}", says_whose ? "" : adjective(number) + ' ', spoken(brigade.name));
}

std::string Cast::troops(int number) const {
    const Arm arm = unit(number).arm;
    const std::string_view others = arm == Arm::cavalry ? "horsemen" : "gunners";
    return fmt::format("the {} {}", adjective(number), arm == Arm::infantry ? "infantry" : others);
}

std::string Cast::roster_name(int number) const {
    return stand(number).unit ? corps(number).name + ", " + unit(number).name : corps(number).name;
}

std::string Cast::command(int number) const {
    const Combatant& own = corps(number);
    return own.commander.empty() || is_chief(number) ? own.name : fmt::format("{}'s {}", own.commander, own.name);
}

std::string Cast::nation(const SideKey& side) const {
    return nation_of(*view_, side).name;
}

std::string Cast::objective(std::size_t index) const {
    const std::vector<Feature>& all = log_->table.objectives;
    const Feature& feature = all.at(index);
    const Town* town = view_->map().town_at(feature.place);
    if (town != nullptr && (feature.ground == Terrain::town || feature.ground == Terrain::walled_town)) {
        return town->name;
    }
    const std::string_view noun = noun_for(log_->table, feature);
    if (std::ranges::count(all, noun, [&](const Feature& each) { return noun_for(log_->table, each); }) == 1) {
        return fmt::format("the {}", noun);
    }
    return all.size() > 3 ? fmt::format("the {} at {}", noun, letter(index))
                          : fmt::format("the {} {}", place_in_line(all, index), noun);
}

std::size_t Cast::objective_nearest(Spot spot) const {
    const std::vector<Feature>& all = log_->table.objectives;
    const auto away = [&](const Feature& each) { return brigade::gap_squared(each.at, spot); };
    return static_cast<std::size_t>(std::ranges::min_element(all, {}, away) - all.begin());
}

std::string_view ground_noun(Terrain ground) {
    switch (ground) {
    case Terrain::open: return "plain";
    case Terrain::walled_town: return "walled town";
    case Terrain::earthworks: return "redoubt";
    case Terrain::broken: return "broken ground";
    case Terrain::woods:
    case Terrain::hills:
    case Terrain::farms:
    case Terrain::marsh:
    case Terrain::town:
    case Terrain::bridge:
    case Terrain::ford: break;
    }
    return name_of(ground);
}

std::string_view quarter_of(const Table& table, Spot spot) {
    constexpr std::array quarters{"north-west", "north",      "north-east", "west",      "centre",
                                  "east",       "south-west", "south",      "south-east"};
    const auto third = [&](int along) { return static_cast<std::size_t>(std::clamp(3 * along / table.size, 0, 2)); };
    return quarters.at(3 * third(spot.y) + third(spot.x));
}

std::optional<int> leading_number(std::string_view name) {
    int number = 0;
    const bool found = std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc{};
    return found ? std::optional(number) : std::nullopt;
}

} // namespace vedette::story
