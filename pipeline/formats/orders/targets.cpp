#include "pipeline/formats/orders/targets.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

std::string_view standing_in_words(Relation relation) {
    return relation == Relation::alliance ? "an ally" : "neutral";
}

bool take_name_of(const Sighting& seen, Cursor& cursor) {
    const std::vector<Token> tokens = tokenise(seen.name);
    Cursor name(tokens);
    Cursor ahead = cursor;
    name.take("a|an|the");
    ahead.take("a|an|the");
    const Cursor start = ahead;
    ahead.skip(name.rest().size());
    const bool is_it = !name.done() && squashed(ahead.since(start)) == squashed(name.rest());
    cursor = is_it ? ahead : cursor;
    return is_it;
}

/// How many tokens the name of an enemy takes, or 0.
std::size_t size_of_enemy_name(Cursor cursor, const SideKey& side, const Scene& scene) {
    const Cursor start = cursor;
    return scene.take_foreigner(cursor, side, Relation::war) != nullptr ? cursor.since(start).size() : 0;
}

} // namespace

std::optional<Place> take_nameless_force(Cursor& cursor, Draft& draft, const Scene& scene) {
    const View& view = scene.view();
    std::vector<Place> places;
    Cursor end = cursor;
    for (const Sighting& seen : view.sightings) {
        if (Cursor name = cursor;
            seen.nameless && view.at_war(seen.side, draft.subject.pieces.front()->side) && take_name_of(seen, name)) {
            insert_sorted(places, seen.at);
            end = name.rest().size() < end.rest().size() ? name : end;
        }
    }
    if (places.empty()) {
        return std::nullopt;
    }
    cursor = end;
    if (cursor.phrase_size() < 2 && cursor.take("at|in|on")) {
        return scene.places().expect(cursor, "attack what?", draft.notes).place;
    }
    if (places.size() > 1) {
        std::vector<std::string> names;
        std::ranges::transform(places, std::back_inserter(names),
                               [&](Place place) { return view.map().full_name(place); });
        throw Unclear{fmt::format("that could be the force at {}. Name the place.", list_of(names, "or"))};
    }
    return places.front();
}

void refuse_to_attack_a_friend(Cursor cursor, const SideKey& side, const Scene& scene) {
    const View& view = scene.view();
    if (view.relations.treaties.empty()) {
        return;
    }
    const std::size_t as_enemy = size_of_enemy_name(cursor, side, scene);
    for (const Relation relation : {Relation::alliance, Relation::peace}) {
        Cursor name = cursor;
        if (const Identity* other = scene.take_foreigner(name, side, relation);
            other != nullptr && name.since(cursor).size() > as_enemy) {
            throw Unclear{fmt::format("{} is {}, and cannot be attacked.", other->name, standing_in_words(relation))};
        }
    }
    for (const Side& other : view.theatre->sides) {
        const std::string nation = squashed(other.name);
        const std::string word = cursor.done() ? "" : cursor.rest().front().text;
        if (as_enemy == 0 && other.key != side && !view.at_war(other.key, side) &&
            (word == nation || word == nation + "s")) {
            throw Unclear{fmt::format("the {} side is {}, and cannot be attacked.", other.name,
                                      standing_in_words(view.relations.between(other.key, side)))};
        }
    }
}

void refuse_to_order_a_foreigner(Cursor cursor, const Scene& scene) {
    const View& view = scene.view();
    if (view.relations.treaties.empty() || !view.audience.side || sees_verb(cursor) ||
        scene.sees_formation_in_play(cursor) || cursor.sees_any({Sense::sender, Sense::senders_force})) {
        return;
    }
    for (const Relation relation : {Relation::alliance, Relation::peace}) {
        Cursor name = cursor;
        const Identity* other = scene.take_foreigner(name, *view.audience.side, relation);
        name.take_all(":|-|will|shall|must|should|is to|are to");
        if (other != nullptr && (sees_verb(name) || name.sees(Sense::to))) {
            throw Unclear{fmt::format("{} is {}, and not yours to order. You can write to its commander.", other->name,
                                      standing_in_words(relation))};
        }
    }
}

std::string note_on_attacking(Place place, const SideKey& side, const View& view) {
    std::vector<const Identity*> there;
    const auto note = [&](const auto& each) {
        if (each.at == place && each.side != side) {
            there.push_back(&each);
        }
    };
    if (!view.relations.treaties.empty()) {
        std::ranges::for_each(view.pieces, note);
        std::ranges::for_each(view.sightings, note);
    }
    if (const SideKey* holder = find_in(view.holdings, place);
        there.empty() && holder != nullptr && *holder != side && !view.at_war(*holder, side)) {
        return fmt::format("{} is held by the {} side, which is {}, and will not be attacked.",
                           view.map().full_name(place), view.theatre->side(*holder).name,
                           standing_in_words(view.relations.between(*holder, side)));
    }
    if (there.empty() ||
        std::ranges::any_of(there, [&](const Identity* each) { return view.at_war(each->side, side); })) {
        return "";
    }
    return fmt::format("{}, at {}, is {}, and will not be attacked.", capitalised(there.front()->name),
                       view.map().full_name(place),
                       standing_in_words(view.relations.between(there.front()->side, side)));
}

} // namespace vedette::orders
