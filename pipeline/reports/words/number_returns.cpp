#include "pipeline/reports/words/number_returns.hpp"

#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// With more lines than these for formations or for places, those that have not changed share a paragraph.
constexpr std::size_t many_number_lines = 12;
constexpr std::size_t many_place_lines = 5;

bool has_changed(const NumberReturn& each) {
    return std::ranges::any_of(each.numbers, [](const KnownNumber& known) { return !known.changes.empty(); });
}

bool is_worth_listing(const View& view, const NumberReturn& each) {
    if (!each.owner.piece || has_changed(each)) {
        return true;
    }
    const Piece* piece = view.piece(*each.owner.piece);
    const Identity* known = view.identity(*each.owner.piece);
    const auto has_moved = [](const KnownNumber& number) { return number.value != number.number->start; };
    return known != nullptr && (piece == nullptr || piece->in_play()) &&
           (known->kind == PieceKind::corps || std::ranges::any_of(each.numbers, has_moved));
}

std::vector<Owner> owners_with_numbers(const View& view, Level last) {
    std::vector<Owner> owners{Owner{}};
    for (const Side& side : view.theatre->sides) {
        owners.push_back({.side = side.key});
    }
    for (const Identity* piece : view.numbers.formations.empty() || last < Level::formation
                                     ? std::vector<const Identity*>()
                                     : known_pieces(view)) {
        owners.push_back({.piece = piece->key});
    }
    for (const auto& [place, numbers] : view.numbers.places) {
        owners.push_back({.place = place});
    }
    std::erase_if(owners, [&](const Owner& owner) { return owner.level() > last; });
    return owners;
}

/// One rule's changes are summed. So are all that have no name, since their count might betray a secret rule.
std::string changes_in_words(const View& view, const KnownNumber& known) {
    std::vector<std::pair<std::string, long>> sums;
    long net = 0;
    for (const NumberChanged* changed : known.changes) {
        auto* sum = find_by(sums, &std::pair<std::string, long>::first, changed->rule);
        (sum != nullptr ? *sum : sums.emplace_back(changed->rule, 0)).second += changed->change;
        net += changed->change;
    }
    std::erase_if(sums, [](const auto& sum) { return sum.second == 0; });
    if (!known.number->words.empty()) {
        return net == 0
                   ? ""
                   : change_in_words(*known.number, net, known.changes.back()->now) + by_rule(view, sums.back().first);
    }
    std::vector<std::string> parts;
    parts.reserve(sums.size());
    for (const auto& [rule, change] : sums) {
        parts.push_back(change_in_words(*known.number, change, known.value) + by_rule(view, rule));
    }
    return join(parts, "; ");
}

document::List values_data(const View& view, const NumberReturn& example) {
    document::List values;
    for (const KnownNumber& known : example.numbers) {
        values.push_back(document::Data::record({{"name", known.number->name},
                                                 {"value", known.number->spelt(known.value)},
                                                 {"change", changes_in_words(view, known)}}));
    }
    return values;
}

} // namespace

std::vector<KnownNumber> numbers_known(const View& view, const Owner& owner) {
    std::vector<KnownNumber> known;
    const Numbers* kept = view.numbers.of(owner);
    for (const house::Number& number : house::rules_in(view.settings).numbers) {
        if (const int* value = kept != nullptr ? find_in(kept->values, number.key) : nullptr) {
            known.push_back({&number, *value});
        }
    }
    return known;
}

std::vector<NumberReturn> number_returns(const View& view, Level last) {
    std::map<Owner, std::vector<const NumberChanged*>> changes;
    for (const NumberChanged* changed : events_of<NumberChanged>(view.events)) {
        if (changed->owner.level() <= last) {
            changes[changed->owner].push_back(changed);
        }
    }
    std::vector<NumberReturn> returns;
    for (const Owner& owner : owners_with_numbers(view, last)) {
        NumberReturn each{owner, numbers_known(view, owner)};
        for (KnownNumber& known : each.numbers) {
            std::ranges::copy_if(changes[owner], std::back_inserter(known.changes),
                                 [&](const NumberChanged* changed) { return changed->number == known.number->key; });
        }
        if (!each.numbers.empty() && is_worth_listing(view, each)) {
            returns.push_back(std::move(each));
        }
    }
    return returns;
}

std::string change_in_words(const house::Number& number, long change, int now) {
    return number.words.empty() ? fmt::format("{} {}", change < 0 ? "down" : "up", with_commas(std::abs(change)))
                                : "changed from " + number.spelt(static_cast<int>(now - change));
}

std::string numbers_in_words(const View& view, const NumberReturn& numbers) {
    std::vector<std::string> parts;
    parts.reserve(numbers.numbers.size());
    for (const KnownNumber& known : numbers.numbers) {
        const std::string changes = changes_in_words(view, known);
        parts.push_back(fmt::format("{} {}{}", known.number->name, known.number->spelt(known.value),
                                    changes.empty() ? "" : " (" + changes + ')'));
    }
    return join(parts, "; ");
}

void add_numbers(document::Data& data, const View& view) {
    const std::vector<NumberReturn> returns = number_returns(view);
    std::map<Level, Sayings> levels;
    std::map<Owner, const NumberReturn*> by_owner;
    for (const NumberReturn& each : returns) {
        levels[each.owner.level()].add(each.owner, numbers_in_words(view, each));
        by_owner[each.owner] = &each;
    }
    document::List lines;
    std::vector<std::string> unchanged;
    for (const auto& [level, sayings] : levels) {
        const bool is_crowded = level != Level::side &&
                                sayings.all().size() > (level == Level::place ? many_place_lines : many_number_lines);
        for (const Saying& saying : sayings.all()) {
            const NumberReturn& example = *by_owner.at(saying.owners.front());
            // Every formation is named, since its commander has nowhere else to look.
            const std::string whose =
                capitalised(level == Level::place ? owners_in_words(view, saying.owners)
                                                  : owners_in_words(view, saying.owners, saying.owners.size()));
            if (is_crowded && !has_changed(example)) {
                unchanged.push_back(fmt::format("{}: {}.", whose, saying.text));
            } else {
                lines.push_back(document::Data::record(
                    {{"whose", whose},
                     {"is_many", level == Level::formation && saying.owners.size() > many_number_lines},
                     {"text", saying.text},
                     {"values", values_data(view, example)}}));
            }
        }
    }
    data.set("numbers", lines).set("numbers_unchanged", paragraph(unchanged));
    data.set("knows_numbers", !returns.empty());
}

} // namespace vedette
