#include "pipeline/formats/orders/hedges.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/words.hpp"

namespace vedette::orders {
namespace {

constexpr Phrases looking_back =
    "that|this|it|so|they|he|these|those|the above|the order|my order|the orders|my orders";

/// "Davout, Prince of Eckmühl", "5 Corps Commander", "Ashby, 1 May 1813"
bool is_signature_or_letterhead(Tokens tokens, const Mentions& has, const Scene& scene) {
    if (has.verb || !has.hedge().empty() || has.unknown_words > has.unknown_names ||
        has.has_any({Sense::to, Sense::auxiliary, Sense::ditto, Sense::blow, Sense::mend, Sense::leave, Sense::pick_up,
                     Sense::pool, Sense::supply_base})) {
        return false;
    }
    if (!has.places.empty()) {
        const bool ends_in_date = std::ranges::any_of(tokens, [](const Token& token) {
            return token.text[0] >= '0' && token.text[0] <= '9' && !token.meanings.empty() &&
                   token.meanings.front().size > 1;
        });
        const bool is_where_he_is = scene.his_headquarters() != nullptr &&
                                    scene.his_headquarters()->at == has.places.front() &&
                                    (has.formation || has.has(Sense::chief));
        return has.places.size() == 1 && ((ends_in_date && tokens.size() > 3) || is_where_he_is) &&
               std::ranges::all_of(has.pieces, &Piece::is_headquarters) && !Cursor(tokens).sees(Sense::objective);
    }
    if (!has.formation) {
        return has.unknown_names > 0 && !has.has(Sense::enemy) &&
               std::ranges::all_of(tokens,
                                   [](const Token& token) { return !token.is_word || token.is_capitalised(); }) &&
               !has.has_any({Sense::hold, Sense::move, Sense::attack});
    }
    const std::vector<const Piece*> his = scene.at_his_command();
    const bool is_his_own = std::ranges::all_of(
        has.pieces, [&](const Piece* piece) { return piece->is_headquarters() || his == std::vector{piece}; });
    return !has.pieces.empty() &&
           (has.has_any({Sense::title, Sense::greeting}) || (is_his_own && Cursor(tokens).finds(",|(|-")));
}

} // namespace

bool is_chat(Tokens tokens, const Sentence& sentence, const Scene& scene) {
    const Mentions has = mentions_in(tokens, scene);
    if (is_signature_or_letterhead(tokens, has, scene)) {
        return true;
    }
    // "Here's my lot for today:"
    if (tokens.back().text == ":" && (has.has(Sense::greeting) || Cursor(tokens).sees("here")) && has.places.empty() &&
        !has.formation && !has.verb) {
        return true;
    }
    Cursor start(tokens);
    scene.skip_lead_in(start);
    start.take_all("then|do not|dont|never|nobody|not");
    const bool names_a_goal = std::ranges::any_of(tokens, [&](const Token& token) {
        Cursor goal(tokens.subspan(static_cast<std::size_t>(&token - tokens.data())));
        return goal.take(Sense::to) && (scene.places().sees_reference(goal) || scene.places().sees_place(goal));
    });
    // "Must go" orders nothing, but "Stay" may.
    const bool is_standing =
        has.has_any({Sense::hold, Sense::halt, Sense::rest, Sense::carry_on, Sense::attack, Sense::follow});
    // "Go back.", "head for halbeck"
    const bool is_curt = sees_verb(start) && start.rest().size() <= 4 && !has.has(Sense::greeting);
    // "We shall linger here", whether or not the verb is known.
    const bool stays_here = start.sees_any({Sense::sender, Sense::senders_force}) &&
                            start.finds("will|shall|gonna|going to") && start.finds("here|where we are|where i am");
    const bool is_order_shaped =
        stays_here || (has.verb && (sentence.opens_as_order || sees_verb(start) || has.unknown_words <= 1) &&
                       (is_standing || has.unknown_names > 0 || has.has(Sense::ground) || is_curt));
    return !has.is_of_the_war() && !names_a_goal && (!is_order_shaped || has.has(Sense::everyday));
}

bool is_news(Tokens tokens, const Scene& scene, bool follows_an_order) {
    const Mentions has = mentions_in(tokens, scene);
    Cursor start(tokens);
    scene.skip_lead_in(start);
    if (start.sees(Sense::enemy) && !has.has(Sense::condition) && has.pieces.empty()) {
        return true;
    }
    if (has.has_any({Sense::condition, Sense::later, Sense::withdrawal}) || sees_verb(start) ||
        scene.sees_subject(start) || start.sees_any({Sense::negation, Sense::part})) {
        return false;
    }
    return (has.places.empty() && !has.formation &&
            (!has.verb || has.has_any({Sense::enemy, Sense::past, Sense::musing}) ||
             (follows_an_order && !has.has_any({Sense::sender, Sense::senders_force}) && has.unknown_names <= 1 &&
              !has.troops))) ||
           (!has.verb && !has.has_any({Sense::to, Sense::objective}) &&
            has.has_any({Sense::past, Sense::enemy, Sense::musing}));
}

bool is_remark_on_a_formation(Tokens tokens, const Scene& scene) {
    const Mentions has = mentions_in(tokens, scene);
    return !has.pieces.empty() && !has.verb && has.places.empty() && has.unknown_words >= 2 && !has.troops &&
           !has.has_any({Sense::condition, Sense::later, Sense::withdrawal, Sense::ditto, Sense::part, Sense::war}) &&
           is_one_of(tokens.back().text, ".|!|?") && !Cursor(tokens).finds("will|shall|must|should|is to|are to");
}

bool begins_an_order(Tokens tokens, const Scene& scene) {
    Cursor start(tokens);
    scene.skip_lead_in(start);
    const Mentions has = mentions_in(tokens, scene);
    return !start.sees_any({Sense::sender, Sense::senders_force}) && sees_order_with_subject(start, scene) &&
           (has.verb || (has.has(Sense::to) && !has.places.empty()));
}

bool has_clause_that_looks_back(Tokens tokens, const Scene& scene) {
    for (Cursor end(tokens); !end.done(); end.skip()) {
        const Cursor start = end;
        while (!end.done() && !end.sees(",|-|:|(|.|!")) {
            end.skip();
        }
        Cursor clause(end.since(start));
        clause.take_all("please|pls|but|so|and");
        const Mentions has = mentions_in(clause.rest(), scene);
        if (!has.has_any({Sense::everyday, Sense::greeting}) && has.unknown_words <= 1 &&
            clause.finds("that|this|it") &&
            (has.has_any({Sense::second_thought, Sense::correction, Sense::hold, Sense::halt}) ||
             clause.sees("not|dont|do not|leave"))) {
            return true;
        }
    }
    return false;
}

bool qualifies_order_before(Tokens tokens, bool follows_chat, const Scene& scene) {
    Cursor start(tokens);
    while (start.take(words::pauses) || start.take(Sense::manner)) {
        // "(And please, not before Thursday.)"
    }
    const Mentions has = mentions_in(tokens, scene);
    const bool is_afterthought = start.sees(Sense::afterthought);
    if ((has.formation && has.verb && !is_afterthought && !start.sees(Sense::negation)) ||
        begins_an_order(tokens, scene)) {
        return false;
    }
    if (has.has(Sense::everyday) && !has.is_of_the_war() && (!has.has(Sense::backward) || has.hedge().empty())) {
        return has_clause_that_looks_back(tokens, scene) || start.sees("unless|only if|but only|provided|providing");
    }
    const Senses doubts{Sense::condition, Sense::negation, Sense::choice, Sense::musing, Sense::later};
    if (!has.has_any(doubts)) {
        return has.has(Sense::backward) || (is_afterthought && (has.is_of_the_war() || has.verb));
    }
    if ((start.sees(Sense::later) && has.verb && !has.places.empty()) || start.sees(Sense::enemy)) {
        return false;
    }
    // "On balance, better not."
    const bool is_fragment = is_afterthought || start.finds("not .|not !") || tokens.back().text == "not" ||
                             start.sees("unless|only|provided|providing|otherwise|except|assuming|not|or") ||
                             (start.sees(Sense::condition) && !start.finds(","));
    const bool is_slight =
        has.unknown_words <= (start.sees_any(doubts) || start.sees(looking_back) ? 2 : (follows_chat ? 0 : 1)) &&
        tokens.size() <= 8 && !has.has(Sense::greeting) && (tokens.back().text != "?" || start.sees_any(doubts));
    const bool is_of_this_order =
        has.is_of_the_war() && (start.sees_any(doubts) || start.sees(looking_back) ||
                                (has.verb && has.has_any({Sense::condition, Sense::negation, Sense::later})));
    return is_fragment || is_slight || is_of_this_order || has.has(Sense::backward) ||
           (has.verb && (start.sees(Sense::condition) || start.sees(looking_back)));
}

bool is_about_every_order(Tokens tokens) {
    return Cursor(tokens).finds("all|everything|above|foregoing|these|those|both|neither|none|lot|whole|orders|mail|"
                                "email|message|letter|campaign|game");
}

Sway sway_of(Tokens tokens, const Scene& scene) {
    const Cursor cursor(tokens);
    const Mentions has = mentions_in(tokens, scene);
    const bool is_hedged = has.has_any({Sense::condition, Sense::negation, Sense::choice, Sense::musing, Sense::later,
                                        Sense::past, Sense::withdrawal, Sense::enemy});
    if (cursor.finds("the following|what follows|below|hereunder") && (is_hedged || has.has(Sense::second_thought))) {
        return Sway::all;
    }
    // "These were yesterday's orders."
    if (cursor.finds("this|these|here") && cursor.finds("order|orders|plan|plans|draft") && !has.verb &&
        !has.has(Sense::everyday) && has.has_any({Sense::musing, Sense::past, Sense::later})) {
        return Sway::all;
    }
    if (!is_hedged || (has.has(Sense::everyday) && !has.is_of_the_war())) {
        return Sway::nothing;
    }
    const bool is_unfinished = !is_one_of(tokens.back().text, ".|!|?|)");
    const bool is_only_a_day = has.has(Sense::later) && has.unknown_words <= 1 && !has.verb && !has.is_of_the_war();
    if (is_only_a_day && is_unfinished && !has.has(Sense::negation)) {
        return Sway::all;
    }
    // "Just thinking aloud."
    if (has.has(Sense::musing) && !has.verb && !has.is_of_the_war() && has.unknown_words == 0 && !cursor.finds("?") &&
        !has.has(Sense::greeting)) {
        return Sway::paragraph;
    }
    const bool is_half_a_sentence = is_unfinished && cursor.sees(Sense::condition) && !cursor.finds("otherwise|else") &&
                                    (tokens.back().text == "," || !cursor.finds(","));
    return tokens.back().text == ":" || is_half_a_sentence ? Sway::paragraph : Sway::nothing;
}

} // namespace vedette::orders
