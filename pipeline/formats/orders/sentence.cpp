#include "pipeline/formats/orders/sentence.hpp"

#include "pipeline/formats/orders/asides.hpp"
#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/sentence_checks.hpp"
#include "pipeline/formats/orders/sentence_reader.hpp"
#include "pipeline/formats/orders/words.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette::orders {
namespace {

bool is_adverb(const Token& token) {
    return token.meanings.empty() && token.text.size() > 5 && token.text.ends_with("ly");
}

} // namespace

Sentence SentenceReader::read(const Background& background) {
    std::string earlier_doubt;

    try {
        const Addressee addressee = take_addressee(cursor_, background, scene_);
        sentence_ = {addressee.continues ? *background.open : Draft{addressee.subject}, addressee.continues, true,
                     addressee.is_named};
        earlier_doubt = std::exchange(draft().doubt, addressee.doubt);
        is_formation_named_ = addressee.is_named && (mentions_in(cursor_.since(Cursor(tokens_)), scene_).formation ||
                                                     number_in(tokens_.front().text));
        follows_order_ = background.follows_order;
        follows_march_ = follows_order_ && background.open != nullptr && background.open->order.verb == Verb::move;
        is_one_of_many_ = background.implied == nullptr && background.open != nullptr && background.open->clauses > 0;
        note_day();
        const int folded_before = draft().folded_clauses;
        while (!cursor_.done()) {
            step();
        }
        make_sense_of_a_bare_place();
        check_folded_clauses(tokens_, draft().folded_clauses - folded_before, draft().order);
        doubt_the_subject(tokens_, background, sentence_);
    } catch (const Unclear& unclear) {
        const std::string hedge = unclear.kind == Unclear::Kind::hedge ? "" : hedge_in_sentence();
        draft().fault = !draft().fault.empty() ? draft().fault : (hedge.empty() ? unclear.cause : hedge);
        sentence_.is_plain = false;
    }
    if (!draft().fault.empty() || draft().wants_place() || !has_clause_) {
        guess_from_what_is_named(background);
    }
    sentence_.is_plain = sentence_.is_plain && draft().doubt.empty();
    draft().doubt = earlier_doubt.empty() ? draft().doubt : earlier_doubt;
    return std::move(sentence_);
}

std::string SentenceReader::hedge_in_sentence() const {
    Mentions has = mentions_in(tokens_, scene_);
    has.senses.erase(Sense::part);
    return has.hedge();
}

void SentenceReader::note_day() {
    const bool says_today = Cursor(tokens_).finds(Sense::today);
    const bool says_tomorrow = Cursor(tokens_).finds(Sense::tomorrow);
    if (says_today && says_tomorrow) {
        throw Unclear{"this looks like orders for more than one day. Give one day's order at a time.",
                      Unclear::Kind::hedge};
    }
    if (says_today || says_tomorrow) {
        draft().dated = says_today ? Sense::today : Sense::tomorrow;
    }
}

Reached SentenceReader::reached() const {
    const Draft& now = sentence_.draft;
    if (!has_clause_) {
        return Reached::no_verb;
    }
    if (now.wants_place() || (now.verbs == 0 && (now.has_route || now.from))) {
        return Reached::verb;
    }
    return now.order.goal || now.order.target || now.order.enter ? Reached::place : Reached::standing;
}

