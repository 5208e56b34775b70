#include "pipeline/house/checking.hpp"
#include "pipeline/rules/bench.hpp"
#include "pipeline/rules/house/bookkeeping.hpp"
#include "pipeline/rules/house/moments.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette {
namespace {

/// The first thing in the table that such a subject cannot have.
std::optional<Diagnostic> misfit_in(const house::Table& table, Level level, const house::Rules& rules) {
    Diagnostics misfits;
    house::check(table, {.subject = house::Means::of(level)}, rules, misfits);
    const std::vector<Diagnostic> all = misfits.all();
    const Diagnostic* first = find_by(all, &Diagnostic::severity, Severity::error);
    return first != nullptr ? std::optional(*first) : std::nullopt;
}

/// " Weather: 2d6 + 1 came to 8 (dice 3 and 4), which is row 6-8.", for each throw and card.
std::string throws_in_words(std::span<const Working> steps) {
    std::string text;
    std::string thrown;
    for (const Working& step : steps) {
        if (step.purpose.starts_with("throw on ")) {
            std::vector<std::string> dice(step.dice.size());
            std::ranges::transform(step.dice, dice.begin(), [](int die) { return std::to_string(die); });
            thrown =
                fmt::format("{} came to {}{}, which is ", step.formula, step.result,
                            dice.empty() || dice == std::vector{step.result} ? "" : " (dice " + list_of(dice) + ')');
        }
        for (const std::string_view kind : {"row", "card"}) {
            if (const std::string lead = fmt::format("{} of ", kind); step.purpose.starts_with(lead)) {
                text += fmt::format(" {}: {}{} {}.", step.purpose.substr(lead.size()), std::exchange(thrown, ""), kind,
                                    step.result);
            }
        }
    }
    return text;
}

} // namespace

std::vector<Owner> HouseBench::owners() const {
    if (ruling().pieces.empty()) {
        return {ruling().places.empty() ? Owner{.side = ruling().side} : Owner{.place = ruling().places.front()}};
    }
    std::vector<Owner> all(ruling().pieces.size());
    for (std::size_t which = 0; which < all.size(); ++which) {
        if (!piece(which).is_corps()) {
            refuse(fmt::format("house rules are for formations, and {} is not one.", piece(which).name));
        }
        all[which].piece = piece(which).key;
    }
    return all;
}

std::string HouseBench::owner_name(std::string_view before, const Owner& owner) const {
    if (owner.side) {
        return fmt::format("{}the {} side", before, game().theatre.side(*owner.side).name);
    }
    if (owner.piece) {
        return std::string(before) + game().piece(*owner.piece).name;
    }
    return owner.place ? std::string(before) + place_name() : "";
}

void HouseBench::change_number() const {
    const house::Number* number = house::rules_in(game().settings).number(ruling().name);
    const bool is_added = ruling().kind == RulingKind::add_number;
    for (const Owner& owner : owners()) {
        if (number == nullptr || number->level != owner.level()) {
            refuse(fmt::format("there is no number \"{}\"{}.", ruling().name, owner_name(" for ", owner)));
        }
        const long wanted = long{ruling().number} + (is_added ? value_of(game(), *number, owner) : 0);
        const int now = number->stored(wanted);
        if (!is_added && now != wanted) {
            refuse(fmt::format("{} cannot be {} than {}.", number->name, now < wanted ? "more" : "less",
                               number->spelt(now)));
        }
        set_number(game(), *number, owner, wanted);
        const std::string_view bound = now < wanted ? ", and can go no higher" : ", and can go no lower";
        announce(fmt::format("The {}{} is {}{}.", number->name, owner_name(" of ", owner), number->spelt(now),
                             now == wanted ? "" : bound),
                 keepers_of(game(), *number, owner));
    }
}

void HouseBench::refuse_misfit(const house::Table& table, const Owner& owner) const {
    const house::Rules& rules = house::rules_in(game().settings);
    const auto misfit = misfit_in(table, owner.level(), rules);
    if (!misfit) {
        return;
    }
    std::vector<std::string> fitting;
    for (const Level level : {Level::side, Level::formation, Level::place}) {
        if (!misfit_in(table, level, rules)) {
            fitting.push_back(fmt::format("a {}", name_of(level)));
        }
    }
    if (!fitting.empty()) {
        refuse(fmt::format(R"({0} is thrown on for {1}. Say which, as in "throw on {0} for NAME".)", table.name,
                           list_of(fitting, "or")));
    }
    refuse(fmt::format("{} cannot be used by hand, because of this: {}", table.name, to_string(*misfit)));
}

/// His card is out of the deck, as one that is drawn for him would be.
void HouseBench::take_own_throw(const house::Table& table) const {
    const int number = ruling().number;
    if (table.is_deck ? !contains(table.cards(), number) : table.row_for(number) == nullptr) {
        refuse(fmt::format("{} has no {} {}.", table.name, table.is_deck ? "card" : "row for", number));
    }
    if (table.is_deck) {
        std::vector<int>& drawn = game().position.house.drawn[house::key_of(table.name)];
        drawn.insert(drawn.end(), contains(drawn, number) ? 0 : 1, number);
    }
}

void HouseBench::throw_on() const {
    const house::Table* table = house::rules_in(game().settings).table(ruling().name);
    if (table == nullptr) {
        refuse(fmt::format("there is no table \"{}\".", ruling().name));
    }
    const Owner owner = owners().front();
    if (owner.piece && !free_piece().at) {
        refuse(fmt::format("{} is off the map. Place it first.", piece().name));
    }
    refuse_misfit(*table, owner);
    if (ruling().is_thrown) {
        take_own_throw(*table);
    }
    const std::size_t heading = game().events.size();
    announce(fmt::format(
                 "{} is {}{}{}.", table->name, table->is_deck ? "drawn from" : "thrown on", owner_name(" for ", owner),
                 ruling().is_thrown && !table->is_deck ? fmt::format(", with your own {}", ruling().number) : ""),
             {});
    HouseKeeper(game()).throw_by_hand(*table, owner,
                                      ruling().is_thrown ? std::optional(ruling().number) : std::nullopt);
    const std::span<const Event> after = std::span(game().events).subspan(heading + 1);
    const auto* worked = after.empty() ? nullptr : std::get_if<RuleWorked>(&after.front().what);
    if (worked != nullptr) {
        std::get<Ruled>(game().events.at(heading).what).text += throws_in_words(worked->steps);
    }
}

} // namespace vedette
