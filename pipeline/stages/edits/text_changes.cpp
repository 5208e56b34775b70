#include "pipeline/stages/edits/text_changes.hpp"

#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/house/changes.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

using Sentences = std::vector<std::string>;

/// "road (class main, path A4 N4)"
std::string described(const xml::Node& node) {
    std::vector<std::string> parts;
    parts.reserve(node.attributes.size() + node.children.size());
    for (const xml::Attribute& attribute : node.attributes) {
        parts.push_back(attribute.name + ' ' + attribute.value);
    }
    std::ranges::sort(parts);
    std::ranges::transform(node.children, std::back_inserter(parts), described);
    return parts.empty() ? node.name : fmt::format("{} ({})", node.name, join(parts, ", "));
}

void compare_attributes(const xml::Node& was, const xml::Node& node, std::string_view whose, Sentences& said) {
    std::set<std::string> names;
    for (const xml::Node* each : {&was, &node}) {
        for (const xml::Attribute& attribute : each->attributes) {
            names.insert(attribute.name);
        }
    }
    for (const std::string& name : names) {
        const std::string before = attribute_of(was, name);
        const std::string now = attribute_of(node, name);
        if (before == now || name == "was") {
            continue;
        }
        // The seed is kept from the screen, where a player may see it.
        said.push_back(name == "seed"
                           ? "The dice are made from a new seed."
                           : fmt::format("In {}, {} goes from {} to {}.", whose, name,
                                         before.empty() ? "nothing" : before, now.empty() ? "nothing" : now));
    }
}

void compare_part(const xml::Node* was, const xml::Node* now, std::string_view whose, auto is_told, Sentences& said) {
    static const xml::Node nothing;
    const std::array parts{was != nullptr ? was : &nothing, now != nullptr ? now : &nothing};
    compare_attributes(*parts[0], *parts[1], whose, said);
    std::map<std::string, int> gained;
    for (const auto& [part, sign] : {std::pair(parts[0], -1), std::pair(parts[1], 1)}) {
        for (const xml::Node& child : part->children) {
            if (is_told(child)) {
                gained[described(child)] += sign;
            }
        }
    }
    for (const auto& [what, count] : gained) {
        if (count != 0) {
            said.push_back(fmt::format("{} {}: {}.", count > 0 ? "Added to" : "Taken out of", whose, what));
        }
    }
}

bool is_no_house_rule(const xml::Node& node) {
    constexpr std::array<std::string_view, 6> tags{"number", "formula", "rule", "table", "order", "pattern"};
    return !contains(tags, node.name);
}

void compare_house_rules(const Rulebook& was, const Rulebook& now, Sentences& said) {
    for (const house::Change& change :
         changes_between(house::rules_in(was.on_day(1)), house::rules_in(now.on_day(1)))) {
        said.push_back(capitalised(change.text()) + '.');
    }
}

std::map<std::string, const xml::Node*> sides_in(const xml::Node& campaign) {
    std::map<std::string, const xml::Node*> sides;
    for (const xml::Node& child : campaign.children) {
        if (child.name == "side") {
            sides[attribute_of(child, child.find("was") != nullptr ? "was" : "name")] = &child;
        }
    }
    return sides;
}

void compare_stand_ins(const xml::Node& was, const xml::Node& now, const std::string& side, Sentences& said) {
    const auto stand_ins_of = [&](const xml::Node& node) {
        std::map<std::string, std::string> by_whom;
        for (const xml::Node& child : node.children) {
            if (child.name == "stand-in") {
                const std::string player = attribute_of(child, "for");
                by_whom[player.empty() ? fmt::format("the {} side", side) : player] += ' ' + described(child);
            }
        }
        return by_whom;
    };
    auto before = stand_ins_of(was);
    for (const auto& [whom, terms] : stand_ins_of(now)) {
        if (const auto earlier = before.extract(whom); !earlier || earlier.mapped() != terms) {
            said.push_back(fmt::format("Vedette may give orders for {}, as a{}.", whom, terms));
        }
    }
    for (const auto& [whom, terms] : before) {
        said.push_back(fmt::format("Vedette no longer gives orders for {}.", whom));
    }
}

void compare_sides(const xml::Node& was, const xml::Node& now, Sentences& said) {
    auto before = sides_in(was);
    for (const auto& [key, side] : sides_in(now)) {
        const std::string name = attribute_of(*side, "name");
        if (const auto earlier = before.extract(key)) {
            compare_attributes(*earlier.mapped(), *side, fmt::format("the {} side", name), said);
            compare_stand_ins(*earlier.mapped(), *side, name, said);
        } else {
            said.push_back(fmt::format("The {} side enters the war.", name));
        }
    }
    for (const auto& [key, side] : before) {
        said.push_back(fmt::format("The {} side leaves the war.", attribute_of(*side, "name")));
    }
}

} // namespace

std::vector<std::string> changes_in_text(const Version& before, const Version& after) {
    Diagnostics none;
    const xml::Node old_whole = xml::parse(before.text, "", none).value();
    const xml::Node whole = xml::parse(after.text, "", none).value();
    const xml::Node& was = old_whole.children.back();
    const xml::Node& now = whole.children.back();
    const auto all = [](const xml::Node& /*child*/) { return true; };

    Sentences said;
    compare_attributes(was, now, "the campaign", said);
    if (before.campaign->theatre->background != after.campaign->theatre->background) {
        said.emplace_back("The background is rewritten.");
    }
    if (before.campaign->rules.base == after.campaign->rules.base &&
        described(old_whole.children.front()) != described(whole.children.front())) {
        said.emplace_back("The rule set is taken afresh from its file, which has changed.");
    }
    compare_part(was.child("rules"), now.child("rules"), "the rules", is_no_house_rule, said);
    compare_house_rules(before.campaign->rules, after.campaign->rules, said);
    compare_part(
        was.child("map"), now.child("map"), "the map", [](const xml::Node& child) { return child.name != "town"; },
        said);
    compare_part(was.child("victory"), now.child("victory"), "the terms of victory", all, said);
    compare_sides(was, now, said);
    return said;
}

} // namespace vedette
