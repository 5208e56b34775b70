#include "pipeline/house/english/explanation.hpp"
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
    parlance.spare(message.order && message.order->order.house ? message.order->order.house->name : "");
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
        parlance.spare(ended->order.name);
        parlance.spare(ended->excuse);
    }
}

/// A single word between two formulas would be spared all over the page.
void spare_wording(const house::Wording& wording, Parlance& parlance) {
    for (const house::Passage& passage : wording) {
        parlance.spare(split(passage.text, " ").size() > 1 ? passage.text : "");
    }
}

} // namespace

void spare_house_rules(const Theatre& theatre, const Settings& settings, const house::Readership& readers,
                       Parlance& parlance) {
    const house::Rules& rules = house::rules_in(settings);
    const house::Explanation book = house::explain(rules, theatre, readers);
    house::Omissions omitted;
    house::note_omissions(rules, theatre, readers, omitted);
    const auto spare_effects = [&](const house::Effects& effects) {
        for (const house::Effect& effect : effects) {
            if (!omitted.effects.contains(&effect)) {
                spare_wording(effect.wording, parlance);
            }
        }
    };
    for (const auto* entries : {&book.rules, &book.tables, &book.orders, &book.patterns}) {
        std::ranges::for_each(*entries, [&](const house::Explained& entry) {
            parlance.spare(entry.name);
            parlance.spare(entry.about);
        });
    }
    std::ranges::for_each(book.open_formulas, [&](const std::string& name) { parlance.spare(name); });
    for (const house::Number& number : rules.numbers) {
        parlance.spare(omitted.numbers.contains(&number) ? "" : number.name + '\n' + join(number.words, "\n"));
    }
    for (const house::Rule& rule : rules.rules) {
        if (!omitted.headings.contains(&rule)) {
            spare_effects(rule.effects);
        }
    }
    for (const house::Table& table : rules.tables) {
        if (!omitted.headings.contains(&table)) {
            std::ranges::for_each(table.rows, spare_effects, &house::Row::effects);
        }
    }
    for (const house::OwnOrder& order : rules.orders) {
        if (!omitted.headings.contains(&order)) {
            parlance.spare(join(order.words, "\n"));
            spare_wording(order.otherwise, parlance);
            spare_effects(order.effects);
        }
    }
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
            parlance.spare(piece.order.house ? piece.order.house->name : "");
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
    std::ranges::for_each(view.side_orders, [&](const SideOrder& each) { parlance.spare(each.order.name); });
    spare_house_rules(*view.theatre, view.settings,
                      {!view.whole, view.audience.side.value_or(SideKey{}).text, view.clock.day_to_play()}, parlance);
    return parlance;
}

} // namespace vedette
