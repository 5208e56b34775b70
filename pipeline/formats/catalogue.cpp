#include "pipeline/formats/catalogue.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/rules/combat/brigade/brigade_game.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/detachments/settings.hpp"
#include "pipeline/rules/hardship_settings.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/rules/night/settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/settings/publish.hpp"
#include "pipeline/settings/site.hpp"

namespace vedette {
namespace {

std::vector<const Declaration*> listed(Declarations declarations) {
    return {declarations.begin(), declarations.end()};
}

template <const auto& Setting, auto Part>
bool chosen(const Settings& settings) {
    return settings.get(Setting) == Part;
}

template <NightPart Part>
bool at_night(const Settings& settings) {
    return night_has(settings, Part);
}

std::vector<SettingGroup> all_groups() {
    namespace s = setting;
    return {
        {"The parts",
         {&s::activation, &s::movement, &s::contact, &s::combat, &s::night, &s::victory, &s::turns, &s::measure,
          &s::unit_steps}},
        {"Fog of war", {&s::fog, &s::sight, &s::memory, &s::rough_strength, &s::public_shows, &s::public_delay}},
        {"Command", {&s::command_range, &s::couriers, &s::courier_pace, &s::courier_capture}},
        {"The map", {&s::diagonals, &s::bridges_only}},
        {"Simultaneous movement",
         {&s::periods, &s::corps_pace, &s::cavalry_pace, &s::headquarters_pace, &s::detour, &s::wary_range,
          &s::only_attackers_close},
         chosen<s::movement, MovementPart::simultaneous>},
        {"Table or computer", {&s::resolve, &s::table_from_corps, &s::table_within_odds}},
        {"Joining battle",
         {&s::battle_range, &s::ask_first, &s::table_width, &s::guns_range, &s::guns_arrival, &s::retreat_steps},
         chosen<s::contact, ContactPart::table>},
        {"The brigade game", listed(brigade_game_settings()), chosen<s::combat, CombatPart::brigade_game>},
        {"Supply",
         {&s::supply_carried, &s::supply_range, &s::supply_by_water, &s::hunger, &s::supply_collected, &s::supply_stock,
          &s::supply_needs_order, &s::foraging},
         at_night<NightPart::eat>},
        {"Hardships of the march",
         {&s::forced_steps, &s::forced_risk, &s::attrition, &s::rain},
         chosen<s::movement, MovementPart::simultaneous>},
        {"Depots, garrisons and bridges",
         {&s::most_depots, &s::garrison_stock, &s::bridge_work},
         at_night<NightPart::works>},
        {"Convoys", {&s::convoy_load, &s::convoy_pace, &s::barge_load, &s::barge_pace}, at_night<NightPart::convoys>},
        {"Sieges", {&s::storm, &s::storm_walls, &s::storm_throws, &s::garrison_breaks}, at_night<NightPart::sieges>},
        {"Guerrillas",
         {&s::band_load, &s::band_pace, &s::band_breaks, &s::ambush_throws},
         at_night<NightPart::irregulars>},
        {"Regrouping", {&s::regroup_returns, &s::regroup_lasting}, at_night<NightPart::regroup>},
        {"The web site", {&s::site_theme, &s::site_address}},
        {"Mail", listed(s::mail_settings), nullptr, false},
        {"The blog", listed(s::publish_settings), nullptr, false},
    };
}

} // namespace

const std::vector<SettingGroup>& catalogue() {
    static const std::vector<SettingGroup> groups = all_groups();
    return groups;
}

const Declaration* find_setting(std::string_view name) {
    for (const SettingGroup& group : catalogue()) {
        for (const Declaration* declared : group.settings) {
            if (declared->name == name) {
                return declared;
            }
        }
    }
    return nullptr;
}

std::vector<std::string> setting_names() {
    std::vector<std::string> names;
    for (const SettingGroup& group : catalogue()) {
        for (const Declaration* declared : group.settings) {
            names.emplace_back(declared->name);
        }
    }
    return names;
}

} // namespace vedette
