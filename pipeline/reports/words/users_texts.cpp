#include "pipeline/house/rules.hpp"
#include "pipeline/reports/words/parlance.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/view/aliases.hpp"

#include <algorithm>

namespace vedette {
namespace {

void spare_names(const Identity& piece, Parlance& parlance) {
    for (const std::string* name : {&piece.name, &piece.army, &piece.group, &piece.commander}) {
        parlance.spare(*name);
    }
}

void spare_units(const std::vector<Unit>& units, Parlance& parlance) {
    std::ranges::for_each(units, [&](const Unit& unit) { parlance.spare(unit.name); });
}

void spare_message(const Message& message, Parlance& parlance) {
    parlance.spare(message.letter ? message.letter->text : "");
    parlance.spare(message.order ? message.order->order.deployment : "");
}

void spare_events(const Events& events, Parlance& parlance) {
    for (const MessageDelivered* delivered : events_of<MessageDelivered>(events)) {
        spare_message(delivered->message, parlance);
    }
    for (const MessageCaptured* captured : events_of<MessageCaptured>(events)) {
        spare_message(captured->message, parlance);
    }
    for (const Ruled* ruled : events_of<Ruled>(events)) {
        // The words are Vedette's, but for those of a reminder that is ended.
        parlance.spare(ruled->text.starts_with("Reminder ") ? ruled->text : "");
        parlance.spare(ruled->reason);
    }
    for (const RuleWorked* worked : events_of<RuleWorked>(events)) {
        for (const Working& step : worked->steps) {
            // As one phrase, since "day 3" or "cavalry" by itself would be spared all over the page.
            parlance.spare(step.figures.empty() ? step.formula : step.formula + ", with " + step.figures);
        }
    }
    for (const NewsTold* told : events_of<NewsTold>(events)) {
        parlance.spare(told->text);
    }
    for (const HouseOrderEnded* ended : events_of<HouseOrderEnded>(events)) {
        parlance.spare(ended->excuse);
    }
}

/// A single word between two formulas would be spared all over the page.
void spare_wording(const house::Wording& wording, Parlance& parlance) {
    for (const house::Passage& passage : wording) {
        parlance.spare(split(passage.text, " ").size() > 1 ? passage.text : "");
    }
}

void spare_effects(const house::Effects& effects, Parlance& parlance) {
    std::ranges::for_each(effects, [&](const house::Effect& effect) { spare_wording(effect.wording, parlance); });
}

} // namespace

void spare_house_rules(const Settings& settings, Parlance& parlance) {
    const house::Rules& rules = house::rules_in(settings);
    const auto spare_heading = [&](const house::Heading& heading) {
        parlance.spare(heading.name);
        parlance.spare(heading.about);
    };
    for (const house::Number& number : rules.numbers) {
        parlance.spare(number.name + '\n' + join(number.words, "\n"));
    }
    for (const house::Rule& rule : rules.rules) {
        spare_heading(rule);
        spare_effects(rule.effects, parlance);
    }
    for (const house::Table& table : rules.tables) {
        spare_heading(table);
        std::ranges::for_each(table.rows, [&](const house::Row& row) { spare_effects(row.effects, parlance); });
    }
    for (const house::OwnOrder& order : rules.orders) {
        spare_heading(order);
        parlance.spare(join(order.words, "\n"));
        spare_wording(order.otherwise, parlance);
        spare_effects(order.effects, parlance);
    }
    std::ranges::for_each(rules.patterns, [&](const house::Pattern& pattern) { parlance.spare(pattern.name); });
    std::ranges::for_each(rules.formulas, [&](const house::NamedFormula& named) { parlance.spare(named.name); });
}

Parlance parlance_of(const View& view) {
    Parlance parlance(*view.theatre);
    if (parlance.is_usual()) {
        return parlance;
    }
    for (const std::vector<Piece>* pieces : {&view.pieces, &view.order_of_battle}) {
        for (const Piece& piece : *pieces) {
            spare_names(piece, parlance);
            spare_units(piece.units, parlance);
            parlance.spare(piece.order.deployment);
        }
    }
    for (const Sighting& seen : view.sightings) {
        if (!is_alias(seen.key)) { // Its name is a description.
            spare_names(seen, parlance);
        }
    }
    for (const Battle& battle : view.battles) {
        parlance.spare(battle.name);
        for (const Combatant& combatant : battle.combatants) {
            spare_names(combatant, parlance);
            spare_units(combatant.units, parlance);
            parlance.spare(combatant.deployment);
        }
    }
    std::ranges::for_each(view.players, [&](const Player& player) { parlance.spare(player.name); });
    std::ranges::for_each(view.reminders, [&](const Reminder& reminder) { parlance.spare(reminder.text); });
    spare_events(view.events, parlance);
    spare_house_rules(view.settings, parlance);
    return parlance;
}

} // namespace vedette
