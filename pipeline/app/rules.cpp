#include "pipeline/app/rules.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/formats/catalogue.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/stages/render/house_book.hpp"
#include "pipeline/stages/render/movement_table.hpp"
#include "pipeline/stages/render/rulebook.hpp"
#include "pipeline/view/audience_names.hpp"

namespace vedette::app {
namespace {

struct RulesOfDay {
    std::shared_ptr<const Theatre> theatre;
    Rulebook rules;
    int day = 0;
    int next_day = 0;
};

/// A day that has been played has the rules that it was played with.
RulesOfDay rules_of_day(Workspace& workspace, std::optional<int> day) {
    Turn turn(workspace, Need::read);
    Diagnostics diagnostics;
    const auto version = read_campaign(workspace.folder(), diagnostics);
    diagnostics.stop_on_errors();
    const std::optional<Snapshot>& latest = turn.journal().latest();
    const int next_day = latest ? latest->position.clock.day_to_play() : 1;
    RulesOfDay found{version.value().campaign->theatre, version.value().campaign->rules, day.value_or(next_day),
                     next_day};
    if (latest && found.day <= latest->position.clock.day) {
        turn.journal().for_each_day(found.day, found.day, [&](const DayRecord& played) {
            found.rules = played.campaign->rules;
            found.theatre = played.campaign->theatre;
        });
    }
    return found;
}

bool is_exception(const Assignment& change, int day) {
    return change.from_day > day || change.scope != Scope{};
}

SettingsUnder settings_of(const SettingGroup& group, const Rulebook& rules, const Settings& in_force, int day) {
    SettingsUnder under{group.title};
    for (const Declaration* declared : group.settings) {
        SettingInForce setting{declared, std::string(in_force.spelling(*declared))};
        if (const Assignment* source = in_force.source(*declared); source != nullptr && source->where.line > 0) {
            setting.set_at = source->where;
        }
        std::ranges::copy_if(rules.changes, std::back_inserter(setting.exceptions), [&](const Assignment& change) {
            return change.name == declared->name && is_exception(change, day);
        });
        setting.replaced = is_replaced_by_pace(*declared, in_force, {});
        under.settings.push_back(std::move(setting));
    }
    return under;
}

void add_house_rules(RulesInForce& all, const Theatre& theatre, const Settings& in_force) {
    house::Readership umpire = players_reading(in_force, {}, all.day);
    umpire.are_players = false;
    const house::Explanation own = house::explain(house::rules_in(in_force), theatre, umpire);
    for (const auto& [kind, entries] : {std::pair(std::string_view("number"), &own.numbers),
                                        {"formula", &own.formulas},
                                        {"rule", &own.rules},
                                        {"order", &own.orders},
                                        {"table", &own.tables},
                                        {"pattern", &own.patterns}}) {
        for (const house::Explained& each : *entries) {
            all.house_rules.push_back(
                {kind, each.name, each.where, each.is_secret, each.about, each.text, each.effects});
            for (const house::ExplainedRow& row : each.rows) {
                all.house_rules.back().rows.emplace_back(row.on, row.what);
            }
        }
    }
    for (const house::ExplainedSetting& each : own.settings) {
        all.conditional_settings.push_back({each.assignment, each.formula, each.condition});
    }
}

} // namespace

RulesInForce rules_in_force(Workspace& workspace, std::optional<int> day) {
    const RulesOfDay found = rules_of_day(workspace, day);
    const Settings in_force = found.rules.on_day(found.day);
    RulesInForce all{found.rules.base, found.rules.title, found.rules.credit, found.day, found.next_day};
    for (const SettingGroup& group : catalogue()) {
        if (group.applies(in_force)) {
            all.groups.push_back(settings_of(group, found.rules, in_force, found.day));
        }
    }
    all.movement_table = movement_table(*found.theatre->map, in_force, {});
    std::ranges::copy_if(found.rules.paces, std::back_inserter(all.other_paces),
                         [&](const Assignment& pace) { return is_exception(pace, found.day); });
    all.own_grounds = own_grounds_in_words(*found.theatre->map);
    add_house_rules(all, *found.theatre, in_force);
    return all;
}

std::vector<SettingsUnder> every_setting() {
    std::vector<SettingsUnder> groups;
    std::ranges::transform(catalogue(), std::back_inserter(groups),
                           [](const SettingGroup& group) { return settings_of(group, {}, {}, 1); });
    return groups;
}

std::string players_rulebook(Workspace& workspace, std::optional<int> day, const std::optional<std::string>& side,
                             Diagnostics& warnings) {
    const RulesOfDay found = rules_of_day(workspace, day);
    return rulebook_of(workspace.folder(), *found.theatre, found.rules, found.day,
                       side ? &side_called(*side, *found.theatre) : nullptr, warnings);
}

} // namespace vedette::app
