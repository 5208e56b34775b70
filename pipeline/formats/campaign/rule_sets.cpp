#include "pipeline/formats/campaign/rule_sets.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/borrowing.hpp"
#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/formats/campaign/house_reader.hpp"
#include "pipeline/formats/catalogue.hpp"
#include "pipeline/formats/period_values.hpp"
#include "pipeline/formats/stored_names.hpp"
#include "pipeline/formats/xml/bounded.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

const std::string rules_folder = "templates/rules";

std::vector<std::string> rule_sets_in(const Path& top) {
    return xml_files_in(top, rules_folder);
}

/// The name and value of a `<set>`, checked against the setting's declaration.
std::optional<Assignment> read_assignment(xml::Element& set) {
    const std::string name = fold(set.required("name", "supply.range"));
    const Declaration* declared = find_setting(name);
    const bool may_be_empty =
        declared != nullptr && (declared->type == SettingType::text || declared->type == SettingType::choices ||
                                (declared->type == SettingType::numbers && declared->length == 0));
    const std::string typed = may_be_empty ? set.text("value").value_or("") : set.required("value", "2");
    if (name.empty() || (declared != nullptr && typed.empty() && !may_be_empty)) {
        return std::nullopt;
    }
    auto checked = checked_setting(name, typed);
    if (const auto* mistake = std::get_if<SettingMistake>(&checked)) {
        set.unreadable(mistake->is_in_name ? "name" : "value", mistake->cause, mistake->remedy);
        return std::nullopt;
    }
    std::get<Assignment>(checked).where = set.where();
    return std::get<Assignment>(std::move(checked));
}

/// Gathers a rule set's values on top of those of the one that it is based on.
class RuleSetLoader {
public:
    RuleSetLoader(const Path& folder, Diagnostics& diagnostics)
        : folder_(folder), diagnostics_(diagnostics), own_(rule_sets_in(folder)), bundled_(bundled_rule_sets()) {}

    void take(const std::string& typed, const Location& where) {
        // Each is taken once at most, so a campaign's own 1813.xml can be based on Vedette's.
        for (auto [names, top] : {std::pair(&own_, folder_), std::pair(&bundled_, data_folder())}) {
            const auto name =
                std::ranges::find(*names, slug(typed), [](const std::string& each) { return slug(each); });
            if (name != names->end()) {
                const std::string file = fmt::format("{}/{}.xml", rules_folder, *name);
                names->erase(name);
                if (names == &own_ && !is_within(top / file, top)) {
                    return diagnostics_.error(
                        {file}, "this is a link to a file outside the campaign's folder. Copy the file in.");
                }
                if (++depth_ > limit::include_depth) {
                    return diagnostics_.error(
                        where, fmt::format("rule sets are based on each other over {} deep, which is the limit.",
                                           limit::include_depth));
                }
                return read(top, file);
            }
        }
        bundled_.insert(bundled_.end(), own_.begin(), own_.end());
        diagnostics_.error(where, fmt::format("there is no rule set \"{}\". {}", typed, suggest(typed, bundled_)));
    }

    xml::Node whole(const std::string& name) const {
        xml::Node node{.name = "rule-set", .file = fmt::format("{}/{}.xml", rules_folder, name)};
        node.set("name", name).set("title", title_).set("credit", credit_);
        for (const std::string& setting : setting_names()) {
            const Declaration& declared = *find_setting(setting);
            const std::string value(settings_.spelling(declared));
            // A campaign that makes no use of a newer setting stays as an older Vedette can read it.
            if (value != declared.standard || !stored_names().is_added("setting:" + setting)) {
                node.add("set").set("name", setting).set("value", value);
            }
        }
        return node;
    }

    /// What is in each file, from the first that has more than plain settings.
    const std::vector<std::vector<xml::Node>>& borrowed() const { return borrowed_; }

private:
    void read(const Path& top, const std::string& file) {
        auto root = xml::BoundedReader().read(top, file, diagnostics_);
        if (!root) {
            return;
        }
        std::vector<xml::Node> children = root->children;
        const bool lends = std::erase_if(root->children, is_borrowed) > 0;
        xml::Element::read_root(*root, diagnostics_, nullptr, [&](xml::Element& rule_set) {
            if (const auto base = rule_set.text("base")) {
                take(*base, rule_set.where("base"));
            }
            title_ = rule_set.text("title").value_or(title_);
            credit_ = rule_set.text("credit").value_or(credit_);
            rule_set.each({"set"}, [&](xml::Element& set) {
                if (const auto assignment = read_assignment(set)) {
                    settings_.set(*assignment);
                }
            });
        });
        for (xml::Node& node : children) {
            node.file = file;
        }
        if (lends || !borrowed_.empty()) {
            borrowed_.push_back(std::move(children));
        }
    }

    std::vector<std::vector<xml::Node>> borrowed_;
    const Path& folder_;
    Diagnostics& diagnostics_;
    std::size_t depth_ = 0;
    std::vector<std::string> own_;
    std::vector<std::string> bundled_;
    Settings settings_;
    std::string title_;
    std::string credit_;
};

