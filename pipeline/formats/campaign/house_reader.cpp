#include "pipeline/formats/campaign/house_reader.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/house_effects.hpp"
#include "pipeline/formats/campaign/house_numbers.hpp"
#include "pipeline/formats/campaign/places.hpp"
#include "pipeline/formats/campaign/units.hpp"
#include "pipeline/formats/catalogue.hpp"
#include "pipeline/formats/orders/house_words.hpp"
#include "pipeline/house/binding.hpp"
#include "pipeline/house/checking.hpp"
#include "pipeline/house/table_checks.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

house::Heading read_heading(xml::Element& element, std::string_view example) {
    return {element.required("name", example), element.where(), element.flag("secret").value_or(false),
            element.text("about").value_or("")};
}

house::NamedFormula read_named_formula(xml::Element& element) {
    const std::string name = element.required("name", "odds");
    check_name_for_formulas(element, name);
    element.require("is", "attacker.strength / defender.strength");
    return {name, element.where(), read_formula(element, "is").value_or(house::Formula{})};
}

house::Rule read_rule(xml::Element& element) {
    house::Rule rule{read_heading(element, "Fatigue")};
    element.require("when", "night");
    rule.when = element.choice<house::Moment>("when").value_or(house::Moment::night);
    if (rule.when == house::Moment::dawn || rule.when == house::Moment::night) {
        element.require("for", "formation");
    }
    rule.level = element.choice<Level>("for").value_or(Level::formation);
    rule.condition = read_formula(element, "if");
    rule.effects = read_effects(element);
    if (rule.effects.empty()) {
        element.diagnostics().warn(
            rule.where, R"(this rule has no effects, so it does nothing. Add some, as in <lose share="5"/>.)");
    }
    return rule;
}

/// A deck's rows need no numbers.
house::Row read_row(xml::Element& element, const house::Table& table) {
    house::Row row{.where = element.where()};
    if (table.is_deck && !element.has("on")) {
        const std::vector<int> cards = table.cards();
        row.on = std::to_string(cards.empty() ? 1 : std::ranges::max(cards) + 1);
    } else {
        row.on = element.required("on", "2-4");
    }
    row.spans = house::spans_in(row.on);
    if (row.spans.empty() && !row.on.empty()) {
        element.unreadable(
            "on", fmt::format(R"(on cannot be "{}". Give whole numbers, as in "3", "2-4", "-5 to -4" or "6 or more".)",
                              row.on));
    }
    row.effects = read_effects(element);
    return row;
}

house::Table read_table(xml::Element& element) {
    house::Table table{read_heading(element, "Weather")};
    table.is_deck = element.flag("deck").value_or(false);
    if (!table.is_deck) {
        element.require("throw", "2d6");
        table.thrown = read_formula(element, "throw");
    } else if (element.has("throw")) {
        element.diagnostics().warn(element.where("throw"),
                                   "a deck's rows are drawn, so its throw is not used. Take it out.");
    }
    element.each({"row"}, [&](xml::Element& row) {
        if (table.rows.size() <= limit::table_rows) {
            table.rows.push_back(read_row(row, table));
        }
    });
    if (table.rows.size() > limit::table_rows) {
        element.error(fmt::format("this table has over {} rows, which is the limit.", with_commas(limit::table_rows)));
    }
    return table;
}

house::OwnOrder read_own_order(xml::Element& element) {
    house::OwnOrder order{read_heading(element, "forage")};
    order.words = {order.name};
    for (const std::string& words : split(element.text("words").value_or(""), ",;")) {
        if (std::ranges::none_of(order.words, [&](const std::string& each) { return fold(each) == fold(words); })) {
            order.words.push_back(words);
        }
    }
    order.takes = element.choice<house::Takes>("takes").value_or(house::Takes::nothing);
    order.by = element.one_of("by", {"formation", "side"}) == "side" ? Level::side : Level::formation;
    order.condition = read_formula(element, "if");
    order.otherwise =
        house::read_wording(element.text("otherwise").value_or(""), element.where("otherwise"), element.diagnostics());
    order.effects = read_effects(element);
    return order;
}

