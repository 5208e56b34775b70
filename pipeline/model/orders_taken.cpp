#include "pipeline/model/orders_taken.hpp"

#include "pipeline/support/hash.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace vedette {
namespace {

/// Not that of its words alone, which an order that goes with it may have.
std::string mark_of_reminder(const Reminder& reminder) {
    return mark_of(reminder.from, "\nreminder\n" + reminder.text);
}

} // namespace

std::string mark_of(const std::optional<PlayerKey>& sender, const std::string& words) {
    return fingerprint(sender.value_or(PlayerKey{}).text + '\n' + words);
}

std::string mark_of(const Letter& letter) {
    return mark_of(letter.from, letter.to.text + '\n' + letter.text);
}

std::vector<std::string> marks_of(const DayOrders& orders) {
    std::set<std::tuple<std::string, std::string, int>> sentences;
    for (const Instruction& each : orders.instructions) {
        sentences.emplace(mark_of(each.from, each.words), each.where.file, each.where.line);
    }
    std::vector<std::string> marks;
    marks.reserve(sentences.size() + orders.letters.size());
    for (const auto& sentence : sentences) {
        marks.push_back(std::get<0>(sentence));
    }
    for (const Letter& letter : orders.letters) {
        marks.push_back(mark_of(letter));
    }
    for (const Reminder& reminder : orders.reminders) {
        marks.push_back(mark_of_reminder(reminder));
    }
    for (const SideOrder& order : orders.side_orders) {
        marks.push_back(mark_of(order.from, order.words));
    }
    return marks;
}

DayOrders not_yet_taken(DayOrders orders, std::vector<std::string> orders_taken) {
    const auto strike_off = [&](const std::string& mark) {
        const auto found = std::ranges::find(orders_taken, mark);
        const bool was_taken = found != orders_taken.end();
        orders_taken.erase(found, was_taken ? found + 1 : found);
        return was_taken;
    };
    std::map<std::tuple<std::string, std::string, int>, bool> is_old;
    std::erase_if(orders.instructions, [&](const Instruction& each) {
        const std::string mark = mark_of(each.from, each.words);
        const auto [sentence, is_first] = is_old.try_emplace({mark, each.where.file, each.where.line});
        sentence->second = is_first ? strike_off(mark) : sentence->second;
        return sentence->second;
    });
    std::erase_if(orders.letters, [&](const Letter& letter) { return strike_off(mark_of(letter)); });
    std::erase_if(orders.reminders, [&](const Reminder& reminder) { return strike_off(mark_of_reminder(reminder)); });
    std::erase_if(orders.side_orders,
                  [&](const SideOrder& order) { return strike_off(mark_of(order.from, order.words)); });
    return orders;
}

} // namespace vedette
