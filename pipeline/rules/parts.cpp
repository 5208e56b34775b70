#include "pipeline/rules/parts.hpp"

#include "pipeline/knowledge/settings.hpp"
#include "pipeline/rules/combat/settings.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {

bool night_has(const Settings& settings, NightPart part) {
    return contains(settings.get(setting::night), part);
}

std::vector<Misfit> misfits(const Settings& settings) {
    std::vector<Misfit> found;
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
