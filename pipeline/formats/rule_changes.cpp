#include "pipeline/formats/rule_changes.hpp"

#include "pipeline/formats/catalogue.hpp"
#include "pipeline/house/changes.hpp"
#include "pipeline/house/english/explanation.hpp"
#include "pipeline/house/secret_tables.hpp"
#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/routes/pace.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

/// Everyone, and then each side or formation that has a value of its own on either day.
std::map<std::string, std::vector<Scope>> scopes_set(const Settings& before, const Settings& after) {
    std::map<std::string, std::vector<Scope>> scopes;
    for (const Settings* settings : {&before, &after}) {
        for (const Assignment& assignment : settings->assignments()) {
            std::vector<Scope>& known = scopes.try_emplace(assignment.name, 1).first->second;
            if (!contains(known, assignment.scope)) {
                known.push_back(assignment.scope);
            }
        }
    }
    return scopes;
}

std::string whom(const View& view, const Scope& scope) {
    if (!scope.formation.empty()) {
        return view.identity({scope.formation}) != nullptr ? view.name_of({scope.formation}) : scope.formation;
    }
    if (!scope.army.empty()) {
        return scope.army;
    }
    const Side* side = scope.side.empty() ? nullptr : view.theatre->side_named(scope.side);
    return side != nullptr ? side->name : scope.side;
}

bool names_a_secret_table(const Settings& settings) {
    return house::gives_away_a_table(setting::results_table.name, settings.get(setting::results_table),
                                     house::rules_in(settings));
}

/// The news of an edit names nothing that the reader's rulebook leaves out.
house::Omissions kept_from(const View& view, const Settings& before, const Settings& after, int from_day) {
    house::Omissions omitted;
    if (view.whole || before.house == after.house) {
        return omitted;
    }
    for (const Settings* settings : {&before, &after}) {
        const house::Rules& rules = house::rules_in(*settings);
        const bool is_by_table = settings->get(setting::combat) == CombatPart::results_table;
        note_omissions(rules, *view.theatre,
                       {.side = view.audience.side.value_or(SideKey{}).text,
                        .day = from_day,
                        .results_table = is_by_table ? settings->get(setting::results_table) : ""},
                       omitted);
        for (const house::Conditional& each : rules.conditionals) {
            if (!concerns(view, each.assignment.scope)) {
                omitted.settings.insert(&each);
            }
        }
    }
    return omitted;
}

} // namespace

void add_rule_changes(View& view, const Settings& before, const Settings& after, int from_day) {
    auto scopes = scopes_set(before, after);
    std::vector<const Declaration*> rules;
    for (const SettingGroup& group : catalogue()) {
        if (group.are_rules && group.applies(after)) {
            rules.insert(rules.end(), group.settings.begin(), group.settings.end());
        }
    }
    std::ranges::transform(setting::paces, std::back_inserter(rules), [](const TextSetting& pace) { return &pace; });
    if (!view.whole && (names_a_secret_table(before) || names_a_secret_table(after))) {
        scopes.erase(std::string(setting::results_table.name));
    }
    for (const Declaration* declared : rules) {
        for (const Scope& scope : scopes[std::string(declared->name)]) {
            const std::string was(before.spelling(*declared, scope));
            const std::string now(after.spelling(*declared, scope));
            if (was != now && concerns(view, scope)) {
                view.rule_changes.push_back({std::string(declared->name), std::string(declared->meaning), was, now,
                                             whom(view, scope), from_day});
            }
        }
    }
    for (const house::Change& change :
         changes_between(house::rules_in(before), house::rules_in(after), kept_from(view, before, after, from_day))) {
        view.rule_changes.push_back({.meaning = change.text(), .from_day = from_day});
    }
}

} // namespace vedette
