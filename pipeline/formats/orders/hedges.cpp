#include "pipeline/formats/orders/hedges.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/words.hpp"

namespace vedette::orders {
namespace {

constexpr Phrases afterthoughts = "unless|otherwise|else|but|only|provided|providing|except|as long as|so long as|"
                                  "assuming|failing that|or|if not|if so|however|actually|make that|better";
constexpr Phrases talk_of_war =
    "enemy|attacked|battle|fight|cross|river|bridge|road|blocked|clear|occupied|defended|possible";

/// What a sentence has in it anywhere.
struct Mentions {
    bool verb = false;
    bool formation = false;
    bool place = false;
    bool destination = false;
};

Mentions mentions_in(Tokens tokens, const Scene& scene) {
    Mentions found;
    for (Cursor cursor(tokens); !cursor.done(); cursor.skip()) {
        Cursor place = cursor;
        const bool to = place.take("to|towards|via");
        const bool here = scene.places().sees_reference(place) || scene.places().take_exact(place);
        found.verb = found.verb || sees_verb(cursor);
        found.formation = found.formation || scene.sees_subject(cursor);
        found.place = found.place || here;
        found.destination = found.destination || (to && here) || scene.places().sees_reference(cursor);
    }
    return found;
}

/// "4 corps dance" is meant as an order. "Davout, Prince of Eckmühl" and "5 Corps commander" are signatures.
bool is_addressed_to_formation(const Cursor& start, const Scene& scene) {
    Cursor after = start;
    if (!scene.take_name(after) || start.finds(",|commander|commanding|player")) {
        return false;
    }
    const auto is_number = [](const Token& token) { return number_in(token.text).has_value(); };
    return std::ranges::any_of(after.rest(), &Token::is_word) || std::ranges::any_of(after.since(start), is_number);
}

} // namespace

bool looks_like_order(Tokens tokens, const Scene& scene) {
    Cursor start(tokens);
    scene.skip_lead_in(start);
    start.take_all("then|do not|dont|never|nobody|they|it|will|must|should|not");
    const Mentions has = mentions_in(tokens, scene);
    const bool idiom = start.sees("hold on|wait a|go easy|go on|going to|stay safe|stay well|rest assured|send me|"
                                  "rest of|following|come on|stand by");
    const bool copies_another = has.formation && Cursor(tokens).finds("same|ditto|likewise|similarly|as above|too");
    return is_addressed_to_formation(start, scene) || copies_another || (sees_verb(start) && !idiom) ||
           has.destination || (has.verb && (has.place || has.formation)) || (has.formation && has.place);
}

bool begins_an_order(Tokens tokens, const Scene& scene) {
    Cursor start(tokens);
    start.take("move|send|march");
    scene.skip_lead_in(start);
    const Mentions has = mentions_in(tokens, scene);
    return scene.sees_subject(start) && (has.verb || has.destination);
}

std::string hedge_in(Tokens tokens) {
    const Cursor cursor(tokens);
    if (cursor.finds(words::conditions)) {
        return "this is conditional, so it is for the umpire to read. An order must say one thing to do.";
    }
    if (cursor.finds(words::negations)) {
        return "this says what not to do, so it is for the umpire to read. An order must say what to do.";
    }
    if (cursor.finds(words::doubts)) {
        return "this is a question or a choice, so it is for the umpire to read. An order must say one thing to do.";
    }
    return "";
}

bool qualifies_order_before(Tokens tokens, Nearness nearness, const Scene& scene) {
    Cursor cursor(tokens);
    cursor.take_all("(|-");
    const Mentions has = mentions_in(tokens, scene);
    if (begins_an_order(tokens, scene) || (has.formation && has.verb && !cursor.sees(afterthoughts))) {
        return false;
    }
    const bool hedged = !hedge_in(tokens).empty();
    const bool of_war = has.verb || has.destination || cursor.finds(talk_of_war);
    if (cursor.sees(afterthoughts) || cursor.finds("instead")) {
        return of_war || (hedged && nearness != Nearness::later_paragraph);
    }
    const bool restricts = cursor.sees(words::conditions) || cursor.sees("do not|dont|never|not|they|it");
    const bool heads_its_own = nearness == Nearness::later_paragraph && governs_what_follows(tokens);
    return restricts && hedged && !heads_its_own && (of_war || nearness == Nearness::same_line);
}

bool takes_back_an_order(Tokens tokens) {
    return Cursor(tokens).finds(
        "cancel that|cancel this|cancel my|cancel the|cancel all|scratch that|belay that|forget that|ignore that|"
        "ignore my last|ignore my previous|ignore my earlier|ignore the above|ignore previous|disregard|countermand|"
        "on second thoughts|only joking|just kidding");
}

bool governs_what_follows(Tokens tokens) {
    const Cursor cursor(tokens);
    if (cursor.sees(words::conditions)) {
        return !is_one_of(tokens.back().text, ".|!|?") && !cursor.finds("otherwise|else");
    }
    return tokens.back().text == ":" &&
           (cursor.sees("do not|dont|never") ||
            cursor.finds(
                "if|yesterday|yesterdays|previous|were|plan|plans|later|option|alternative|alternatively|example"));
}

} // namespace vedette::orders
