#pragma once

#include "pipeline/model/combat_part.hpp"
#include "pipeline/model/contact_part.hpp"
#include "pipeline/model/measure_setting.hpp"
#include "pipeline/settings/settings.hpp"

namespace vedette {

enum class ActivationPart { together, initiative, chits, command_cup };
constexpr auto names_of(ActivationPart /*value*/) {
    return std::array{"together", "initiative", "chits", "command-cup"};
}

enum class MovementPart { simultaneous, in_turn };
constexpr auto names_of(MovementPart /*value*/) {
    return std::array{"simultaneous", "in-turn"};
}

enum class NightPart {
    eat,
    collect,
    draw,
    regroup,
    works,
    irregulars,
    convoys,
    sieges,
    half_by_arm,
    half_shared,
    merge
};
constexpr auto names_of(NightPart /*value*/) {
    return std::array{"eat",     "collect", "draw",        "regroup",     "works", "irregulars",
                      "convoys", "sieges",  "half-by-arm", "half-shared", "merge"};
}

enum class VictoryPart { hold_places, aims };
constexpr auto names_of(VictoryPart /*value*/) {
    return std::array{"hold-places", "aims"};
}

namespace setting {

inline constexpr ChoiceSetting<ActivationPart> activation{"activation", "together", "Who acts, and in what order."};
inline constexpr ChoiceSetting<MovementPart> movement{"movement", "simultaneous", "How formations march."};
inline constexpr ChoiceSetting<CombatPart> combat{"combat", "brigade-game", "How the computer fights a battle."};
inline constexpr TextSetting results_table{"combat.table", "", "The name of the table that settles a battle."};
inline constexpr ChoicesSetting<NightPart> night{"night", "works irregulars convoys sieges eat collect draw regroup",
                                                 "What happens at night, in order."};
inline constexpr ChoiceSetting<VictoryPart> victory{"victory", "hold-places", "How the campaign is won."};

inline constexpr NumberSetting turns{"day.turns", "1", 1, 24, "The turns in a day."};
inline constexpr NumberSetting unit_steps{
    "strength.casualties", "10", 0, 100,
    "The casualties that destroy a unit, each an equal share of it. With 0, each figure or point is a casualty."};

} // namespace setting

bool night_has(const Settings& settings, NightPart part);

/// Why the parts that the settings choose cannot work together: a sentence for each reason, and the setting to blame.
struct Misfit {
    const Declaration* setting = nullptr;
    std::string reason;
};
std::vector<Misfit> misfits(const Settings& settings);

} // namespace vedette
