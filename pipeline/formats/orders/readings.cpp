#include "pipeline/formats/orders/readings.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/scene.hpp"
#include "pipeline/formats/orders/scouting.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/text.hpp"

namespace vedette::orders {
namespace {

void drop(Token& token, Senses senses) {
    std::erase_if(token.meanings,
                  [&](const Meaning& meaning) { return std::ranges::count(senses, meaning.sense) > 0; });
}

bool sees_exact_place(Cursor cursor, const Scene& scene) {
    return scene.places().take_exact(cursor).has_value();
}

/// A token where it stands.
struct Word {
    Token& token;
    std::string before;
    /// The last few tokens.
    Tokens earlier;
    Cursor here;
    const Scene& scene;

    /// After its phrase.
    Cursor next() const {
        Cursor after = here;
        after.skip_phrase();
        return after;
    }
};

void weigh_name(const Word& word) {
    if (word.token.meanings.empty() && !sees_exact_place(word.here, word.scene)) {
        word.token.text = word.scene.general_meant_by(word.token.text).value_or(word.token.text);
    }
    // "The Marshal", from one who is a marshal and no more.
    if (Cursor after = word.here; after.take("the marshal|the iron marshal|the old marshal") &&
                                  word.here.phrase_size() <= 1 && word.scene.view().audience.player &&
                                  word.scene.at_his_command().size() == 1 &&
                                  (sees_verb(after) || after.sees_any({Sense::auxiliary, Sense::command})) &&
                                  !after.finds(Sense::attack) && !is_one_of(word.before, "to|if|tell|that|with|of")) {
        word.token.meanings = {{Sense::sender, after.since(word.here).size()}};
    }
    if (word.here.sees(Sense::majesty) && word.scene.is_led_by_a_sovereign()) {
        word.token.meanings = {{Sense::chief, word.here.phrase_size()}};
    } else if (word.here.sees(Sense::majesty) || word.here.sees(Sense::sovereign)) {
        word.token.meanings.assign(word.next().sees(Sense::command) ? 1 : 0, {Sense::title, word.here.phrase_size()});
    }
}

/// Whether "have" or "want", and then a formation, come just before it.
bool follows_a_request(const Word& word) {
    for (Cursor verb(word.earlier); !verb.done(); verb.skip()) {
        Cursor object = verb;
        if (object.take("have|want|like|need|get") && !object.sees("we|us") &&
            (object.take(Sense::senders_force) || word.scene.take_name(object)) && object.done()) {
            return true;
        }
    }
    return false;
}

void weigh_verb(const Word& word) {
    // "We are going to Brook"
    if (const std::size_t size = word.here.phrase_size();
        size > 1 && word.here.sees(Sense::auxiliary) && word.here.rest()[size - 1].text == "to" &&
        !sees_verb(word.next()) && word.scene.places().sees_place(word.next())) {
        word.token.meanings = {{Sense::auxiliary, size - 1}};
    }
    // "Have my troops conducted to Brook"
    if (word.here.sees("moved|marched|sent|brought|conducted|led|shifted|transferred|advanced") &&
        follows_a_request(word)) {
        word.token.meanings = {{Sense::move}};
    }
    // "We're", without its apostrophe.
    if ((word.before.empty() || word.before == ".") &&
        word.here.sees("were off|were going|were heading|were moving|were marching|were staying|were holding")) {
        word.token.meanings = {{Sense::senders_force}};
    }
    if (Cursor object = word.here; word.here.phrase_size() <= 1 && object.take("merge|amalgamate|combine") &&
                                   take_those_merged(object, word.scene)) {
        word.token.meanings = {{Sense::merge}};
    }
    if (word.here.phrase_size() != 1) {
        return;
    }
    // "Quit its bivouac"
    if (is_one_of(word.before, "the|its|his|my|our|your|their") && !word.here.sees("rest|guard")) {
        drop(word.token, {Sense::hold, Sense::halt});
    }
    if (word.here.sees("following :")) {
        word.token.meanings = {{Sense::manner}};
    }
    if (is_one_of(word.before, "i|to") && word.here.sees("remain ,|remain your|remain yours|remain sir|remain sire")) {
        word.token.meanings = {{Sense::greeting}};
    }
}

/// "Scouts", "patrol" and "screen" are verbs only with a place or a formation to follow them.
void weigh_scouting(const Word& word) {
    Cursor next = word.next();
    const bool is_a_noun =
        is_one_of(word.before, words::determiners) ||
        is_one_of(word.before, "send|sends|sending|out|with|of|some|push|pushing") ||
        (word.token.text.ends_with('s') && (word.before.empty() || is_one_of(word.before, words::pauses)));
    if (word.here.sees(Sense::scout)) {
        next.take_all("ahead|forward|out|on|the road");
        next.take_all({Sense::compass});
        const bool is_verb = !is_a_noun && (next.sees(Sense::to) || word.scene.places().sees_name(next) ||
                                            next.done() || next.sees("."));
        is_verb ? drop(word.token, {Sense::part}) : drop(word.token, {Sense::scout});
    } else if (word.here.sees(Sense::screen)) {
        next.take(words::march_of);
        next.take_all("the|my");
        next.take_all({Sense::title});
        const bool is_named = word.scene.sees_subject(next) || word.scene.places().sees_name(next) ||
                              (!next.done() && next.rest().front().is_capitalised());
        const bool is_verb =
            !is_a_noun && !sees_exact_place(next, word.scene) && is_named && !word.scene.places().sees_place(next);
        drop(word.token, {is_verb ? Sense::hold : Sense::screen});
    }
}

void weigh_doubt(const Word& word) {
    Cursor next = word.next();
    if (word.here.phrase_size() == 1 && word.here.sees("without") && !sees_verb(next)) {
        drop(word.token, {Sense::negation});
    }
    if (word.before == ":" && word.here.sees("none|nil|nothing") && word.here.phrase_size() <= 1 &&
        (next.done() || next.sees("."))) {
        word.token.meanings = {{Sense::manner}};
    }
    // "Without the least delay"
    if (word.here.sees("delay") && Cursor(word.earlier).finds("without|with no|brook no")) {
        word.token.meanings = {{Sense::manner}};
    }
    // "May fortune smile on us"
    if (word.here.phrase_size() == 1 && word.here.sees("may") &&
        (word.before.empty() || is_one_of(word.before, ",|.|!|and")) && !sees_verb(next) &&
        !next.sees_any({Sense::auxiliary, Sense::sender, Sense::senders_force}) && !word.scene.sees_subject(next)) {
        word.token.meanings = {{Sense::greeting}};
    }
    // "After much thought,"
    if (word.here.sees(
            "after much|after some|after long|after careful|after due|after a lot of|after a good|after mature")) {
        word.token.meanings = {{Sense::greeting, 2}};
    }
    // "Given decent odds"
    if (word.here.sees("given|granted") && word.here.phrase_size() <= 1 && !next.sees("that|to|at|by|as|this|under") &&
        !is_one_of(word.before, "is|are|be|been|order|orders|have|has") && !next.done() &&
        next.rest().front().is_word) {
        word.token.meanings = {{Sense::condition}};
    }
    // "Sat 1st"
    if (word.here.sees("sat") && !next.done() && number_in(next.rest().front().text)) {
        word.token.meanings = {{Sense::link}};
    }
    // "No dawdling"
    if (word.here.sees("no") && word.here.phrase_size() == 1 && !next.done() && next.phrase_size() == 0 &&
        next.rest().front().text.ends_with("ing")) {
        word.token.meanings = {{Sense::link}};
    }
    // "Should 4 Corps be beaten"
    if (word.here.phrase_size() == 1 && word.here.sees("should|were") &&
        (word.before.empty() || is_one_of(word.before, ",|.|:|but|and")) && !next.done() && !sees_verb(next) &&
        !next.sees(Sense::auxiliary) && (word.here.sees("should") || word.scene.sees_subject(next))) {
        word.token.meanings = {{Sense::condition}};
    }
    // "March until Brook"
    if (word.here.sees("until|till|after") && word.here.phrase_size() == 1 && word.scene.places().take_exact(next) &&
        (next.done() || !next.rest().front().is_word || next.sees("and"))) {
        word.token.meanings = {{Sense::to, 1, !word.here.sees("after")}};
    }
}

/// Words that are harmless elsewhere, but forbid the verb that they touch: "no more attacking", "skip foraging".
void weigh_forbidding(const Word& word) {
    Cursor next = word.here;
    const bool is_no_more = word.here.phrase_size() <= 2 && next.take("no more");
    if (!is_no_more && !next.take("enough|enough of|done|done with|through with|leave off|lay off|skip|omit|forgo")) {
        return;
    }
    const bool follows_verb = !word.earlier.empty() && sees_verb(Cursor(word.earlier.last(1)));
    const bool is_a_deed = sees_verb(next) && (is_no_more || !next.rest().front().inner.empty() ||
                                               next.rest().front().text.ends_with("ing"));
    if (is_a_deed || (is_no_more && follows_verb)) {
        word.token.meanings = {{Sense::negation, next.since(word.here).size()}};
    }
}

/// Small words that change all when a place or a name comes next.
void weigh_preposition(const Word& word) {
    Cursor next = word.next();
    const std::size_t size = word.here.phrase_size();
    // "Pull out of Ashby"
    if (size > 1 && word.here.rest()[size - 1].text == "out" && next.sees("of") && word.here.sees(Sense::move)) {
        word.token.meanings = {{Sense::move, size - 1}};
    } else if (size == 1 && word.here.sees("round|around|off") && sees_exact_place(next, word.scene)) {
        word.token.meanings = {{word.here.sees("off") ? Sense::from : Sense::bearing}};
    } else if (size <= 1 && word.here.sees("bar|save|besides|excepting|excluding|minus|less") && !word.before.empty() &&
               word.scene.take_proper_name(next)) {
        word.token.meanings = {{word.before == "to" ? Sense::purpose : Sense::condition}};
    }
}

void weigh_correction(const Word& word) {
    Cursor next = word.next();
    const Scene& scene = word.scene;
    // "It should be Cliff", and not "I should be obliged".
    if (word.here.sees("should be|make it|meant|i mean|change to|amend") && word.here.phrase_size() <= 2 &&
        !next.done() && next.rest().front().is_word && !scene.places().sees_name(next) && !next.sees(Sense::to) &&
        !scene.sees_subject(next) && (!sees_verb(next) || word.here.sees(Sense::auxiliary))) {
        drop(word.token, {Sense::correction});
    }
    if (word.here.sees("para|paragraph|line|item|point|serial") && word.here.phrase_size() <= 1 && !next.done() &&
        number_in(next.rest().front().text) && !word.before.empty()) {
        word.token.meanings = {{Sense::backward, 2}};
    }
    next.take_all("about|the|that|this|my|our|last");
    if (word.here.sees(Sense::second_thought) && word.here.sees(words::cancelling) &&
        (sees_verb(next) || next.sees("order|orders|plan|idea") || sees_exact_place(next, scene) ||
         scene.take_proper_name(next))) {
        word.token.meanings = {{Sense::withdrawal}};
    }
}

void mark_enemy_nations(std::span<Token> tokens, const View& view) {
    if (view.audience.side && !view.relations.allies_of(*view.audience.side).empty()) {
        for (Token& token : tokens) {
            if (token.text == "allies") {
                drop(token, {Sense::enemy});
            }
        }
    }
    for (const Side& side : view.theatre->sides) {
        if (!view.audience.side || !view.at_war(side.key, *view.audience.side)) {
            continue;
        }
        const std::string nation = squashed(side.name);
        for (Token& token : tokens) {
            if (token.text == nation || token.text == nation + "s") {
                token.meanings = {{Sense::enemy}};
            }
        }
    }
}

} // namespace

void spell_out(std::span<Token> tokens, const Scene& scene) {
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        Token& token = tokens[index];
        const Cursor next(tokens.subspan(index + 1));
        const bool is_within = index > 0 && tokens[index - 1].is_word && !next.done();
        if (is_within && token.typed == "n" && !next.sees("of") &&
            !sees_exact_place(Cursor(tokens.subspan(index)), scene)) {
            token.text = "and";
        } else if (is_within && is_one_of(token.text, "2|too") && sees_exact_place(next, scene) &&
                   !is_one_of(term_of(tokens[index - 1]), "day|turn|no|nr") &&
                   (term_of(tokens[index - 1]) != "corps" || (index > 1 && number_in(tokens[index - 2].text)))) {
            token.text = "to";
        } else if (token.text == "4" &&
                   (next.sees("now|today|2day|me|us") ||
                    (is_within && tokens[index - 1].text.starts_with("head") && sees_exact_place(next, scene)))) {
            token.text = "for";
        } else if (is_one_of(token.text, "first|second|third") && next.sees(",") &&
                   (index == 0 || tokens[index - 1].text == ".") && !next.finds("corps|division|brigade")) {
            token.text = "firstly"; // It counts the orders, and is no formation's number.
        } else if (token.text == "were" &&
                   next.sees("they are|we are|you are|it is|he is|i am|they r|we r|u r|u are")) {
            token.text = "where";
        }
    }
}

void weigh_meanings(std::span<Token> tokens, const Scene& scene) {
    mark_enemy_nations(tokens, scene.view());
    bool is_request = false;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Word word{tokens[index], index > 0 ? tokens[index - 1].text : "",
                        tokens.first(index).last(std::min<std::size_t>(index, 5)), Cursor(tokens.subspan(index)),
                        scene};
        weigh_name(word);
        weigh_verb(word);
        weigh_scouting(word);
        weigh_doubt(word);
        weigh_forbidding(word);
        weigh_preposition(word);
        weigh_correction(word);
        if (Cursor rest = word.here; rest.take("would you|will you|wont you|could you|will u|would u|shall we") &&

                                     ((!word.before.empty() && (rest.done() || !rest.rest().front().is_word)) ||
                                      rest.sees("send|have the goodness to|be kind enough to"))) {
            word.token.meanings = {{Sense::request, 2}};
        }
        is_request = word.here.sees(Sense::request) || (is_request && !word.here.sees(".|!"));
        if (is_request && word.token.text == "?") {
            word.token.meanings = {{Sense::manner}};
            is_request = false;
        }
    }
}

} // namespace vedette::orders
