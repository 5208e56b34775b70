#include "pipeline/stages/render/house_book.hpp"

#include "pipeline/formats/catalogue.hpp"
#include "pipeline/reports/words/rule_words.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/routes/pace.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

document::List entries_for_the_book(const std::vector<house::Explained>& entries) {
    using document::Data;
    document::List all;
    for (const house::Explained& entry : entries) {
        document::List effects;
        for (const std::string& effect : entry.effects) {
            effects.push_back(Data::record({{"text", effect}}));
        }
        document::List rows;
        for (const house::ExplainedRow& row : entry.rows) {
            rows.push_back(Data::record({{"on", row.on}, {"text", row.what}}));
        }
        all.push_back(Data::record({{"name", capitalised(entry.name)},
                                    {"about", entry.about},
                                    {"text", entry.text},
                                    {"effects", effects},
                                    {"heading", entry.heading},
                                    {"rows", rows},
                                    {"afterword", entry.afterword}}));
    }
    return all;
}

} // namespace

house::Readership players_reading(const Settings& settings, const SideKey& side, int day) {
    const bool is_by_table = settings.get(setting::combat) == CombatPart::results_table;
    return {true, side.text, day,
            is_by_table ? std::string(settings.spelling(setting::results_table, {side.text})) : ""};
}

document::Data house_book_data(const Theatre& theatre, const Settings& settings, const SideKey& side, int day) {
    using document::Data;
    const house::Readership readers = players_reading(settings, side, day);
    const house::Explanation book = house::explain(house::rules_in(settings), theatre, readers);
    document::List conditional;
    for (const house::ExplainedSetting& each : book.settings) {
        const Scope& scope = each.assignment.scope;
        const Declaration* pace = find_by(setting::paces, &Declaration::name, each.assignment.name);
        const Declaration* declared = pace != nullptr ? pace : find_setting(each.assignment.name);
        if (declared == nullptr) {
            throw BrokenInvariant("a setting has no declaration");
        }
        conditional.push_back(
            Data::record({{"condition", capitalised(each.condition)},
                          {"text", sentence(setting_in_words(*theatre.map, *declared, each.assignment.value))},
                          {"name", each.assignment.name},
                          {"value", each.assignment.value},
                          {"whom", scope.formation.empty() ? scope.army : scope.formation},
                          {"meaning", declared->meaning}}));
    }
    const house::Explained* results = house::called(book.tables, readers.results_table);
    return Data::record({{"numbers", entries_for_the_book(book.numbers)},
                         {"formulas", entries_for_the_book(book.formulas)},
                         {"rules", entries_for_the_book(book.rules)},
                         {"orders", entries_for_the_book(book.orders)},
                         {"tables", entries_for_the_book(book.tables)},
                         {"patterns", entries_for_the_book(book.patterns)},
                         {"settings", conditional},
                         {"results_table", results != nullptr ? results->name : ""}});
}

} // namespace vedette
