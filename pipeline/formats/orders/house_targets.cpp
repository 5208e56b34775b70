#include "pipeline/formats/orders/house_targets.hpp"

#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

using house::OwnOrder;
using house::Takes;

constexpr int largest_amount = 999'999'999;
constexpr Phrases repetitions =
    "daily|nightly|every day|each day|every night|each night|every turn|each turn|until further|till further";

std::optional<int> amount_in(Tokens words) {
    std::string figures;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& text = words[index].text;
        if (index % 2 == 1 ? text != "," : index > 0 && text.size() != 3) {
            return std::nullopt;
        }
        figures += index % 2 == 0 ? text : "";
    }
    if (words.size() % 2 == 0 || (words.size() > 1 && words.front().text.size() > 3)) {
        return std::nullopt;
    }
    const std::optional<int> amount = figures.front() > '9' ? number_in(figures) : parse_int(figures);
    return amount <= largest_amount ? amount : std::nullopt;
}

/// "500 men", "100 gold"
int read_amount(const HouseMatch& match, Cursor& cursor, const Scene& scene) {
    const std::optional<int> amount = amount_in(match.amount);
    if (!amount) {
        ask_for_target(*match.order, scene.view().map());
    }
    const house::Number* number =
        cursor.done() ? nullptr : house::rules_in(scene.view().settings).number(cursor.rest().front().text);
    if (!cursor.take("men|points|point") && number != nullptr && number->known_to != house::KnownTo::umpire) {
        cursor.skip();
    }
    return *amount;
}

/// Of his own side's formations and those that he knows of, the one whose name takes the most words.
PieceKey read_formation(const OwnOrder& order, Cursor& cursor, const Scene& scene) {
    cursor.take_all(before_a_target);
    std::multimap<std::size_t, const Identity*> by_words_left;
    const auto look = [&](const auto& take) {
        try {
            Cursor name = cursor;
            if (const Identity* found = take(name)) {
                by_words_left.emplace(name.rest().size(), found);
            }
        } catch (const Unclear&) {
            return; // The name may be on another roll.
        }
    };
    look([&](Cursor& name) { return scene.take_friend(name); });
    if (const auto& side = scene.view().audience.side) {
        for (const Relation relation : {Relation::war, Relation::peace, Relation::alliance}) {
            look([&](Cursor& name) { return scene.take_foreigner(name, *side, relation); });
        }
    }
    if (by_words_left.empty()) {
        ask_for_target(order, scene.view().map());
    }
    const auto [words_left, found] = *by_words_left.begin();
    if (by_words_left.count(words_left) > 1) {
        throw Unclear{fmt::format(R"(more than one side has a formation of that name. Say whose, as in "{} {}".)",
                                  scene.view().theatre->side(found->side).name, found->name),
                      Unclear::Kind::hedge};
    }
    cursor.skip(cursor.rest().size() - words_left);
    return found->key;
}

} // namespace

void ask_for_target(const OwnOrder& order, const Map& map) {
    const std::string question =
        order.takes == Takes::place    ? fmt::format("where? Name a town or a {}.", map.geometry->noun())
        : order.takes == Takes::amount ? "how much? Give a whole number, in figures."
                                       : "whom? Name a formation of your side, or one that has been seen.";
    throw Unclear{order.name + ' ' + question, Unclear::Kind::hedge};
}

HouseMatch take_house_words(Cursor& cursor, Draft& draft, const Scene& scene) {
    const Token& token = cursor.rest().front();
    cursor.skip();
    const HouseMatch match = scene.house_words().match(token.inner).value();
    if (match.is_misspelt || !token.meanings.front().is_sure) {
        draft.doubt_that(fmt::format(R"(does "{}" mean the order "{}"?)", token.typed, match.order->name));
    }
    if (cursor.finds(repetitions)) {
        draft.notes.push_back(fmt::format(R"("{}" is carried out once. Give it again for each night that you want it.)",
                                          match.order->name));
    }
    return match;
}

std::optional<Place> take_site(Cursor& cursor, bool is_wanted, Draft& draft, const Scene& scene) {
    Cursor place = cursor;
    if (!cursor.sees_any({Sense::later, Sense::past})) {
        place.take_all(is_wanted ? before_a_target : "at|in|:");
    }
    const bool is_pointed_to = is_wanted || !place.since(cursor).empty();
    if (!scene.places().sees_place(place) && !(is_pointed_to && scene.places().sees_name(place))) {
        return std::nullopt;
    }
    cursor = place;
    try {
        return scene.places().expect(cursor, "where?", draft.notes).place;
    } catch (const Unclear& unclear) {
        throw Unclear{unclear.cause, Unclear::Kind::hedge};
    }
}

HouseOrder read_target(const HouseMatch& match, Cursor& cursor, const Scene& scene) {
    HouseOrder order{.name = match.order->name};
    if (match.order->takes == Takes::amount) {
        order.amount = read_amount(match, cursor, scene);
    } else if (match.order->takes == Takes::formation) {
        order.formation = read_formation(*match.order, cursor, scene);
    }
    return order;
}

} // namespace vedette::orders
