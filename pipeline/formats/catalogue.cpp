#include "pipeline/formats/catalogue.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/period_values.hpp"
#include "pipeline/knowledge/scouting_settings.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/rules/activation/settings.hpp"
#include "pipeline/rules/armies.hpp"
#include "pipeline/rules/combat/brigade/brigade_game.hpp"
#include "pipeline/rules/combat/pool/settings.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/detachments/settings.hpp"
#include "pipeline/rules/hardship_settings.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/rules/movement/slowing.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/rules/night/settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/rules/stacking.hpp"
#include "pipeline/settings/period.hpp"
#include "pipeline/settings/publish.hpp"
#include "pipeline/settings/sheet.hpp"
#include "pipeline/settings/site.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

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
        {"Scouts, screens and rumours",
         {&s::scouts_range, &s::screens_width, &s::screens_pierce, &s::clear_range, &s::nameless, &s::strength_error,
          &s::place_error, &s::spies_chance, &s::spies_false}},
        {"Command", {&s::command_range, &s::couriers, &s::courier_pace, &s::courier_capture}},
        {"Allies", {&s::allies_share, &s::letters_to_enemies}},
        {"The map", {&s::diagonals, &s::bridges_only, &s::stack_most, &s::fords_open}},
        {"The results table", {&s::results_table}, chosen<s::combat, CombatPart::results_table>},
        {"Initiative",
         {&s::initiative_rolled, &s::opens, &s::wins_ties},
         chosen<s::activation, ActivationPart::initiative>},
        {"The command cup",
         {&s::cup_version, &s::cup_radius, &s::cup_whole_corps, &s::cup_leads},
         chosen<s::activation, ActivationPart::command_cup>},
        {"Marching", {&s::corps_pace, &s::cavalry_pace, &s::headquarters_pace, &s::march_share, &s::detour}},
        {"Simultaneous movement",
         {&s::periods, &s::wary_range, &s::only_attackers_close},
         chosen<s::movement, MovementPart::simultaneous>},
        {"Moving in turn",
         {&s::night_turns, &s::night_pace, &s::column_head, &s::supports_stack, &s::garrison},
         chosen<s::movement, MovementPart::in_turn>},
        {"Attacking the next place",
         {&s::fight_after, &s::field_gun_range, &s::medium_gun_range, &s::retreat_to_town, &s::retreat_off_map},
         chosen<s::movement, MovementPart::in_turn>},
        {"Dice pools",
         {&s::arm_dice, &s::commander_dice, &s::elite_dice, &s::guns_dice, &s::machine_gun_dice, &s::dismounted_dice,
          &s::quality_dice, &s::river_halves, &s::trenches_halve, &s::hits_artillery, &s::hits_cavalry,
          &s::hits_infantry, &s::hits_command, &s::hazard, &s::wound_points},
         chosen<s::combat, CombatPart::dice_pool>},
        {"Trenches, retreats and exhaustion",
         {&s::digging_turns, &s::digging_needs_order, &s::retreat_steps, &s::exhaustion}},
        {"Table or computer",
         {&s::resolve, &s::table_from_corps, &s::table_within_odds, &s::hazard_by_hand, &s::initiative_by_hand}},
        {"Joining battle",
         {&s::battle_range, &s::ask_first, &s::brush_aside_odds, &s::table_width, &s::guns_range, &s::guns_arrival},
         [](const Settings& settings) { return settings.get(s::contact) != ContactPart::adjacent; }},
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
        {"The calendar",
         {&s::calendar_step},
         [](const Settings& settings) { return settings.get(s::calendar_step) != s::calendar_step.standard; }},
        {"The period's words", listed(s::word_settings), nullptr, false},
        {"The table sheet", listed(s::sheet_settings), nullptr, false},
        {"The web site", {&s::site_theme, &s::site_address}, nullptr, false},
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

std::variant<Assignment, SettingMistake> checked_setting(std::string_view name, std::string_view value) {
    const std::string folded = fold(name);
    const Declaration* declared = find_setting(folded);
    if (declared == nullptr) {
        const auto best = nearest(folded, setting_names());
        return SettingMistake{true,
                              fmt::format(R"(there is no setting "{}".{})", folded,
                                          best ? fmt::format(R"( Did you mean "{}"?)", *best) : ""),
                              {best ? Cure::none : Cure::list_settings}};
    }
    if (const auto spelling = strict_spelling(*declared, trim(value))) {
        return Assignment{.name = folded, .value = *spelling};
    }
    if (trim(value).ends_with('%') && strict_spelling(*declared, trim(replace_all(std::string(value), "%", "")))) {
        return SettingMistake{false, fmt::format(R"({} cannot be "{}". Leave out the % sign.)", folded, value)};
    }
    const auto best = declared->type == SettingType::choice ? nearest(value, declared->choices()) : std::nullopt;
    return SettingMistake{false, fmt::format(R"({} cannot be "{}". {})", folded, value,
                                             best ? fmt::format(R"(Did you mean "{}"?)", *best)
                                                  : fmt::format("Use {}.", strict_values(*declared)))};
}

std::optional<std::string> why_beyond_reach(const Assignment& assignment) {
    const Reach reach = find_setting(assignment.name)->reach;
    if (!assignment.scope.side.empty() && reach == Reach::everyone) {
        return assignment.name + " is the same for everyone.";
    }
    if (const Scope& scope = assignment.scope;
        reach == Reach::side && !(scope.formation.empty() && scope.army.empty())) {
        return fmt::format("{} cannot be set for one {}.", assignment.name,
                           scope.formation.empty() ? "army" : "formation");
    }
    return std::nullopt;
}

} // namespace vedette
