#include "pipeline/formats/orders/verbs.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/targets.hpp"
#include "pipeline/formats/orders/words.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette::orders {
namespace {

/// A list of places, the first of which is next.
std::vector<NamedPlace> take_path(Cursor& cursor, Draft& draft, const Scene& scene, Phrases separators) {
    std::vector<NamedPlace> path{scene.places().expect(cursor, "where to?", draft.notes)};
    for (Cursor next = cursor;; cursor = next) {
        const bool is_dashed = next.sees("-");
        next.take_all(separators);
        Cursor after_name = next;
        const std::optional<NamedPlace> exact = scene.places().take_exact(after_name);
        const bool with_reference = exact && after_name.sees("(");
        if (!with_reference && (scene.sees_subject(next) || sees_verb(next) || !scene.places().sees_place(next))) {
            return path;
        }
        // In "C4 - D4 - Brook" a dash does not give the same place a second name.
        const bool is_listed = is_dashed && exact && after_name.sees("-");
        const NamedPlace place = is_listed ? *exact : scene.places().expect(next, "where to?", draft.notes);
        next = is_listed ? after_name : next;
        if (place.place != path.back().place || place.by_town == path.back().by_town) { // Not "Seehausen, E5".
            path.push_back(place);
        }
    }
}

void march_along(Cursor& cursor, Draft& draft, const Scene& scene) {
    const Cursor start = cursor;
    const std::vector<NamedPlace> path = take_path(cursor, draft, scene, ",|-|to|then|and then|thence");
    if (draft.order.target) {
        throw Unclear{"this gives both a formation and a place to go to. Which is meant?"};
    }
    const bool in_turn = Cursor(cursor.since(start)).finds("to|then|thence");
    if (path.size() == 2 && !in_turn && (path[0].by_town != path[1].by_town || draft.subject.pieces.size() > 1)) {
        const Map& map = scene.view().map();
        throw Unclear{fmt::format(R"({} and {} are two places. For one after the other, write "to {} via {}".)",
                                  map.full_name(path[0].place), map.full_name(path[1].place), map.name(path[1].place),
                                  map.name(path[0].place))};
    }
    if (draft.order.goal && !draft.then && draft.order.goal != path.front().place) {
        throw Unclear{R"(this gives two places to go to. For one after the other, write "then" or "via".)"};
    }
    const Piece& piece = *draft.subject.pieces.front();
    const bool starts_here =
        path.size() > 1 && !draft.order.goal && draft.subject.pieces.size() == 1 && piece.at == path.front().place;
    for (const NamedPlace& step : std::span(path).subspan(starts_here ? 1 : 0)) {
        set_goal(draft, step.place);
    }
}

/// "Ride with 4 Corps", "stay with the Guard"
bool take_companion(Cursor& cursor, Draft& draft, const Scene& scene) {
    Cursor name = cursor;
    if (draft.order.goal || !name.take("with|along with|together with") || cursor.sees(Sense::manner) ||
        scene.take_own_name(name, draft.subject)) {
        return false;
    }
    Cursor proper = name;
    proper.take_all("the|my|general|marshal");
    if (!scene.take_proper_name(proper) && (!scene.sees_subject(proper) || proper.sees(Sense::part))) {
        return false;
    }
    cursor = name;
    read_follow(cursor, draft, scene);
    return true;
}

/// "the road", "the old high road"
bool take_road(Cursor& cursor) {
    Cursor ahead = cursor;
    for (int words = 0; words < 3 && !ahead.done() && !ahead.sees(Sense::road) && !sees_clause(ahead); ++words) {
        ahead.skip();
    }
    const bool is_road = ahead.take(Sense::road) || ahead.take(Sense::route);
    const Cursor between(ahead.since(cursor));
    if (!is_road || std::ranges::any_of(between.rest(), &Token::is_capitalised) || between.finds(Sense::negation)) {
        return false;
    }
    cursor = ahead;
    return true;
}

void stand(Verb verb, Cursor& cursor, Draft& draft, const Scene& scene) {
    if (take_companion(cursor, draft, scene)) {
        return;
    }
    // What is attacked is held anyway, once it is taken.
    const bool after_attack = draft.verbs > 0 && draft.order.verb == Verb::attack && verb == Verb::hold;
    const bool is_said_again =
        draft.verbs > 0 && (draft.order.verb == Verb::hold || draft.order.verb == Verb::halt) && !draft.order.goal;
    const bool may_move_on = draft.verbs == 0 || draft.order.verb == Verb::move || !draft.order.goal;
    if (!after_attack && !is_said_again) {
        set_verb(draft, verb);
    }
    for (bool more = true; more && !scene.places().sees_place(cursor);) {
        Cursor after = cursor;
        after.take_all("at|in|on|to|from|the|its|their|his|your|our|my|this|just|right|exactly|-|:");
        if (cursor.sees("put|where|here") && draft.order.goal) {
            draft.doubt_that("this says both to march and to stay where it is.");
        }
        more = cursor.take(Sense::in_place) || scene.take_own_name(cursor, draft.subject) ||
               cursor.take("-|:|them|him|us");
        if (!more && !scene.places().sees_place(after) &&
            (after.take(Sense::in_place) || scene.take_own_name(after, draft.subject))) {
            cursor = after;
            more = true;
        }
    }
    Cursor place = cursor;
    if (const bool is_located = place.take("at|in|on") && !cursor.sees_any({Sense::later, Sense::past});
        is_located ? scene.places().sees_name(place) : scene.places().sees_place(cursor)) {
        cursor = is_located ? place : cursor;
        const Place where = scene.places().expect(cursor, "where?", draft.notes).place;
        if (!may_move_on && draft.order.goal != where) {
            throw Unclear{"this gives two places. Which is meant?"};
        }
        set_goal(draft, where);
    }
}

bool sees_enemy_in_general(Cursor& cursor, const Scene& scene) {
    Cursor ahead = cursor;
    const bool nation = !ahead.done() && std::ranges::any_of(scene.view().theatre->sides, [&](const Side& side) {
        return terms_of(side.name) == terms_of(ahead.rest().first(1));
    });
    ahead.skip(nation ? 1 : 0);
    if (!nation && !ahead.take(Sense::enemy) && !ahead.take("them|whatever is|whoever is|anything|anyone")) {
        return false;
    }
    ahead.take("corps|forces|force|troops|position|positions");
    const bool placed = !ahead.sees(Sense::manner) && ahead.take("at|in|on|holding");
    cursor = placed || !nation ? ahead : cursor;
    return placed;
}

void take_object_of_attack(Cursor& cursor, bool named_place, Draft& draft, const Scene& scene) {
    if (!named_place) {
        refuse_to_attack_a_friend(cursor, draft.subject.pieces.front()->side, scene);
    }
    bool must = sees_enemy_in_general(cursor, scene);
    if (!must && !named_place && !scene.places().sees_reference(cursor) && !cursor.sees(Sense::ground)) {
        if (const auto enemy = scene.take_enemy(cursor, draft.subject.pieces.front()->side)) {
            draft.order.target = enemy;
            must = cursor.phrase_size() < 2 && cursor.take("at|in|on");
        }
    }
    if (Cursor name = cursor; !must && !named_place && !draft.order.target) {
        if (const auto friends = scene.take_proper_name(name);
            friends && !friends->empty() && friends->front()->side == draft.subject.pieces.front()->side) {
            throw Unclear{fmt::format("{} is on the same side.", typed_text(name.since(cursor)))};
        }
    }
    if (must || named_place || scene.places().sees_name(cursor)) {
        set_goal(draft, scene.places().expect(cursor, "attack what?", draft.notes).place);
    } else if (draft.order.target && draft.order.goal) {
        draft.order.via.push_back(*std::exchange(draft.order.goal, std::nullopt));
    }
}

Unclear march_after(const HouseOrder& order) {
    return {
        fmt::format(
            R"(a formation can {0} only at night, where its march ends. Give one order for the day, with any march before "{0}".)",
            order.name),
        Unclear::Kind::hedge};
}

} // namespace

