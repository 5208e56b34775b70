#include "pipeline/formats/orders/readings.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/scene.hpp"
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
    if (word.here.sees(Sense::majesty) && word.scene.is_led_by_a_sovereign()) {
        word.token.meanings = {{Sense::chief, word.here.phrase_size()}};
    } else if (word.here.sees(Sense::majesty) || word.here.sees(Sense::sovereign)) {
        word.token.meanings.assign(word.next().sees(Sense::command) ? 1 : 0, {Sense::title, word.here.phrase_size()});
    }
}

void weigh_verb(const Word& word) {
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

void weigh_doubt(const Word& word) {
    Cursor next = word.next();
    if (word.here.phrase_size() == 1 && word.here.sees("without") && !sees_verb(next)) {
        drop(word.token, {Sense::negation});
    }
    // "Should 4 Corps be beaten"
    if (word.here.phrase_size() == 1 && word.here.sees("should|were") &&
        (word.before.empty() || is_one_of(word.before, ",|.|:|but|and")) && word.scene.sees_subject(next)) {
        word.token.meanings = {{Sense::condition}};
    }
    // "March until Brook"
    if (word.here.sees("until|till|after") && word.here.phrase_size() == 1 && word.scene.places().take_exact(next) &&
        (next.done() || !next.rest().front().is_word)) {
        word.token.meanings = {{Sense::to, 1, !word.here.sees("after")}};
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
    next.take_all("about|the|that|this|my|our|last");
    if (word.here.sees(Sense::second_thought) && word.here.sees(words::cancelling) &&
        (sees_verb(next) || next.sees("order|orders|plan|idea") || sees_exact_place(next, scene) ||
         scene.take_proper_name(next))) {
        word.token.meanings = {{Sense::withdrawal}};
    }
}

void mark_enemy_nations(std::span<Token> tokens, const View& view) {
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
        const Word word{tokens[index], index > 0 ? tokens[index - 1].text : "", Cursor(tokens.subspan(index)), scene};
        weigh_name(word);
        weigh_verb(word);
        weigh_doubt(word);
        weigh_correction(word);
        if (word.here.sees("would you|will you|wont you|could you|will u|would u") && !word.before.empty() &&
            (word.here.rest().size() == 2 || !word.here.rest()[2].is_word)) {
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
