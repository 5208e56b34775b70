#include "pipeline/rules/parts.hpp"

#include "pipeline/knowledge/settings.hpp"
#include "pipeline/rules/combat/pool/settings.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/contact.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/rules/stacking.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using Misfits = std::vector<Misfit>;

void check_turn_parts(const Settings& settings, Misfits& found) {
    const bool in_turn = settings.get(setting::movement) == MovementPart::in_turn;
    const bool adjacent = settings.get(setting::contact) == ContactPart::adjacent;
    if (in_turn != adjacent && !fights_for_the_place(settings)) {
        found.push_back(
            {settings.source(setting::contact) != nullptr && settings.source(setting::contact)->where.line > 0
                 ? static_cast<const Declaration*>(&setting::contact)
                 : &setting::movement,
             "formations that move in turn attack the next place, and those that move at once meet on a table. Use "
             "movement \"in-turn\" with contact \"adjacent\", or \"simultaneous\" with \"table\". Contact "
             "\"same-place\" suits either."});
    }
    if (in_turn && settings.get(setting::activation) == ActivationPart::together) {
        found.push_back({&setting::activation, "formations that move in turn need an order of play. Set activation to "
                                               "initiative, chits or command-cup."});
    }
    if (adjacent && settings.get(setting::combat) == CombatPart::brigade_game) {
        found.push_back({&setting::combat, "the brigade game needs a table to be played on, and contact \"adjacent\" "
                                           "sets up none. Set combat to dice-pool or results-table."});
    }
    if (settings.get(setting::combat) == CombatPart::results_table && settings.get(setting::results_table).empty()) {
        found.push_back({&setting::combat, "battles are to be settled by a results table, but none is named. Set "
                                           "combat.table to the name of a <table>."});
    }
    if (settings.get(setting::night_turns) >= settings.get(setting::turns)) {
        found.push_back(
            {&setting::night_turns,
             "every turn would be dark, so nobody could ever fight. Raise day.turns or lower day.night-turns."});
    }
    if (!in_turn && settings.get(setting::supports_stack)) {
        found.push_back(
            {&setting::supports_stack,
             "formations that move at once share a place only by stacking.most. Set stacking.supports to no."});
    }
}

void check_dice_parts(const Settings& settings, Misfits& found) {
    const bool counts_singly = settings.get(setting::unit_steps) == 0;
    if (settings.get(setting::combat) == CombatPart::dice_pool && counts_singly &&
        settings.get(setting::measure) == Measure::men) {
        found.push_back({&setting::unit_steps, "there would be a die for every man. Set strength.measure to figures or "
                                               "points, or give strength.casualties a number."});
    }
    if (settings.get(setting::movement) == MovementPart::in_turn && settings.get(setting::column_head) != 0 &&
        !counts_singly) {
        found.push_back({&setting::unit_steps,
                         "a column leaves single figures in its tail. Set strength.casualties or column.head to 0."});
    }
    if (night_has(settings, NightPart::half_by_arm) && night_has(settings, NightPart::half_shared)) {
        found.push_back({&setting::night,
                         "the day's losses would come back twice. Keep either \"half-by-arm\" or \"half-shared\"."});
    }
    std::vector<int> faces;
    for (const NumbersSetting* hits : {&setting::hits_artillery, &setting::hits_cavalry, &setting::hits_infantry}) {
        for (const int face : settings.get(*hits)) {
            if (contains(faces, face)) {
                found.push_back({hits, fmt::format("a {} would hit twice. Give each face to one of hits.artillery, "
                                                   "hits.cavalry and hits.infantry.",
                                                   face)});
            }
            faces.push_back(face);
        }
    }
}

} // namespace

bool night_has(const Settings& settings, NightPart part) {
    return contains(settings.get(setting::night), part);
}

std::vector<Misfit> misfits(const Settings& settings) {
    std::vector<Misfit> found;
    check_turn_parts(settings, found);
    check_dice_parts(settings, found);
    if (settings.get(setting::contact) == ContactPart::table) {
        const int range = settings.get(setting::battle_range);
        if (range >= settings.get(setting::table_width)) {
            found.push_back({&setting::battle_range,
                             fmt::format("two corps {} steps apart do not fit on a table {} across. Lower battle.range "
                                         "or raise battle.table.",
                                         range, settings.get(setting::table_width))});
        }
        if (settings.get(setting::fog) != Fog::none && settings.get(setting::sight) < range) {
            found.push_back({&setting::sight, fmt::format("battle would be joined at {} steps with an enemy who cannot "
                                                          "yet be seen. Raise contact.range or lower battle.range.",
                                                          range)});
        }
    }
    if (settings.get(setting::movement) == MovementPart::simultaneous) {
        for (const NumbersSetting* pace : {&setting::corps_pace, &setting::cavalry_pace, &setting::headquarters_pace}) {
            const int fastest = std::ranges::max(settings.get(*pace));
            if (fastest > settings.get(setting::periods)) {
                found.push_back({pace, fmt::format("{} allows {} steps a day, but there is only one step a period. "
                                                   "Set movement.periods to {} as well.",
                                                   pace->name, fastest, fastest)});
            }
        }
    }
    if (night_has(settings, NightPart::eat) && !night_has(settings, NightPart::draw)) {
        found.push_back({&setting::night,
                         "corps would eat and never draw supplies, so all would starve. Add \"draw\" to "
                         "the night, or take \"eat\" out."});
    }
    return found;
}

} // namespace vedette