void SentenceReader::step() {
    if (take_joint() || take_clause_if_it_fits() || take_harmless() || take_place()) {
        return;
    }
    if (reached() == Reached::no_verb && take_misspelt_clause(cursor_, draft(), scene_)) {
        note_clause(Joint::name);
        return;
    }
    const Tokens before = cursor_.since(Cursor(tokens_));
    Aside aside = take_aside(cursor_, reached(), joint_, scene_);
    aside.is_passive = !before.empty() && is_one_of(before.back().text, "be|is|are|am|and");
    const Mentions whole = mentions_in(tokens_, scene_);
    aside.has_subject = sentence_.is_named;
    aside.names_a_thing = !before.empty() &&
                          (before.back().is_possessive() || is_one_of(before.back().text, words::determiners)) &&
                          aside.words.front().meanings.empty() && !Cursor(aside.words).finds(words::whole_force) &&
                          !Cursor(aside.words).finds(Sense::title);
    aside.follows_attack = draft().order.verb == Verb::attack;
    aside.is_for_the_sender = !is_formation_named_ && draft().subject.pieces.front()->is_headquarters();
    aside.is_of_the_war = whole.is_of_the_war();
    const std::string doubt = doubt_in(aside, scene_);
    if (aside.reached == Reached::no_verb && aside.runs_on && !sentence_.is_named && seems_of_another(aside)) {
        seems_to_be_news_ = true;
        throw Unclear{"this seems to be news, and not an order.", Unclear::Kind::hedge};
    }
    // "Ney move to Brook" is not for whoever had the order before.
    if (is_one_of_many_ && before.empty() && aside.precedes_verb && aside.words.size() == 1 &&
        aside.words.front().meanings.empty() && aside.words.front().is_capitalised()) {
        draft() = {};
        sentence_.continues = false;
        throw Unclear{scene_.no_such_formation(typed_text(aside.words)), Unclear::Kind::hedge};
    }
    if (!doubt.empty()) {
        draft().doubt_that(doubt);
    }
    has_aside_ = has_aside_ || !doubt.empty();
    is_verb_unknown_ = aside.reached == Reached::no_verb && doubt.empty();
    joint_ = Joint::none;
}

/// "Blücher is marching on Brook"
bool SentenceReader::seems_of_another(const Aside& aside) const {
    const Mentions has = mentions_in(aside.words, scene_);
    const bool is_inflected = sees_verb(cursor_) && (cursor_.rest().front().text.ends_with("ing") ||
                                                     cursor_.rest().front().text.ends_with('s'));
    // "The Iron Marshal" may be the sender's name for himself.
    const bool is_a_style = has.has(Sense::title) && (Cursor(tokens_).sees("the") || Cursor(aside.words).finds("of"));
    return has.has(Sense::enemy) ||
           (has.unknown_words > 0 && !is_a_style && (is_inflected || has.has(Sense::auxiliary)));
}

bool SentenceReader::take_joint() {
    if (cursor_.phrase_size() > 1 && !cursor_.sees("after that")) {
        return false;
    }
    Cursor verb = cursor_;
    const bool is_infinitive = verb.take("to") && sees_clause(verb) && !scene_.places().sees_place(verb) &&
                               (!verb.sees(Sense::purpose) || reached() < Reached::standing || draft().as_before);
    if (is_infinitive) {
        for_a_purpose_ = reached() == Reached::place;
        cursor_ = verb;
    } else if (cursor_.take(words::then)) {
        draft().then = true;
        joint_ = Joint::turn;
    } else if (cursor_.take("but")) {
        joint_ = Joint::turn;
        has_but_ = has_clause_ || sentence_.continues;
    } else if (cursor_.take(words::pauses)) {
        joint_ = joint_ == Joint::turn && (draft().then || has_but_) ? joint_ : Joint::pause;
    } else {
        return false;
    }
    return true;
}

void SentenceReader::note_clause(Joint joint) {
    sentence_.opens_as_order = sentence_.opens_as_order || !has_aside_;
    has_clause_ = true;
    joint_ = joint;
}

bool SentenceReader::take_clause_if_it_fits() {
    const bool is_whole = reached() >= Reached::standing;
    const bool has_other_sense = cursor_.sees(Sense::manner) || (is_whole && cursor_.sees(Sense::purpose));
    if (!sees_clause(cursor_) || (has_other_sense && is_whole && !is_sure_clause())) {
        return false;
    }
    if (!has_clause_ && sees_verb(cursor_) && is_only_spoken_of()) {
        seems_to_be_news_ = true;
        throw Unclear{"this speaks of a march or an attack, and does not say to make it.", Unclear::Kind::hedge};
    }
    const Cursor start = cursor_;
    const Draft before = draft();
    try {
        take_clause(cursor_, draft(), scene_);
    } catch (const Unclear& unclear) {
        cursor_ = start;
        draft() = before;
        if (unclear.kind != Unclear::Kind::hedge && (has_other_sense || unclear.kind == Unclear::Kind::other_sense)) {
            return false;
        }
        sentence_.opens_as_order = sentence_.opens_as_order || !has_aside_;
        keep_what_came_before(unclear);
        return true;
    }
    weigh_clause(before, start);
    const bool ends_in_name = draft().order.goal != before.order.goal || draft().order.via != before.order.via ||
                              draft().order.target != before.order.target;
    // Anything may matter after "do not move".
    note_clause(start.sees(Sense::negation) ? Joint::turn : (ends_in_name ? Joint::name : Joint::none));
    return true;
}