void check_reach(const xml::Element& set, const Assignment& assignment) {
    if (const auto why = why_beyond_reach(assignment)) {
        const bool may_be_for_a_side = find_setting(assignment.name)->reach == Reach::side;
        set.error(*why + (may_be_for_a_side ? " Set it for a side." : " Take out the side, army or formation."));
    }
}

/// Those that have one condition are tried together, and as if they were for everyone.
void check_conditionals_fit(const Settings& plain, int day, std::set<std::string>& reported, Diagnostics& diagnostics) {
    std::map<std::string, std::vector<Assignment>> by_condition;
    for (const house::Conditional& conditional : house::rules_in(plain).conditionals) {
        if (conditional.assignment.from_day <= day) {
            by_condition[conditional.condition.text].emplace_back(conditional.assignment).scope = {};
        }
    }
    for (const auto& [condition, assignments] : by_condition) {
        Settings settings = plain;
        std::ranges::for_each(assignments, [&](const Assignment& each) { settings.impose(each); });
        for (const Misfit& misfit : misfits(settings)) {
            if (reported.insert(misfit.reason).second) {
                diagnostics.error(assignments.front().where,
                                  "these rules cannot work together when this condition holds: " + misfit.reason);
            }
        }
    }
}

} // namespace

std::vector<std::string> bundled_rule_sets() {
    return rule_sets_in(data_folder());
}

xml::Node load_rule_set(xml::Node& campaign, const Path& folder, Diagnostics& diagnostics,
                        xml::Vocabulary* vocabulary) {
    const xml::Node* rules = campaign.child("rules");
    const std::string* base = rules != nullptr ? rules->find("base") : nullptr;
    const std::string name = base != nullptr ? std::string(trim(*base)) : "1813";
    RuleSetLoader loader(folder, diagnostics);
    loader.take(name, rules != nullptr ? Location{rules->file.empty() ? campaign.file : rules->file, rules->line}
                                       : Location{});
    borrow_rules(campaign, loader.borrowed(), folder, diagnostics, vocabulary);
    return loader.whole(name);
}

Rulebook read_rule_set(const xml::Node& rule_set, Diagnostics& diagnostics) {
    Rulebook rulebook;
    xml::Element::read_root(rule_set, diagnostics, nullptr, [&](xml::Element& top) {
        rulebook.base = top.text("name").value_or("");
        rulebook.title = top.text("title").value_or(rulebook.base);
        rulebook.credit = top.text("credit").value_or("");
        top.each({"set"}, [&](xml::Element& set) {
            if (auto assignment = read_assignment(set)) {
                assignment->where = {};
                rulebook.published.push_back(std::move(*assignment));
            }
        });
    });
    return rulebook;
}

void read_rule_changes(xml::Element& rules, const Addressees& addressees, Rulebook& rulebook,
                       house::Rules& house_rules) {
    rules.text("base");
    if (const auto title = rules.text("title")) {
        rulebook.title = *title;
        rulebook.credit.clear();
    }
    rulebook.credit = rules.text("credit").value_or(rulebook.credit);
    rules.each({"set"}, [&](xml::Element& set) {
        auto assignment = read_assignment(set);
        const auto [scope, from_day] = addressees.read(set);
        if (assignment && is_of_the_period(assignment->name) && (set.text("from-day") || set.text("if"))) {
            set.error(fmt::format("{} is the same for the whole campaign. Take out the {}.", assignment->name,
                                  set.text("if") ? "if" : "from-day"));
            assignment.reset();
        }
        if (assignment) {
            assignment->scope = scope;
            assignment->from_day = from_day;
            check_reach(set, *assignment);
        }
        if (!take_if_conditional(set, assignment, house_rules) && assignment) {
            add_assignment(rulebook.changes, std::move(*assignment), set.diagnostics());
        }
    });
}

void check_parts_fit(const Rulebook& rulebook, Diagnostics& diagnostics) {
    std::map<int, Location> days{{1, {"campaign.xml"}}};
    for (const Assignment& change : rulebook.changes) {
        days[change.from_day] = change.where;
    }
    const Settings first = rulebook.on_day(1);
    for (const house::Conditional& conditional : house::rules_in(first).conditionals) {
        days.emplace(conditional.assignment.from_day, conditional.assignment.where);
    }
    std::set<std::string> reported;
    for (const auto& [day, last_change] : days) {
        const Settings settings = rulebook.on_day(day);
        for (const Misfit& misfit : misfits(settings)) {
            const Assignment* source = settings.source(*misfit.setting);
            if (reported.insert(misfit.reason).second) {
                diagnostics.error(source != nullptr && source->where.line > 0 ? source->where : last_change,
                                  fmt::format("these rules cannot work together{}: {}",
                                              day > 1 ? fmt::format(" from day {}", day) : "", misfit.reason));
            }
        }
        check_conditionals_fit(settings, day, reported, diagnostics);
    }
}

} // namespace vedette
