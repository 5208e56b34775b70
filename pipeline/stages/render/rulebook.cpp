#include "pipeline/stages/render/rulebook.hpp"

#include "pipeline/formats/catalogue.hpp"
#include "pipeline/house/secret_tables.hpp"
#include "pipeline/reports/words/objective.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/reports/words/report.hpp"
#include "pipeline/routes/pace.hpp"
#include "pipeline/rules/movement/slowing.hpp"
#include "pipeline/settings/period.hpp"
#include "pipeline/stages/render/house_book.hpp"
#include "pipeline/stages/render/movement_table.hpp"
#include "pipeline/stages/render/template_files.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

namespace vedette {
namespace {

using document::Data;

std::string variable_for(std::string_view name) {
    return replace_all(replace_all(std::string(name), ".", "_"), "-", "_");
}

/// A number is its `value`, or with commas its `figures`, and is `set` unless it is 0. A choice has a yes or no for
/// each thing that it could be. A pace has `road`, `open` and `rough`, and any other list is in `words`.
Data setting_data(const Declaration& declared, const std::string& value) {
    const std::vector<std::string> items = split(value, " ");
    Data data = Data::record(
        {{"value", value}, {"set", !contains(std::array{"", "0", "no"}, value)}, {"words", list_of(items, "or")}});
    if (const auto number = parse_int(value)) {
        data.set("figures", with_commas(*number));
    }
    for (const std::string& choice : declared.choices != nullptr ? declared.choices() : std::vector<std::string>()) {
        data.set(variable_for(choice), contains(items, choice));
    }
    if (declared.length == 3) {
        data.set("road", items.at(0)).set("open", items.at(1)).set("rough", items.at(2));
    }
    return data;
}

document::List exceptions_for(const Settings& settings, const Side* reader) {
    document::List exceptions;
    for (const Assignment& set : settings.assignments()) {
        const std::string& whom = set.scope.formation.empty() ? set.scope.army : set.scope.formation;
        if (reader != nullptr && set.scope.side == reader->key.text && !whom.empty()) {
            exceptions.push_back(Data::record({{"whom", whom}, {"name", set.name}, {"value", set.value}}));
        }
    }
    return exceptions;
}

/// The movement table, and who still goes by steps in a turn.
Data pace_data(const Map& map, const Settings& settings, const Whom& whom) {
    document::List rows;
    for (const std::vector<std::string>& row : movement_table(map, settings, whom)) {
        document::List cells;
        for (auto cell = row.begin() + 1; cell != row.end(); ++cell) {
            cells.push_back(Data::record({{"text", *cell}}));
        }
        rows.push_back(Data::record({{"name", row.front()}, {"cells", cells}, {"is_heading", rows.empty()}}));
    }
    document::List grounds;
    for (const std::string& sentence : own_grounds_in_words(map)) {
        grounds.push_back(Data::record({{"text", sentence}}));
    }
    return Data::record({{"table", !rows.empty()},
                         {"rows", rows},
                         {"grounds", grounds},
                         {"slowed", settings.spelling(setting::march_share, whom) != setting::march_share.standard},
                         {"infantry", pace_table(Arm::infantry, settings, whom) != nullptr},
                         {"cavalry", pace_table(Arm::cavalry, settings, whom) != nullptr},
                         {"barriers", std::ranges::any_of(map.terrain, is_forbidding)}});
}

std::string usual_rulebook(const Path& campaign_folder, const Theatre& theatre, const Rulebook& rules, int day,
                           const Side* reader, Diagnostics& warnings) {
    const Settings settings = rules.on_day(day);
    const Scope scope{reader != nullptr ? reader->key.text : "", {}};
    Data values = Data::record({});
    document::List groups;
    for (const SettingGroup& group : catalogue()) {
        document::List rows;
        for (const Declaration* declared : group.are_rules ? group.settings : std::vector<const Declaration*>()) {
            std::string value(settings.spelling(*declared, scope));
            value = house::gives_away_a_table(declared->name, value, house::rules_in(settings)) ? "secret" : value;
            const Assignment* source = settings.source(*declared, scope);
            values.set(variable_for(declared->name), setting_data(*declared, value));
            if (is_replaced_by_pace(*declared, settings, scope)) {
                continue;
            }
            rows.push_back(Data::record({{"name", declared->name},
                                         {"value", value},
                                         {"meaning", declared->meaning},
                                         {"house_rule", source != nullptr && source->where.line > 0}}));
        }
        if (!rows.empty() && group.applies(settings)) {
            groups.push_back(Data::record({{"heading", group.title}, {"settings", rows}}));
        }
    }
    const Geometry& geometry = *theatre.map->geometry;
    return TemplateFiles(campaign_folder, warnings)
        .fill("rulebook.md", Data::record({{"campaign", campaign_data(theatre)},
                                           {"rules", rules.title},
                                           {"credit", rules.credit},
                                           {"date", long_date(theatre.date_of(day))},
                                           {"side", reader != nullptr ? reader->name : ""},
                                           {"objective", objective_of(theatre)},
                                           {"place", geometry.noun()},
                                           {"places", geometry.nouns()},
                                           {"miles", theatre.map->miles},
                                           {"measure", name_of(theatre.measure)},
                                           {"s", values},
                                           {"pace", pace_data(*theatre.map, settings, scope)},
                                           {"house", house_book_data(theatre, settings, {scope.side}, day)},
                                           {"groups", groups},
                                           {"exceptions", exceptions_for(settings, reader)}}));
}

} // namespace

std::string rulebook_of(const Path& campaign_folder, const Theatre& theatre, const Rulebook& rules, int day,
                        const Side* reader, Diagnostics& warnings) {
    std::string book = usual_rulebook(campaign_folder, theatre, rules, day, reader, warnings);
    Parlance parlance(theatre);
    if (parlance.is_usual()) {
        return book;
    }
    const Settings settings = rules.on_day(day);
    spare_house_rules(theatre, settings, players_reading(settings, reader != nullptr ? reader->key : SideKey{}, day),
                      parlance);
    parlance.spare(setting::calendar_step.meaning);
    for (const Assignment& set : settings.assignments()) {
        parlance.spare(set.scope.formation);
    }
    std::string worded;
    for (const std::string& line : lines_of(book)) {
        // A setting's name and value are for typing.
        const std::vector<std::string> cells = split(line, "|");
        const bool is_setting = line.starts_with("| ") && cells.size() == 3 && contains(setting_names(), cells[0]);
        const std::size_t kept = is_setting ? line.rfind(cells[2]) : 0;
        worded += line.substr(0, kept) + parlance(line.substr(kept), TextKind::markdown) + '\n';
    }
    return worded;
}

} // namespace vedette