void set_verb(Draft& draft, Verb verb) {
    const Verb before = draft.order.verb;
    if (const auto& own = draft.order.house;
        own && verb != Verb::hold && verb != Verb::halt && (verb != Verb::move || !draft.order.goal)) {
        throw march_after(*own);
    }
    if (draft.verbs > 0 && before != verb && before != Verb::move) {
        throw Unclear{
            fmt::format("this says both {} and {}. Give one order for the day.", name_of(before), name_of(verb))};
    }
    draft.order.verb = verb;
    ++draft.verbs;
}

void set_goal(Draft& draft, Place goal) {
    if (const auto& own = draft.order.house) {
        if (draft.order.goal.value_or(goal) != goal) {
            throw march_after(*own);
        }
        draft.order.verb = draft.verbs == 1 ? Verb::move : draft.order.verb;
    }
    if (draft.order.goal && draft.order.goal != goal) {
        draft.order.via.push_back(*draft.order.goal);
    }
    draft.order.goal = goal;
}

void read_move(Cursor& cursor, Draft& draft, const Scene& scene) {
    if (take_companion(cursor, draft, scene)) {
        return;
    }
    // "Attack Brook, marching by the road" says one thing.
    if (draft.verbs == 0 || !draft.order.goal || (draft.order.verb != Verb::attack && draft.order.verb != Verb::hold)) {
        set_verb(draft, Verb::move);
    }
    cursor.take_all("-|:");
    if (Cursor place = cursor; place.take("on|upon|for|at|in|until") && scene.places().sees_name(place)) {
        cursor = place;
        read_destination(cursor, draft, scene);
    } else if (!scene.sees_subject(cursor) && scene.places().sees_name(cursor) && !sees_clause(cursor)) {
        read_destination(cursor, draft, scene);
    }
}

