#include "pipeline/formats/orders/sentence.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/hedges.hpp"
#include "pipeline/formats/orders/verbs.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

constexpr Phrases first_person = "i|ill|im|we|i myself|myself|i want to|i would like to|id like to|i intend to";

/// "Move 4 corps to E5" and "Attack H5 with 4 corps" become "4 corps move to E5" and "4 corps attack H5".
std::vector<Token> with_subject_first(Tokens tokens, const Scene& scene) {
    Cursor verb(tokens);
    scene.skip_lead_in(verb);
    verb.take_all("i will|i|ill|we will|we");
    Cursor name = verb;
    Cursor verb_end = verb;
    if (scene.sees_subject(verb)) {
        return {tokens.begin(), tokens.end()};
    }
    if (name.take("move|march|advance|send|withdraw|halt|stop|hold|rest|resupply")) {
        verb_end = name;
        name.take_all("the|my");
    }
    if (!scene.sees_subject(name) && verb.sees("attack|assault|hold|defend|occupy")) {
        for (verb_end = verb; !verb_end.done() && !verb_end.sees("with|using");) {
            verb_end.skip();
        }
        name = verb_end;
        name.take_all("with|using|the|my");
    }
    Cursor rest = name;
    if (!scene.take_subject(rest)) {
        return {tokens.begin(), tokens.end()};
    }
    std::vector<Token> turned;
    for (const Tokens part : {rest.since(name), verb_end.since(verb), rest.rest()}) {
        turned.insert(turned.end(), part.begin(), part.end());
    }
    return turned;
}

class SentenceReader {
public:
    SentenceReader(const Draft* open, const Piece* implied, const Scene& scene)
        : open_(open), implied_(implied), scene_(&scene) {}

    void read(Tokens tokens) {
        const std::vector<Token> turned = with_subject_first(tokens, *scene_);
        Cursor cursor(turned);
        begin(cursor);
        while (!cursor.done()) {
            step(cursor);
        }
    }

    Sentence sentence;

private:
    void begin(Cursor& cursor) {
        Cursor name = cursor;
        scene_->skip_lead_in(name);
        if (const auto subject = scene_->take_subject(name)) {
            cursor = name;
            name.take_all(words::auxiliaries);
            const bool goes_on = open_ != nullptr && open_->subject.pieces == subject->pieces && name.sees("then");
            start(goes_on ? *open_ : Draft{*subject}, goes_on);
        } else if (name.take(first_person)) {
            cursor = name;
            const bool goes_on = open_ != nullptr && open_->subject.pieces == std::vector{implied_};
            start(goes_on ? *open_ : Draft{{{sender_himself(cursor)}}}, goes_on);
        } else if (cursor.sees("no change|no changes|no new orders|orders stand|same orders") &&
                   (open_ == nullptr || open_->clauses > 0)) {
            start(Draft{{those_he_hears_from(), true}}, false);
        } else if (open_ != nullptr) {
            start(*open_, true);
        } else if (implied_ != nullptr) {
            start(Draft{{{implied_}}}, false);
        } else {
            throw Unclear{whose_order(name)};
        }
    }

    void step(Cursor& cursor) {
        Cursor after_to = cursor;
        if ((after_to.take("to") && sees_verb(after_to)) ||
            (after_to.take("but") && after_to.sees("accept|avoid|decline|refuse"))) {
            cursor = after_to;
        } else if (cursor.take("then|thence|from there|after that|afterwards|next")) {
            draft().then = true;
        } else if (cursor.take(words::times)) {
            draft().dated = true;
        } else if (take_next_subject(cursor) || take_padding(cursor) || take_clause(cursor, draft(), *scene_) ||
                   take_place(cursor)) {
            return;
        } else if (!take_misspelt_clause(cursor, draft(), *scene_)) {
            throw Unclear{fmt::format("\"{}\" is not understood. An order says move, attack, hold, halt or follow, as "
                                      "in \"{} hold\".",
                                      cursor.rest().front().typed, draft().subject.pieces.front()->name)};
        }
    }

