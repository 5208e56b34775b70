#include "pipeline/formats/orders/asides.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/words.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

bool sees_word_and_place(Cursor cursor, Senses senses, Phrases also, const Scene& scene) {
    return (cursor.take_any(senses) || (cursor.phrase_size() <= 1 && cursor.take(also))) &&
           scene.places().sees_place(cursor);
}

bool ends_aside(const Cursor& cursor, const Aside& aside, const Scene& scene) {
    if (cursor.done() || cursor.sees(words::pauses) || cursor.sees("then|but")) {
        return true;
    }
    switch (aside.reached) {
    case Reached::no_verb:
        return sees_verb(cursor) || sees_word_and_place(cursor, {Sense::to, Sense::via}, "on|upon|for|at|in", scene);
    case Reached::verb:
        return sees_word_and_place(cursor, {Sense::to, Sense::via, Sense::from}, "on|upon|at|in|for", scene);
    case Reached::standing: return sees_word_and_place(cursor, {}, "at|in", scene);
    case Reached::place: break;
    }
    return !aside.is_purpose && sees_word_and_place(cursor, {Sense::via}, "", scene);
}

[[noreturn]] void refuse(std::string cause) {
    throw Unclear{std::move(cause), Unclear::Kind::hedge};
}

std::string not_understood(const Aside& aside) {
    const bool has_odd_verb = aside.has_subject && aside.words.front().meanings.empty();
    return fmt::format("\"{}\" is not understood. An order says move, attack, hold, halt or follow.",
                       typed_text(has_odd_verb ? aside.words.first(1) : aside.words));
}

/// "Soult will make a beeline for Brook", "We, having eaten, march"
bool leaves_the_verb_alone(const Aside& aside, const Mentions& has) {
    if (!has.hedge().empty() || has.formation || !has.places.empty() || has.has(Sense::enemy) || has.number ||
        aside.is_last || !aside.has_subject ||
        ((has.has_any({Sense::everyday, Sense::war}) || aside.names_a_thing) && aside.runs_on)) {
        return false;
    }
    if (!aside.runs_on) {
        return !aside.is_for_the_sender;
    }
    // Before "to march" they may be anything from "is eager" to "is too tired".
    if (aside.precedes_verb) {
        return has.unknown_names == 0 && (aside.words.back().text != "to" || Cursor(aside.words).finds("as to"));
    }
    return has.unknown_names == 0 && !has.has_any({Sense::purpose, Sense::ground});
}

std::string doubt_before_the_verb(const Aside& aside, const Mentions& has) {
    if (has.has_any({Sense::part, Sense::bearing}) || (aside.runs_on && has.has_any({Sense::negation, Sense::past}))) {
        refuse(has.hedge());
    }
    const bool is_past = has.past_tense && !aside.is_passive;
    if ((aside.runs_on && is_past) || (has.has(Sense::enemy) && (aside.runs_on || has.unknown_words == 0))) {
        refuse(is_past ? cause_for(Sense::past) : "this seems to be news, and not an order.");
    }
    if (aside.runs_on && has.formation) {
        throw Unclear{not_understood(aside)};
    }
    if (leaves_the_verb_alone(aside, has)) {
        return "";
    }
    return has.hedge().empty() ? not_understood(aside) : has.hedge();
}

std::string doubt_before_the_place(const Aside& aside, const Mentions& has) {
    if (has.has_any({Sense::negation, Sense::past, Sense::bearing}) ||
        (has.has(Sense::part) && !has.has(Sense::enemy))) {
        refuse(has.hedge());
    }
    if (has.formation || has.number) {
        refuse(has.number ? cause_for(Sense::bearing) : may_change_it(aside.words));
    }
    // "Move to block the road to Brook" is not to Brook.
    const bool is_for_something = Cursor(aside.words).sees(Sense::to) && !has.has(Sense::compass);
    const bool matters = !has.places.empty() || has.unknown_names > 0 ||
                         has.has_any({Sense::leaning, Sense::everyday}) || has.has(Sense::attack) ||
                         ((is_for_something || (aside.names_a_thing && has.unknown_words > 0 &&
                                                !has.has_any({Sense::road, Sense::ground, Sense::link}))) &&
                          aside.runs_on);
    return matters ? may_change_it(aside.words) : "";
}

/// Whether they are joined to the order in a way that manner and purpose are.
bool is_well_joined(const Aside& aside, const Mentions& has) {
    const Cursor start(aside.words);
    if (aside.is_purpose ||
        (has.unknown_words == 0 && aside.joint != Joint::turn && start.sees(Sense::link) && !has.verb &&
         !has.has_any({Sense::ground, Sense::road, Sense::everyday, Sense::compass}))) {
        return true;
    }
    if (aside.reached == Reached::standing && has.has_any({Sense::ground, Sense::road}) && !has.has(Sense::in_place)) {
        return false;
    }
    if (start.sees(Sense::compass) || (start.sees("via|through") && !has.has_any({Sense::road, Sense::ground}))) {
        return false;
    }
    switch (aside.joint) {
    case Joint::none:
        return aside.reached == Reached::place ||
               (aside.is_of_the_war && !aside.is_for_the_sender && !has.verb && !has.has(Sense::everyday));
    case Joint::name:
        return (!start.sees_any({Sense::road, Sense::ground}) || start.sees("town|village|city")) &&
               (!start.sees(Sense::bearing) || !start.sees("in|under|on")) &&
               (!start.sees("with|for") || !has.has(Sense::everyday));
    case Joint::pause: return true;
    case Joint::turn: break;
    }
    return false;
}

