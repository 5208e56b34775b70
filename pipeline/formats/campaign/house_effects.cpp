#include "pipeline/formats/campaign/house_effects.hpp"

#include "pipeline/house/binding.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using house::Act;
using house::Effect;

house::Formula formula_in(const xml::Element& element, const std::string& attribute, const std::string& text) {
    const Location where = element.where(attribute);
    return house::read_formula(attribute, text, where, element.diagnostics())
        .value_or(house::Formula{attribute, text, where});
}

std::optional<house::Formula> needed_formula(xml::Element& element, const std::string& attribute,
                                             std::string_view example) {
    element.require(attribute, example);
    return read_formula(element, attribute);
}

house::Who read_who(xml::Element& element, const std::string& attribute) {
    return {element.text(attribute).value_or("")};
}

void read_toll(xml::Element& element, Effect& effect) {
    for (const std::string& name : all_names<house::Toll>()) {
        auto typed = element.text(name);
        if (!typed) {
            continue;
        }
        if (effect.amount) {
            element.error(name, fmt::format("<{}> takes one of share, men and casualties. Take one out, or write two.",
                                            element.name()));
        }
        effect.toll = enum_named<house::Toll>(name).value();
        // A share is a percentage already, so "10%" is 10 and not a tenth.
        effect.amount =
            formula_in(element, name, effect.toll == house::Toll::share ? replace_all(*typed, "%", "") : *typed);
    }
    if (!effect.amount) {
        element.error(
            fmt::format(R"(<{}> does not say how much. Add share="10", men="500" or casualties="1".)", element.name()));
    }
    effect.arm = element.choice<Arm>("arm");
}

void read_news(xml::Element& element, Effect& effect) {
    effect.to = element.choice<Hearers>("to").value_or(Hearers::own);
    const std::string text = join(split(element.content(), " \t\r\n"), " ");
    if (text.empty()) {
        element.error(
            "<tell> has nothing to tell. Write it between the tags, as in <tell>The river is rising.</tell>.");
    }
    effect.wording = house::read_wording(text, element.where(), element.diagnostics());
}

Effect read_effect(xml::Element& element) {
    Effect effect{.act = enum_named<Act>(element.name()).value(),
                  .where = element.where(),
                  .condition = read_formula(element, "if"),
                  .who = read_who(element, "who")};
    switch (effect.act) {
    case Act::add:
    case Act::make:
        effect.name = element.required("number", "fatigue");
        effect.amount = needed_formula(element, effect.act == Act::add ? "amount" : "value", "1");
        break;
    case Act::lose:
    case Act::recover: read_toll(element, effect); break;
    case Act::retreat: effect.amount = read_formula(element, "steps"); break;
    case Act::raise:
        effect.name = element.required("like", "Militia");
        effect.side = read_who(element, "side");
        [[fallthrough]];
    case Act::rumour:
        effect.place = read_who(element, "at");
        effect.amount = read_formula(element, "strength");
        break;
    case Act::take: effect.place = read_who(element, "place"); break;
    case Act::throw_on:
        effect.name = element.required("table", "Weather");
        effect.amount = read_formula(element, "plus");
        break;
    case Act::tell: read_news(element, effect); break;
    case Act::halt:
    case Act::disband:
    case Act::again:
    case Act::win:
    case Act::defeat: break;
    }
    return effect;
}

} // namespace

std::optional<house::Formula> read_formula(xml::Element& element, const std::string& attribute) {
    const auto typed = element.text(attribute);
    return typed ? std::optional(formula_in(element, attribute, *typed)) : std::nullopt;
}

house::Effects read_effects(xml::Element& parent) {
    house::Effects effects;
    parent.each(all_names<Act>(), [&](xml::Element& element) { effects.push_back(read_effect(element)); });
    return effects;
}

} // namespace vedette
