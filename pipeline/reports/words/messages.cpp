#include "pipeline/reports/words/messages.hpp"

#include "pipeline/reports/words/order_words.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string sighting_reported(const View& view, const Sighting& seen, const SideKey& reporter) {
    std::vector<std::string> details;
    if (seen.strength > 0) {
        details.push_back((seen.side == reporter ? "" : "about ") +
                          strength_text(seen.strength, view.theatre->measure));
    }
    if (seen.supplies && *seen.supplies > 0) {
        details.push_back(food_for(*seen.supplies));
    }
    return sentence(fmt::format("{} was {} on {}{}", subject_of(seen), whereabouts(view.map(), seen.at),
                                short_date(view.theatre->date_of(seen.day)),
                                details.empty() ? "" : ", with " + list_of(details)));
}

std::vector<std::string> contents_of(const View& view, const Message& message) {
    std::vector<std::string> lines = message.letter ? paragraphs_of(message.letter->text) : std::vector<std::string>{};
    if (message.order) {
        lines.push_back(fmt::format("{} is to {}.", subject_of(view, message.order->piece),
                                    order_in_words(view, message.order->order)));
    }
    for (const Sighting& seen : message.report) {
        lines.push_back(sighting_reported(view, seen, message.side));
    }
    return lines;
}

/// "a letter from Davout to you, sent on 3 May"
std::string cover_of(const View& view, const Message& message) {
    const bool by_name = message.letter && (view.whole || view.audience.side == message.side);
    const std::string_view kind = message.letter ? "a letter" : message.order ? "an order" : "a report";
    return fmt::format(
        "{} from {} to {}{}", kind, by_name ? name_of_sender(view, message.letter->from) : view.name_of(message.from),
        by_name ? name_of_sender(view, message.letter->to) : view.name_of(message.to),
        message.sent < view.clock.day ? ", sent on " + short_date(view.theatre->date_of(message.sent)) : "");
}

} // namespace

std::string name_of_sender(const View& view, const std::optional<PlayerKey>& sender) {
    if (!sender) {
        return "the umpire";
    }
    if (sender == view.audience.player) {
        return "you";
    }
    const Player* player = view.player(*sender);
    return player != nullptr ? player->name : sender->text;
}

document::List messages_of(const View& view) {
    document::List messages;
    const auto add = [&](const std::string& heading, const Message& message) {
        messages.push_back(
            document::Data::record({{"heading", capitalised(heading)}, {"lines", contents_of(view, message)}}));
    };
    for (const MessageCaptured* captured : events_of<MessageCaptured>(view.events)) {
        add(fmt::format("captured by {} {}: {}", subject_of(view, captured->by), locality(view.map(), captured->at),
                        cover_of(view, captured->message)),
            captured->message);
    }
    for (const MessageDelivered* delivered : events_of<MessageDelivered>(view.events)) {
        add(cover_of(view, delivered->message), delivered->message);
    }
    return messages;
}

std::vector<std::string> rulings_of(const View& view) {
    std::vector<std::string> rulings;
    for (const Ruled* ruled : events_of<Ruled>(view.events)) {
        rulings.push_back(
            paragraph({sentence(ruled->text), ruled->reason.empty() ? "" : sentence("The reason: " + ruled->reason)}));
    }
    return rulings;
}

std::vector<std::string> rule_changes_of(const View& view) {
    std::vector<std::string> changes;
    for (const RuleChange& change : view.rule_changes) {
        if (!change.name.starts_with("site.")) {
            changes.push_back(fmt::format(
                "From {}, {} is {} instead of {}{}. {}", short_date(view.theatre->date_of(change.from_day)),
                change.name, change.now.empty() ? "blank" : change.now, change.was.empty() ? "blank" : change.was,
                change.whom.empty() ? "" : " for " + change.whom, change.meaning));
        }
    }
    return changes;
}

} // namespace vedette