/// "..., and let no man be found wanting": it stands by itself, and says too much of its own to be about the order.
bool is_a_remark_apart(const Aside& aside, const Mentions& has) {
    const Cursor start(aside.words);
    const bool is_reason = start.sees("because|since|while|whilst|which|cos|coz|as");
    const bool is_of_home =
        has.has_any({Sense::everyday, Sense::greeting}) && !has.is_of_the_war() && !start.sees(Sense::later);
    if (aside.reached < Reached::standing || (aside.joint != Joint::pause && !is_reason) || (has.verb && has.troops) ||
        has.formation || !has.places.empty() ||
        (has.has(Sense::later) && (!is_of_home || has.verb || has.unknown_words < 2)) ||
        has.has_any(
            {Sense::condition, Sense::choice, Sense::withdrawal, Sense::backward, Sense::bearing, Sense::leaning}) ||
        start.finds("?|that|this|so")) {
        return false;
    }
    const bool speaks_of_orders = has.verb && has.has_any({Sense::war, Sense::attack, Sense::negation});
    return !speaks_of_orders &&
           (is_reason || (!has.has(Sense::part) && (has.unknown_words >= (has.has(Sense::negation) ? 3 : 2) ||
                                                    has.has_any({Sense::everyday, Sense::greeting}))));
}

std::string doubt_after_the_order(const Aside& aside, const Mentions& has) {
    // "Attacking Brook would be madness"
    if ((aside.joint == Joint::name || aside.joint == Joint::none) &&
        (Cursor(aside.words).sees_any({Sense::auxiliary, Sense::past}) ||
         (has.past_tense && aside.words.size() == 1))) {
        refuse(has.hedge().empty() ? may_change_it(aside.words) : has.hedge());
    }
    if (has.has(Sense::negation) && (aside.joint == Joint::name || aside.joint == Joint::none) && has.places.empty() &&
        !has.formation && !has.verb) {
        refuse(cause_for(Sense::negation));
    }
    if (has.has(Sense::bearing) && aside.reached == Reached::standing && (!has.places.empty() || has.formation)) {
        refuse(cause_for(Sense::bearing));
    }

    if (has.has_any({Sense::negation, Sense::past, Sense::leaning}) ||
        (has.has(Sense::part) && (!aside.is_purpose || Cursor(aside.words).sees("detach|leave|leaving")))) {
        return has.hedge();
    }
    const bool is_named = !has.places.empty() && Cursor(aside.words).sees("to|in order|so as");
    // "March to Brook and drive them out"
    const bool may_be_attack =
        aside.joint == Joint::pause && !aside.follows_attack && Cursor(aside.words).sees(Sense::attack);
    const bool matters = aside.is_purpose
                             ? (!has.places.empty() && !is_named) || may_be_attack
                             : !has.places.empty() || has.formation ||
                                   (has.verb && (has.troops || has.has_any({Sense::war, Sense::attack}))) ||
                                   (has.number && !Cursor(aside.words).finds("first|one")) ||
                                   (has.unknown_names > 0 && !has.has(Sense::greeting) && aside.joint != Joint::pause);
    return matters || !is_well_joined(aside, has) ? may_change_it(aside.words) : "";
}

} // namespace

Aside take_aside(Cursor& cursor, Reached reached, Joint joint, const Scene& scene) {
    Aside aside{.reached = reached, .joint = joint};
    Cursor verb = cursor;
    verb.take("to|in order to|so as to");
    aside.is_purpose = reached >= Reached::standing && verb.sees(Sense::purpose) &&
                       (joint != Joint::none || reached == Reached::place || !verb.since(cursor).empty());
    const Cursor start = cursor;
    do {
        if (!scene.places().take_exact(cursor) && !scene.take_proper_name(cursor)) {
            cursor.skip_phrase();
        }
    } while (!ends_aside(cursor, aside, scene));
    aside.words = cursor.since(start);
    aside.precedes_verb = sees_verb(cursor);
    aside.is_last = std::ranges::none_of(cursor.rest(), &Token::is_word);
    aside.runs_on = !cursor.done() && !cursor.sees(words::pauses) && !cursor.sees("then|but");
    return aside;
}

std::string doubt_in(const Aside& aside, const Scene& scene) {
    const Mentions has = mentions_in(aside.words, scene);
    // "Attack Brook while it is empty"
    if (aside.follows_attack && aside.reached == Reached::place &&
        Cursor(aside.words).sees("while|whilst|upon|wherever|whereupon")) {
        return may_change_it(aside.words);
    }
    if (is_a_remark_apart(aside, has)) {
        return "";
    }
    // "..., he only sulks when he is idle"
    const bool is_own_clause = aside.reached >= Reached::standing && aside.joint == Joint::pause &&
                               has.unknown_words >= 2 && !has.verb &&
                               !Cursor(aside.words).sees_any({Sense::condition, Sense::choice});
    if (is_own_clause && !has.hedge().empty() && !has.has_any({Sense::negation, Sense::withdrawal, Sense::enemy}) &&
        !Cursor(aside.words).finds("if|unless")) {
        return has.hedge();
    }
    if (has.has_any({Sense::condition, Sense::choice, Sense::musing, Sense::later, Sense::withdrawal})) {
        refuse(has.hedge());
    }
    switch (aside.reached) {
    case Reached::no_verb: return doubt_before_the_verb(aside, has);
    case Reached::verb: return doubt_before_the_place(aside, has);
    case Reached::standing:
    case Reached::place: break;
    }
    return doubt_after_the_order(aside, has);
}

} // namespace vedette::orders
