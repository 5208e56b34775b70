#include "pipeline/rules/combat/battlefield.hpp"

#include "pipeline/rules/combat/brigade/expanses.hpp"
#include "pipeline/rules/combat/brigade/layout.hpp"
#include "pipeline/rules/contact.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace vedette {
namespace {

std::vector<int> casualties_by_objective(const GameLog& log) {
    std::vector<Spot> spots;
    spots.reserve(log.stands.size());
    for (const Stand& stand : log.stands) {
        spots.push_back(stand.at);
    }
    std::vector<int> casualties(log.table.objectives.size());
    for (const GameMove& move : log.moves) {
        for (const Act& act : move.acts) {
            Spot& at = spots.at(static_cast<std::size_t>(act.who - 1));
            at = act.to.value_or(at);
            if (act.deed == Deed::casualty) {
                ++casualties.at(nearest_objective(log.table, at));
            }
        }
    }
    return casualties;
}

/// An objective, and whether it was fought for. All were, where nobody is known to have fallen.
struct FieldGoal {
    Feature objective;
    int casualties = 0;
    bool fought_for = true;
    bool suits_the_name = false;
    /// How far it is from the middle of the line.
    long aside = 0;
    /// What it adds to the name of its town; usually nothing.
    std::string_view title;
};

constexpr std::string_view heights_title = " Heights";
constexpr std::string_view pass_title = " Pass";
constexpr std::array<std::pair<brigade::Site, std::string_view>, 3> site_titles{
    {{brigade::Site::pass, pass_title}, {brigade::Site::causeway, " Causeway"}, {brigade::Site::sands, " Sands"}}};

std::string_view title_for(const Table& table, const Feature& objective) {
    if (objective.ground != Terrain::open) {
        return objective.ground == Terrain::mountains ? heights_title : "";
    }
    const brigade::Site site = brigade::site_of(table, objective.place, objective.at);
    const auto* const found = std::ranges::find_if(site_titles, [&](const auto& each) { return each.first == site; });
    return found != site_titles.end() ? found->second : "";
}

/// The name of a town or a place, without any title that its field has given the battle.
std::string untitled(const Map& map, const Battle& battle) {
    const std::size_t space = battle.name.rfind(' ');
    if (space == std::string::npos || map.town_named(battle.name) != nullptr) {
        return battle.name;
    }
    const std::string_view last = std::string_view(battle.name).substr(space);
    const bool is_title = last == heights_title ||
                          std::ranges::any_of(site_titles, [&](const auto& each) { return each.second == last; });
    return is_title ? battle.name.substr(0, space) : battle.name;
}

/// Whether no town is nearer to a place than the one that the battle is called after.
bool suits_its_name(const Map& map, const Battle& battle, Place place) {
    const Town* nearest = map.nearest_town(place);
    const Town* named = town_of_battle(map, battle);
    return nearest == nullptr ||
           (named != nullptr && map.geometry->distance(named->at, place) <= map.geometry->distance(nearest->at, place));
}

Table table_to_be(const Map& map, const Battle& battle, const Settings& settings) {
    switch (battle.part) {
    case CombatPart::results_table:
    case CombatPart::dice_pool: return {};
    case CombatPart::brigade_game: break;
    }
    if (battle.table.empty()) {
        return {};
    }
    const brigade::Rules rules(settings);
    Table table = brigade::lay_scenery(battle, map, rules);
    table.objectives = brigade::choose_objectives(battle, map, table, rules);
    return table;
}

std::vector<FieldGoal> goals_of(const Map& map, const Battle& battle, const Settings& settings, const GameLog* log) {
    const Table unplayed = log != nullptr ? Table() : table_to_be(map, battle, settings);
    const Table& table = log != nullptr ? log->table : unplayed;
    const std::vector<Feature>& objectives = table.objectives;
    const std::vector<int> casualties =
        log != nullptr ? casualties_by_objective(*log) : std::vector<int>(objectives.size());
    const bool bloodless = std::ranges::all_of(casualties, [](int fell) { return fell == 0; });
    std::vector<FieldGoal> goals;
    goals.reserve(objectives.size());
    for (std::size_t index = 0; index < objectives.size(); ++index) {
        goals.push_back({objectives[index], casualties[index], bloodless || casualties[index] > 0,
                         suits_its_name(map, battle, objectives[index].place),
                         std::abs(2 * static_cast<long>(index) + 1 - std::ssize(objectives)),
                         title_for(table, objectives[index])});
    }
    if (fights_for_the_place(settings)) {
        std::erase_if(
            goals, [&](const FieldGoal& each) { return each.objective.place != battle.combatant(battle.defender).at; });
    }
    return goals;
}

/// Ties go to the defender's own ground, then to a pass, then to one that suits the name, and then to the middle of the
/// line.
const FieldGoal& chief_of(const std::vector<FieldGoal>& goals, Place defended) {
    const auto rank = [&](const FieldGoal& each) {
        return std::tuple(is_built_up(each.objective) && each.fought_for, each.casualties,
                          each.objective.place == defended, each.title == pass_title, each.suits_the_name, -each.aside);
    };
    return *std::ranges::max_element(goals, {}, rank);
}

} // namespace

std::string name_for_its_field(const Map& map, const Battle& battle, const Settings& settings, const GameLog* log) {
    const std::vector<FieldGoal> goals = goals_of(map, battle, settings, log);
    if (goals.empty()) {
        return battle.name;
    }
    const FieldGoal& chief = chief_of(goals, battle.combatant(battle.defender).at);
    const std::string town =
        chief.suits_the_name ? untitled(map, battle) : map.nearest_town(chief.objective.place)->name;
    return town.ends_with(chief.title) ? town : town + std::string(chief.title);
}

const Town* town_of_battle(const Map& map, const Battle& battle) {
    return map.town_named(untitled(map, battle));
}

Battlefield battlefield_of(const Map& map, const Battle& battle, const Settings& settings, const GameLog* log) {
    const Place defended = battle.combatant(battle.defender).at;
    if (fights_for_the_place(settings)) {
        return {defended, std::nullopt};
    }
    const std::vector<FieldGoal> goals = goals_of(map, battle, settings, log);
    std::vector<FieldGoal> suitable = goals;
    std::erase_if(suitable, [&](const FieldGoal& each) { return !each.fought_for || !each.suits_the_name; });
    if (log != nullptr && !goals.empty()) {
        return {chief_of(suitable.empty() ? goals : suitable, defended).objective.place, std::nullopt};
    }
    const Place place = suitable.empty() ? defended : chief_of(suitable, defended).objective.place;
    const Place from = battle.combatant(battle.attacker).at;
    return {place, place == defended && map.geometry->distance(from, place) == 1 ? std::optional(from) : std::nullopt};
}

std::size_t nearest_objective(const Table& table, Spot spot) {
    const auto away = [&](const Feature& each) {
        const long east = each.at.x - spot.x;
        const long south = each.at.y - spot.y;
        return east * east + south * south;
    };
    return static_cast<std::size_t>(std::ranges::min_element(table.objectives, {}, away) - table.objectives.begin());
}

} // namespace vedette
