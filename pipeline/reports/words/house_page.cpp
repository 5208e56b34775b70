#include "pipeline/reports/words/house_page.hpp"

#include "pipeline/reports/words/conditions_told.hpp"
#include "pipeline/reports/words/number_returns.hpp"
#include "pipeline/reports/words/territory.hpp"
#include "pipeline/reports/words/tidings.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/reports/words/workings.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

constexpr std::size_t names_in_a_cry = 6;

document::List tidings_data(const std::vector<Tiding>& tidings) {
    document::List data;
    for (const Tiding& tiding : tidings) {
        data.push_back(document::Data::record({{"about", tiding.about}, {"text", tiding.text}}));
    }
    return data;
}

std::string tiding_cry(const Tiding& tiding) {
    return tiding.about.empty() ? tiding.text : tiding.about + ": " + tiding.text;
}

/// Those of formations and places are on the umpire's page, and are told here only after a throw by hand.
void cry_numbers(const View& view, std::vector<std::string>& lines) {
    const bool is_by_hand = !events_of<Ruled>(view.events).empty();
    for (NumberReturn& each : number_returns(view, is_by_hand ? Level::place : Level::side)) {
        std::erase_if(each.numbers, [](const KnownNumber& known) { return known.changes.empty(); });
        if (!each.numbers.empty()) {
            lines.push_back(capitalised(owner_in_words(view, each.owner)) + ": " + numbers_in_words(view, each));
        }
    }
}

} // namespace

void add_house_data(document::Data& data, const View& view, const Links& links) {
    data.set("news", tidings_data(tidings_of(view)))
        .set("for_umpire", tidings_data(tidings_for_umpire(view)))
        .set("rule_warnings", rule_warnings_of(view))
        .set("special_orders", house_orders_of(view))
        .set("conditions", conditions_of(view));
    add_numbers(data, view);
    add_workings(data, view, links);
}

std::vector<std::string> house_cries(const View& view) {
    std::vector<std::string> lines = house_orders_of(view, names_in_a_cry);
    Sayings felt;
    for (const RuleFelt& each : summed(events_of<RuleFelt>(view.events))) {
        felt.add({.piece = each.piece}, felt_clause(view, each));
    }
    for (const Saying& saying : felt.all()) {
        lines.push_back(fmt::format("{}{} {}", capitalised(owners_in_words(view, saying.owners, names_in_a_cry)),
                                    saying.owners.size() > 1 ? " each" : "", saying.text));
    }
    for (const auto& [side, places] : minor_gains(view)) {
        lines.push_back(
            fmt::format("The {} side gains {}", view.theatre->side(side).name, places_in_words(view.map(), places)));
    }
    if (!events_of<RuleWorked>(view.events).empty()) { // A ruling says for itself what it has set.
        cry_numbers(view, lines);
    }
    std::ranges::transform(tidings_of(view), std::back_inserter(lines), tiding_cry);
    for (const SideDefeated* defeated : events_of<SideDefeated>(view.events)) {
        lines.push_back(fmt::format("The {} side is out of the campaign{}", view.theatre->side(defeated->side).name,
                                    by_rule(view, defeated->rule)));
    }
    return lines;
}

std::vector<std::string> house_alarms(const View& view) {
    std::vector<std::string> lines;
    const auto add = [&](const char* heading, const std::vector<std::string>& items) {
        lines.insert(lines.end(), items.empty() ? 0 : 1, heading);
        std::ranges::transform(items, std::back_inserter(lines), [](const std::string& item) { return "  " + item; });
    };
    std::vector<std::string> told;
    std::ranges::transform(tidings_for_umpire(view, names_in_a_cry), std::back_inserter(told), tiding_cry);
    add("For you, from your house rules:", told);
    add("Warnings from your house rules:", rule_warnings_of(view, names_in_a_cry));
    return lines;
}

} // namespace vedette
