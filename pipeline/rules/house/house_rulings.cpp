#include "pipeline/house/checking.hpp"
#include "pipeline/rules/bench.hpp"
#include "pipeline/rules/house/bookkeeping.hpp"
#include "pipeline/rules/house/moments.hpp"

#include <fmt/core.h>

namespace vedette {

Owner HouseBench::owner() const {
    if (!ruling().pieces.empty()) {
        return {.piece = piece().key};
    }
    return ruling().places.empty() ? Owner{.side = ruling().side} : Owner{.place = ruling().places.front()};
}

std::string HouseBench::owner_name(std::string_view before) const {
    switch (owner().level()) {
    case Level::side: return fmt::format("{}the {} side", before, game().theatre.side(ruling().side.value()).name);
    case Level::formation: return std::string(before) + piece().name;
    case Level::place: return std::string(before) + place_name();
    case Level::campaign: break;
    }
    return "";
}

void HouseBench::change_number() const {
    const house::Number* number = house::rules_in(game().settings).number(ruling().name);
    if (number == nullptr || number->level != owner().level()) {
        refuse(fmt::format("there is no number \"{}\"{}.", ruling().name, owner_name(" for ")));
    }
    const long wanted =
        long{ruling().number} + (ruling().kind == RulingKind::add_number ? value_of(game(), *number, owner()) : 0);
    if (ruling().kind == RulingKind::set_number && number->stored(wanted) != wanted) {
        refuse(fmt::format("{} cannot be {} than {}.", number->name, number->stored(wanted) < wanted ? "more" : "less",
                           number->spelt(number->stored(wanted))));
    }
    set_number(game(), *number, owner(), wanted);
    announce(fmt::format("The {}{} is {}.", number->name, owner_name(" of "), number->spelt(number->stored(wanted))),
             keepers_of(game(), *number, owner()));
}

void HouseBench::throw_on() const {
    const house::Rules& rules = house::rules_in(game().settings);
    const house::Table* table = rules.table(ruling().name);
    if (table == nullptr) {
        refuse(fmt::format("there is no table \"{}\".", ruling().name));
    }
    Diagnostics misfits;
    house::check(*table, {.subject = house::Means::of(owner().level())}, rules, misfits);
    if (misfits.has_errors()) {
        refuse(fmt::format("{} cannot be used{}: {}", table->name,
                           owner().level() == Level::campaign ? " for nobody" : owner_name(" for "),
                           misfits.all().front().message));
    }
    announce(fmt::format("{} is thrown on{}.", table->name, owner_name(" for ")), {});
    HouseKeeper(game()).throw_by_hand(*table, owner(),
                                      ruling().is_thrown ? std::optional(ruling().number) : std::nullopt);
}

} // namespace vedette