void read_destination(Cursor& cursor, Draft& draft, const Scene& scene) {
    cursor.take_all(":|-");
    Cursor place_end = cursor;
    if (!scene.places().take_exact(place_end) && scene.sees_subject(cursor) && !draft.order.goal) {
        read_follow(cursor, draft, scene);
        return;
    }
    Cursor first = cursor;
    std::vector<std::string> notes;
    const Place place = scene.places().expect(first, "where to?", notes).place;
    if (!draft.wants_place() && (draft.order.goal != place || draft.verbs == 0)) {
        set_verb(draft, Verb::move);
    }
    march_along(cursor, draft, scene);
}

void read_objective(Cursor& cursor, Draft& draft, const Scene& scene) {
    cursor.take_all(":|-|is|will be|for today|today|to|the");
    if (sees_verb(cursor) && !scene.places().sees_place(cursor)) {
        return;
    }
    if (draft.verbs > 0 && !draft.order.goal && !draft.order.target) {
        set_goal(draft, scene.places().expect(cursor, "where to?", draft.notes).place);
    } else {
        read_destination(cursor, draft, scene);
    }
}

void read_route(Cursor& cursor, Draft& draft, const Scene& scene) {
    if (!cursor.take(":|-|is") && !scene.places().sees_place(cursor)) {
        throw Unclear{"which route?", Unclear::Kind::other_sense};
    }
    draft.has_route = true;
    if (!take_road(cursor) && scene.places().sees_name(cursor)) {
        read_waypoints(cursor, draft, scene);
    }
}

void read_attack(Cursor& cursor, Draft& draft, const Scene& scene) {
    const bool second_attack = draft.verbs > 0 && draft.order.verb == Verb::attack && !draft.wants_place();
    set_verb(draft, Verb::attack);
    while (!cursor.sees_any({Sense::later, Sense::past}) && (cursor.phrase_size() < 2 || !cursor.sees(Sense::manner)) &&
           cursor.take("-|:|of|on|upon|at|into|towards|toward|against")) {
        // None of these changes what is attacked.
    }
    const auto goal_before = draft.order.goal;
    const auto target_before = draft.order.target;
    Cursor place_end = cursor;
    const bool named_place = scene.places().take_exact(place_end).has_value();
    cursor.take(named_place ? "" : "the");
    const std::optional<Place> nameless = named_place ? std::nullopt : take_nameless_force(cursor, draft, scene);
    if (nameless) {
        set_goal(draft, *nameless);
    } else {
        take_object_of_attack(cursor, named_place, draft, scene);
    }
    if (second_attack && (draft.order.goal != goal_before || draft.order.target != target_before)) {
        throw Unclear{"this gives two attacks. Give one for the day."};
    }
}

void read_take(Cursor& cursor, Draft& draft, const Scene& scene) {
    Cursor object = cursor;
    object.take("the");
    if (!scene.places().sees_place(cursor) && (scene.take_own_name(cursor, draft.subject) || take_road(cursor))) {
        read_move(cursor, draft, scene);
    } else if (scene.places().sees_name(cursor) || object.sees_any({Sense::ground, Sense::enemy}) ||
               object.sees("it|and hold|and keep|and occupy|and secure|and defend")) {
        read_attack(cursor, draft, scene);
    } else {
        throw Unclear{"take what?", Unclear::Kind::other_sense};
    }
}

void read_hold(Cursor& cursor, Draft& draft, const Scene& scene) {
    stand(Verb::hold, cursor, draft, scene);
}