    /// "... and 5 corps hold"
    bool take_next_subject(Cursor& cursor) {
        Cursor name = cursor;
        if (draft().clauses == 0 || (!name.take(",|and|while|whilst|-|/") && !sees_name_and_verb(name))) {
            return false;
        }
        scene_->skip_lead_in(name);
        Cursor moved = name;
        const bool verb_first = moved.take("move|send|march") && scene_->sees_subject(moved);
        name = verb_first ? moved : name;
        const auto subject = scene_->take_subject(name);
        if (subject) {
            const bool attacked = draft().order.verb == Verb::attack;
            Cursor after = name;
            after.take_all(",|.|!|too|also|as well");
            if (after.done() || (attacked && !verb_first && name.sees("at|in"))) {
                throw Unclear{fmt::format("what is {} to do? Give it an order of its own.", subject->pieces[0]->name)};
            }
            start(Draft{*subject}, sentence.continues);
            cursor = name;
        }
        return subject.has_value();
    }

    bool sees_name_and_verb(Cursor cursor) const { return scene_->take_name(cursor) && sees_verb(cursor); }

    static bool take_padding(Cursor& cursor) {
        return !sees_verb(cursor) && (cursor.take(words::padding) || cursor.take(words::auxiliaries));
    }

    bool take_place(Cursor& cursor) {
        Cursor place = cursor;
        const bool located = place.take("at|in|currently at|currently in") && draft().verbs == 0;
        if (!scene_->places().sees_place(located ? place : cursor)) {
            return false;
        }
        cursor = located ? place : cursor;
        read_bare_place(cursor, draft(), *scene_);
        draft().then = false;
        return true;
    }

    /// "I" is a player's only piece, or his headquarters if it is to ride.
    const Piece* sender_himself(const Cursor& cursor) const {
        if (implied_ != nullptr) {
            return implied_;
        }
        std::vector<const Piece*> pieces = scene_->at_his_command();
        std::erase_if(pieces, [](const Piece* piece) { return !piece->is_headquarters(); });
        if (pieces.size() != 1 || !cursor.finds("ride|accompany|stay with|remain with|travel with|go with")) {
            throw Unclear{whose_order(Cursor({}))};
        }
        return pieces.front();
    }

    std::vector<const Piece*> those_he_hears_from() const {
        std::vector<const Piece*> pieces = scene_->at_his_command();
        std::erase_if(pieces, [&](const Piece* piece) { return scene_->view().piece(piece->key) == nullptr; });
        if (pieces.empty()) {
            throw Unclear{whose_order(Cursor({}))};
        }
        return pieces;
    }

    std::string whose_order(const Cursor& start) const {
        Cursor end = start;
        while (!end.done() && end.rest().front().is_word && !sees_keyword(end)) {
            end.skip();
        }
        if (const Tokens name = end.since(start); !name.empty() && name.size() <= 4 && !end.done()) {
            return scene_->no_such_formation(typed_text(name));
        }
        const std::vector<const Piece*> pieces = scene_->at_his_command();
        return pieces.empty() ? "you have no formation to order."
                              : fmt::format("which formation is this for? Begin with its name, as in \"{} hold\".",
                                            pieces.front()->name);
    }

    void start(Draft first, bool continues) {
        sentence.drafts.push_back(std::move(first));
        sentence.continues = continues;
    }

    Draft& draft() { return sentence.drafts.back(); }

    const Draft* open_;
    const Piece* implied_;
    const Scene* scene_;
};

} // namespace

Sentence read_sentence(Tokens tokens, const Draft* open, const Piece* implied, const Scene& scene) {
    SentenceReader reader(open, implied, scene);
    try {
        reader.read(tokens);
    } catch (const Unclear& unclear) {
        Sentence& sentence = reader.sentence;
        Draft faulty = sentence.drafts.empty() ? Draft{} : sentence.drafts.front();
        for (std::size_t index = 1; index < sentence.drafts.size(); ++index) {
            std::ranges::copy(sentence.drafts[index].subject.pieces, std::back_inserter(faulty.subject.pieces));
        }
        const std::string hedge = hedge_in(tokens);
        if (faulty.fault.empty()) {
            faulty.fault = hedge.empty() ? unclear.cause : hedge;
        }
        sentence.drafts = {faulty};
        sentence.readable = false;
    }
    return reader.sentence;
}

} // namespace vedette::orders
