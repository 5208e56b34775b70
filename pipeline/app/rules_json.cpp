#include "pipeline/app/rules_json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace vedette::app {
namespace {

using RulesJson = nlohmann::ordered_json;

std::string rules_json_text(const RulesJson& value) {
    return value.dump(2, ' ', false, RulesJson::error_handler_t::replace);
}

RulesJson text_or_null(const std::string& text) {
    return text.empty() ? RulesJson() : RulesJson(text);
}

/// A whole number has no point.
RulesJson figure_json(double value) {
    constexpr double places = 1e9;
    const double whole = std::round(value);
    return std::abs(value - whole) * places < 0.5 ? RulesJson(static_cast<std::int64_t>(whole))
                                                  : RulesJson(std::round(value * places) / places);
}

RulesJson assignment_json(const Assignment& set) {
    return {{"name", set.name},
            {"value", set.value},
            {"side", text_or_null(set.scope.side)},
            {"army", text_or_null(set.scope.army)},
            {"formation", text_or_null(set.scope.formation)},
            {"from_day", std::max(1, set.from_day)},
            {"file", set.where.file},
            {"line", set.where.line}};
}

RulesJson setting_json(const SettingInForce& setting) {
    RulesJson json{
        {"name", setting.declared->name},      {"value", setting.value},    {"meaning", setting.declared->meaning},
        {"yours", setting.set_at.has_value()}, {"used", !setting.replaced}, {"exceptions", RulesJson::array()}};
    std::ranges::transform(setting.exceptions, std::back_inserter(json["exceptions"]), assignment_json);
    return json;
}

RulesJson explained_json(const RuleInEnglish& entry) {
    RulesJson json{{"kind", entry.kind},       {"name", entry.name},        {"file", entry.where.file},
                   {"line", entry.where.line}, {"secret", entry.is_secret}, {"about", text_or_null(entry.about)},
                   {"text", entry.text},       {"effects", entry.effects},  {"rows", RulesJson::array()}};
    for (const auto& [on, what] : entry.rows) {
        json["rows"].push_back({{"on", on}, {"text", what}});
    }
    return json;
}

RulesJson answer_json(const FormulaAnswer& answer) {
    RulesJson json{{"for", text_or_null(answer.subject)},
                   {"value", answer.value ? figure_json(*answer.value) : RulesJson()},
                   {"text", answer.text},
                   {"figures", answer.figures},
                   {"dice", answer.dice},
                   {"warning", text_or_null(answer.warning)},
                   {"chances", nullptr}};
    if (const auto& chances = answer.chances) {
        json["chances"] = {{"least", figure_json(chances->values.front().first)},
                           {"most", figure_json(chances->values.back().first)},
                           {"mean", figure_json(chances->mean)},
                           {"holds", figure_json(chances->holds)},
                           {"values", RulesJson::array()}};
        for (const auto& [value, chance] : chances->values) {
            json["chances"]["values"].push_back({{"value", figure_json(value)}, {"chance", figure_json(chance)}});
        }
    }
    return json;
}

} // namespace

std::string json_of(const RulesInForce& rules) {
    RulesJson json{{"base", rules.base},
                   {"title", rules.title},
                   {"credit", rules.credit},
                   {"day", rules.day},
                   {"settings", RulesJson::array()},
                   {"conditional_settings", RulesJson::array()},
                   {"house_rules", RulesJson::array()}};
    for (const SettingsUnder& group : rules.groups) {
        std::ranges::transform(group.settings, std::back_inserter(json["settings"]), setting_json);
    }
    for (const SettingWithIf& each : rules.conditional_settings) {
        RulesJson set = assignment_json(each.assignment);
        set["if"] = each.formula;
        set["if_text"] = each.condition;
        json["conditional_settings"].push_back(std::move(set));
    }
    std::ranges::transform(rules.house_rules, std::back_inserter(json["house_rules"]), explained_json);
    return rules_json_text(json);
}

std::string json_of(const FormulaTrial& trial) {
    RulesJson json{{"formula", trial.formula},
                   {"english", trial.in_english},
                   {"day", trial.day},
                   {"asked_of", trial.asked_of},
                   {"answers", RulesJson::array()}};
    std::ranges::transform(trial.answers, std::back_inserter(json["answers"]), answer_json);
    return rules_json_text(json);
}

std::string json_of(const std::vector<ReadyRule>& ready) {
    RulesJson list = RulesJson::array();
    for (const ReadyRule& each : ready) {
        list.push_back({{"name", each.name},
                        {"title", each.title},
                        {"about", each.about},
                        {"credit", each.credit},
                        {"xml", each.text}});
    }
    return rules_json_text({{"ready_rules", list}});
}

} // namespace vedette::app
