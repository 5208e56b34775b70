#include "pipeline/stages/series/carried_numbers.hpp"

#include "pipeline/reports/words/territory.hpp"
#include "pipeline/rules/house/bookkeeping.hpp"
#include "pipeline/rules/house/fates.hpp"
#include "pipeline/stages/series/nodes.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

/// As campaign.xml would read it.
std::string typed_value(const house::Number& number, int value) {
    const bool is_fit_word =
        value >= 0 && value < std::ssize(number.words) && number.spelt(value).find_first_of("=:") == std::string::npos;
    return is_fit_word ? number.spelt(value) : std::to_string(value);
}

void set_unless_empty(xml::Node& node, std::string_view name, const std::string& value) {
    unset(node, name);
    if (!value.empty()) {
        node.set(name, value);
    }
}

/// One that is borrowed is replaced by one of the campaign's own.
xml::Node number_node(const house::Number& number) {
    xml::Node node{.name = "number"};
    node.set("name", number.name).set("for", std::string(name_of(number.level)));
    node.set("known-to", std::string(name_of(number.known_to)));
    set_unless_empty(node, "words", join(number.words, ", "));
    set_unless_empty(node, "least", number.least ? std::to_string(*number.least) : "");
    set_unless_empty(node, "most", number.most ? std::to_string(*number.most) : "");
    return node;
}

class NumberCarrier {
public:
    NumberCarrier(const Campaign& campaign, const Position& position)
        : theatre_(*campaign.theatre), map_(campaign.map()), position_(position), settings_(campaign.rules.on_day(1)) {}

    void into_rules(xml::Node& root) const {
        for (const house::Number& number : house::rules_in(settings_).numbers) {
            if (number.level != Level::campaign || value_of(number, {}) == number.start) {
                continue;
            }
            xml::Node* listed = find_by(root.children, &xml::Node::name, "rules");
            std::vector<xml::Node>& rules = (listed != nullptr ? *listed : root.add("rules")).children;
            const auto own = std::ranges::find_if(rules, [&](const xml::Node& child) {
                return child.name == "number" && house::key_of(attribute_of(child, "name")) == number.key;
            });
            (own != rules.end() ? *own : rules.emplace_back(number_node(number)))
                .set("start", typed_value(number, value_of(number, {})));
        }
    }

    void into_forces(xml::Node& node) const {
        if (node.name == "side") {
            set_unless_empty(node, "numbers", typed_numbers({.side = SideKey{key_of(node)}}));
        } else if (is_piece(node)) {
            set_unless_empty(node, "numbers", typed_numbers({.piece = PieceKey{key_of(node)}}));
        }
        for (xml::Node& child : node.children) {
            into_forces(child);
        }
    }

    void into_map(xml::Node& map) const {
        std::set<Place> places(theatre_.holdable.begin(), theatre_.holdable.end());
        for (const auto& [place, numbers] : position_.house.numbers.places) {
            places.insert(place);
        }
        std::erase_if(map.children, [](const xml::Node& child) { return child.name == "place"; });
        for (xml::Node& child : map.children) {
            if (const Town* town = child.name == "town" ? map_.town_named(attribute_of(child, "name")) : nullptr) {
                describe(child, places.erase(town->at) > 0 ? standing_of_place(town->at) : Standing{});
            }
        }
        std::map<Standing, std::vector<std::string>> alike;
        for (const Place place : places) {
            alike[standing_of_place(place)].push_back(map_.reference(place));
        }
        alike.erase(Standing{});
        for (const auto& [standing, references] : alike) {
            describe(map.add("place").set("at", join(references, ", ")), standing);
        }
    }

private:
    /// A place's `holder` and `numbers`.
    using Standing = std::pair<std::string, std::string>;

    static void describe(xml::Node& node, const Standing& standing) {
        set_unless_empty(node, "holder", standing.first);
        set_unless_empty(node, "numbers", standing.second);
    }

    /// A holder that not everyone knows of is among its side's `holds`.
    Standing standing_of_place(Place place) const {
        const std::string numbers = typed_numbers({.place = place});
        if (!theatre_.can_be_held(place)) { // To open it would show everyone where a secret number has moved.
            return {numbers.empty() ? "" : "never", numbers};
        }
        if (is_held_openly(place, theatre_, position_)) {
            return {theatre_.side(position_.holdings.at(place)).name, numbers};
        }
        return {numbers.empty() && !is_objective(theatre_, place) ? "none" : "", numbers};
    }

    int value_of(const house::Number& number, const Owner& owner) const {
        return number.stored(number.value_in(position_.house.numbers, owner));
    }

    /// "will 90, gold 20", without those that are at their start.
    std::string typed_numbers(const Owner& owner) const {
        std::vector<std::string> items;
        for (const house::Number& number : house::rules_in(settings_).numbers) {
            if (number.level == owner.level() && value_of(number, owner) != number.start) {
                items.push_back(number.key + ' ' + typed_value(number, value_of(number, owner)));
            }
        }
        return join(items, ", ");
    }

    const Theatre& theatre_;
    const Map& map_;
    const Position& position_;
    Settings settings_;
};

} // namespace

bool is_held_openly(Place place, const Theatre& theatre, const Position& position) {
    const SideKey* holder = find_in(position.holdings, place);
    const SideKey* believed = find_in(position.common_knowledge.holdings, place);
    return holder != nullptr && believed != nullptr && *believed == *holder && !is_objective(theatre, place);
}

void add_newly_listed(Position& position, const Campaign& campaign) {
    add_listed_numbers(campaign.numbers, position.house.numbers);
    for (const auto& [place, side] : campaign.holdings) {
        if (campaign.theatre->can_be_held(place) && !is_out(position, side) &&
            position.holdings.emplace(place, side).second && campaign.publicly_held.contains(place)) {
            position.common_knowledge.holdings[place] = side;
        }
    }
}

void pool_carried_numbers(Position& position, const Settings& settings, const Piece& piece, const Piece& into) {
    NumberBook& book = position.house.numbers;
    for (const house::Number& number : house::rules_in(settings).numbers) {
        if (number.level == Level::formation) {
            const long brought = number.value_in(book, {.piece = piece.key});
            const long there = number.value_in(book, {.piece = into.key});
            formula::Mishaps none;
            const house::Fraction shift = house::Fraction((brought - there) * piece.strength())
                                              .over(long{piece.strength()} + into.strength(), none);
            book.formations[into.key].values[number.key] =
                number.stored(there + (number.is_shared_out ? brought : shift.round()));
        }
    }
}

std::vector<std::string> carry_over_numbers(xml::Node& root, const Campaign& campaign, const Position& position) {
    const NumberCarrier carrier(campaign, position);
    std::vector<std::string> notes;
    carrier.into_rules(root);
    for (xml::Node& part : root.children) {
        if (part.name == "side") {
            carrier.into_forces(part);
        } else if (part.name == "map") {
            carrier.into_map(part);
        }
    }
    for (const Side& side : campaign.theatre->sides) {
        if (const SideFate* fate = find_in(position.house.fates, side.key)) {
            notes.push_back(
                fmt::format("The {} side {} by a house rule. It begins the new phase with the same numbers, so "
                            "change them, or the rule may apply again at once.",
                            side.name, fate->wins ? "won" : "was put out"));
        }
    }
    if (std::ranges::any_of(position.house.drawn, [](const auto& deck) { return !deck.second.empty(); })) {
        notes.emplace_back("Every card is put back in its deck.");
    }
    return notes;
}

} // namespace vedette