/// Whether the verb that comes next is a noun, and nothing says to do it: "We expect an attack", "under attack".
bool SentenceReader::is_only_spoken_of() const {
    const Tokens before = cursor_.since(Cursor(tokens_));
    if (before.size() < 2 || cursor_.phrase_size() > 1 ||
        !cursor_.sees("attack|assault|march|advance|move|retreat|charge")) {
        return false;
    }
    const Token& governor = before[before.size() - 2];
    return is_one_of(before.back().text, "under|against") ||
           (is_one_of(before.back().text, words::determiners) && governor.is_word &&
            !is_one_of(governor.text, words::doing));
}

bool SentenceReader::is_sure_clause() const {
    return std::ranges::all_of(cursor_.rest().front().meanings, &Meaning::is_sure) && !cursor_.sees(Sense::support);
}

/// What comes after "but", or says what a march is for, may not be meant for today.
void SentenceReader::weigh_clause(const Draft& before, const Cursor& start) {
    const Order& order = draft().order;
    const bool is_changed = order.goal != before.order.goal || order.target != before.order.target;
    if ((for_a_purpose_ && is_changed) ||
        (has_but_ && before.verbs > 0 && (is_changed || order.verb != before.order.verb))) {
        draft().doubt_that(fmt::format("is \"{}\" to be done today?", typed_text(cursor_.since(start))));
    }
    for_a_purpose_ = false;
}

/// An order that was whole is still the likely one, unless the rest of the sentence gives it a rival or a doubt.
void SentenceReader::keep_what_came_before(const Unclear& unclear) {
    const Mentions rest = mentions_in(cursor_.rest(), scene_);
    if (reached() < Reached::standing || unclear.kind == Unclear::Kind::hedge || !hedge_in_sentence().empty() ||
        (!rest.places.empty() && !draft().then)) {
        throw unclear;
    }
    draft().doubt_that(unclear.cause);
    cursor_.skip(cursor_.rest().size());
}

bool SentenceReader::take_harmless() {
    if (scene_.take_own_name(cursor_, draft().subject)) {
        return true;
    }
    if (Cursor place = cursor_;
        scene_.places().take_exact(place) && place.since(cursor_).size() >= cursor_.phrase_size()) {
        return false;
    }
    const bool is_early = reached() < Reached::standing;
    const bool may_join = is_early || joint_ == Joint::pause || joint_ == Joint::turn;
    // After a pause, "he" is the formation only if that was named, or has its order already.
    const bool has_subject = may_join && !Cursor(tokens_).finds(Sense::enemy) &&
                             (joint_ != Joint::pause || is_formation_named_ || has_clause_ || !sentence_.is_named);
    if (is_adverb(cursor_.rest().front()) ||
        cursor_.sees_any({Sense::manner, Sense::today, Sense::tomorrow, Sense::request}) ||
        (may_join && cursor_.sees(Sense::auxiliary)) || (has_subject && cursor_.sees(Sense::pronoun)) ||
        (is_early && cursor_.sees_any({Sense::compass, Sense::title}) && !sees_preposition_and_place())) {
        // "Move on Brook" and "for Brook" have their places still to come.
        if (is_early && sees_preposition_and_place()) {
            return false;
        }
        if (cursor_.sees("where|so") || cursor_.sees(Sense::greeting)) {
            joint_ = Joint::pause;
        } else if (joint_ == Joint::name && !cursor_.sees("the|a|an|on|off|out|up|down|over|back")) {
            joint_ = Joint::none;
        }
        has_resolve_ = has_resolve_ || (cursor_.sees(Sense::auxiliary) && !cursor_.sees("be|do|does|can|would") &&
                                        (cursor_.phrase_size() > 1 || cursor_.sees("will|shall|should|must|gonna")));
        cursor_.skip_phrase();
        return true;
    }
    return false;
}

Sentence read_sentence(Tokens tokens, const Background& background, const Scene& scene) {
    return SentenceReader(tokens, scene).read(background);
}

} // namespace vedette::orders