house::Pattern read_pattern(xml::Element& element, const Settings& settings) {
    house::Pattern pattern{element.required("name", "Militia"), element.where(), read_units(element, {}, settings),
                           element.number("supplies", 0, limit::days_of_food)};
    if (strength_of(pattern.units) == 0) {
        element.error(R"(this pattern has no troops. Add some, as in <infantry strength="2000"/>.)");
    }
    return pattern;
}

/// They are fixed for a whole campaign, or decide how a day or a secret is kept, or are no rules at all.
bool never_varies(const std::string& name) {
    for (const SettingGroup& group : catalogue()) {
        if (!group.are_rules && contains(group.settings, find_setting(name))) {
            return true;
        }
    }
    constexpr std::array<std::string_view, 9> families{"activation", "victory", "fog",    "strength", "public",
                                                       "calendar",   "words",   "allies", "letters"};
    return name == setting::movement.name || name == setting::contact.name ||
           contains(families, name.substr(0, name.find('.')));
}

} // namespace

void read_house_rules(xml::Element& element, const Settings& settings, house::Rules& rules) {
    std::map<std::pair<std::string, std::string>, Location> named;
    element.each({"number", "formula", "rule", "table", "order", "pattern"}, [&](xml::Element& child) {
        const std::string& tag = child.name();
        const std::string name = child.text("name").value_or("");
        const auto [first, is_new] =
            named.try_emplace({tag == "formula" ? "number" : tag, house::key_of(name)}, child.where());
        if (!is_new && !name.empty()) {
            child.error("name",
                        fmt::format(R"(there is already something called "{}", at {}:{}. Give one another name.)", name,
                                    first->second.file, first->second.line));
        }
        if (tag == "number") {
            rules.numbers.push_back(read_number(child));
        } else if (tag == "formula") {
            rules.formulas.push_back(read_named_formula(child));
        } else if (tag == "rule") {
            rules.rules.push_back(read_rule(child));
        } else if (tag == "table") {
            rules.tables.push_back(read_table(child));
        } else if (tag == "order") {
            rules.orders.push_back(read_own_order(child));
        } else {
            rules.patterns.push_back(read_pattern(child, settings));
        }
    });
}

bool take_if_conditional(xml::Element& element, const std::optional<Assignment>& assignment, house::Rules& rules) {
    auto condition = read_formula(element, "if");
    if (!condition || !assignment) {
        return condition.has_value();
    }
    if (never_varies(assignment->name)) {
        element.error("if", fmt::format("{} cannot depend on a condition. Take out the if.", assignment->name));
        return true;
    }
    const Declaration* declared = find_setting(assignment->name);
    const Reach reach = declared != nullptr ? declared->reach : Reach::formation;
    rules.conditionals.push_back({*assignment, std::move(*condition),
                                  reach == Reach::formation ? Level::formation
                                  : reach == Reach::side    ? Level::side
                                                            : Level::campaign});
    return true;
}

void adopt_house_rules(house::Rules rules, Campaign& campaign, Diagnostics& diagnostics) {
    std::vector<Assignment> results_tables;
    for (const auto* list : {&campaign.rules.published, &campaign.rules.changes}) {
        results_tables.insert(results_tables.end(), list->begin(), list->end());
    }
    std::ranges::transform(rules.conditionals, std::back_inserter(results_tables), &house::Conditional::assignment);
    std::erase_if(results_tables, [](const Assignment& each) { return each.name != setting::results_table.name; });
    for (Assignment& each : results_tables) {
        each.where.file = each.where.file.empty() ? "campaign.xml" : each.where.file;
    }
    if (is_stand_in(campaign.map())) {
        return; // Every place that they name would be a mistake.
    }
    house::bind_and_check(rules, {*campaign.theatre, campaign.pieces}, results_tables, diagnostics);
    orders::check_house_words(rules, campaign.map(), diagnostics);
    if (!rules.is_empty()) {
        campaign.rules.house = std::make_shared<const house::Rules>(std::move(rules));
    }
}

} // namespace vedette