void read_halt(Cursor& cursor, Draft& draft, const Scene& scene) {
    stand(Verb::halt, cursor, draft, scene);
}

void read_follow(Cursor& cursor, Draft& draft, const Scene& scene) {
    const Identity* leader = scene.take_friend_or_ally(cursor);
    if (leader == nullptr || !scene.view().are_friends(leader->side, draft.subject.pieces.front()->side)) {
        throw Unclear{scene.view().relations.treaties.empty()
                          ? "follow whom? Name a formation of the same side."
                          : "follow whom? Name a formation of the same side, or an ally's that has been seen."};
    }
    if (draft.order.goal || draft.order.target) {
        throw Unclear{"this gives two places to go to. Give either a place, or a formation to follow."};
    }
    set_verb(draft, Verb::follow);
    draft.order.target = leader->key;
    // "Follow 4 corps to E5" says where the sender expects it to go, which may not be where it goes.
    if (cursor.sees("to") && scene.places().sees_place(Cursor(cursor.rest().subspan(1)))) {
        throw Unclear{"this gives both a formation to follow and a place to go to. Which is meant?"};
    }
}

void read_follow_or_road(Cursor& cursor, Draft& draft, const Scene& scene) {
    if (!scene.sees_subject(cursor) && take_road(cursor)) {
        read_move(cursor, draft, scene);
    } else {
        read_follow(cursor, draft, scene);
    }
}

void read_enter(Cursor& cursor, Draft& draft, const Scene& scene) {
    const Cursor start = cursor;
    cursor.take_all("the|map|board|table|on|at|in|by|via|through|from|to|onto|-|:");
    const bool onto_map = Cursor(cursor.since(start)).finds("map|board|table|on|at");
    if (!onto_map && draft.subject.pieces.front()->at) { // "Enter Magdeburg"
        if (!draft.order.goal || scene.places().sees_name(cursor)) {
            read_destination(cursor, draft, scene);
        }
    } else if (!cursor.done() && cursor.rest().front().is_word && !sees_keyword(cursor)) {
        draft.order.enter = scene.places().expect(cursor, "enter where?", draft.notes).place;
    } else if (draft.verbs == 0) {
        set_verb(draft, Verb::move);
    }
}

void read_continue(Cursor& cursor, Draft& draft, const Scene& /*scene*/) {
    cursor.take_all("its|their|his|my|our|your|the|with|as|ordered|before|planned|previous|existing|yesterday");
    draft.as_before = true;
    if (Cursor after = cursor; after.take("march|marching|moving|advance") && (after.done() || after.sees(".|!"))) {
        cursor = after;
    }
}

void read_waypoints(Cursor& cursor, Draft& draft, const Scene& scene) {
    cursor.take_all(":|-");
    if (!scene.places().sees_name(cursor)) {
        throw Unclear{"by way of where?", Unclear::Kind::other_sense};
    }
    for (const NamedPlace& step : take_path(cursor, draft, scene, ",|-|/|and|via|and then|then")) {
        draft.order.via.push_back(step.place);
    }
}

void read_start(Cursor& cursor, Draft& draft, const Scene& scene) {
    cursor.take_all(":|-");
    const Place place = scene.places().expect(cursor, "from where?", draft.notes).place;
    if (draft.subject.pieces.front()->presence == Presence::waiting && !draft.order.enter &&
        scene.view().piece(draft.subject.pieces.front()->key) != nullptr) {
        draft.order.enter = place;
    } else {
        draft.from = place;
    }
}

void read_bare_place(Cursor& cursor, Draft& draft, const Scene& scene) {
    if (draft.verbs > 0 && draft.order.verb == Verb::move && (draft.wants_place() || draft.then)) {
        march_along(cursor, draft, scene);
        return;
    }
    const Place place = scene.places().expect(cursor, "where to?", draft.notes).place;
    const bool is_standing = draft.verbs > 0 && !draft.order.goal && !draft.order.target;
    if (draft.wants_place() || is_standing) {
        set_goal(draft, place);
    } else if (draft.verbs == 0) {
        draft.from = place; // "4 corps (C5) move to E5"
    } else if (draft.order.goal != place) {
        throw Unclear{what_is_to_be_done(place, scene.view().map())};
    }
}

std::string what_is_to_be_done(Place place, const Map& map) {
    return fmt::format("what is to be done at {}? Write move, attack or hold before it.", map.full_name(place));
}

} // namespace vedette::orders
