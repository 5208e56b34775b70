// The part of Drafting that decides what a sentence is when it is no plain order: a doubt, talk, or a problem.

#include "pipeline/formats/orders/drafting.hpp"
#include "pipeline/formats/orders/hedges.hpp"
#include "pipeline/support/lists.hpp"

#include <utility>

namespace vedette::orders {
namespace {

/// Whether doubtful words give an order of their own, of which a guess at the whole order before them would say
/// nothing.
bool is_an_order_apart(const Draft& after, const Draft& before, const Mentions& has) {
    if (!before.fault.empty() || before.verbs == 0 || before.wants_place()) {
        return false;
    }
    if (!after.fault.empty()) {
        return has.verb && before.labelled_day;
    }
    const bool adds_nothing = after.order == before.order && after.folded_clauses == before.folded_clauses;
    return (has.verb || has.has(Sense::to)) && (!has.places.empty() || has.formation) &&
           (adds_nothing || !before.doubt.empty());
}

/// Whether the draft only detaches units, and the later words say nothing of units or of a change of mind.
bool leaves_detaching_alone(const Draft& draft, Tokens words, const Mentions& has) {
    return draft.clauses == std::ssize(draft.detachments) &&
           !has.has_any({Sense::part, Sense::detachment, Sense::negation, Sense::second_thought, Sense::backward}) &&
           !Cursor(words).finds("all|whole|entire|together|everything|everyone|keep|keeps|keeping|with|instead");
}

} // namespace

void Drafting::add_doubtful(Sentence sentence, Tokens tokens, int line) {
    const Mentions has = mentions_in(tokens, scene_);
    const Sway sway = sway_of(tokens, scene_);
    const bool heads_its_own = sway != Sway::nothing &&
                               (tokens.back().text == ":" || tokens.back().text == "," || !adjoining_) &&
                               !Cursor(tokens).sees(Sense::afterthought);
    // A signature may stand between an order and its postscript.
    const auto last_order = std::ranges::find_if(drafts_.rbegin(), drafts_.rend(), has_order);
    if (last_order != drafts_.rend() && !awaits_order() && !heads_its_own &&
        !has_order(drafts_.at(open_.value_or(0))) && drafts_.at(open_.value_or(0)).fault.empty() &&
        qualifies_order_before(tokens, !follows_order_, scene_)) {
        open_ = static_cast<std::size_t>(drafts_.rend() - last_order) - 1;
        qualify_last(tokens);
        return;
    }
    const bool follows_an_order = open_ && has_order(drafts_.at(*open_));
    const bool is_for_another = follows_an_order && sentence.is_named && has.formation && sentence.draft.clauses > 0 &&
                                sentence.draft.subject.pieces != drafts_.at(*open_).subject.pieces;
    if (follows_an_order && !heads_its_own && !is_for_another &&
        qualifies_order_before(tokens, !follows_order_, scene_)) {
        qualify_last(tokens);
    } else if (!awaits_order() && is_chat(tokens, sentence, scene_)) {
        reading_.passed_over.push_back({line, typed_text(tokens)});
        follows_order_ = follows_order_ && !follows_an_order;
    } else if (heads_its_own && !has.verb && !has.formation) {
        follows_order_ = false; // Its words go with the orders that it heads.
    } else if (!sentence.opens_as_order && is_news(tokens, scene_, follows_an_order) && !awaits_order() &&
               (sentence.draft.clauses == 0 || !sentence.draft.fault.empty() || sentence.continues)) {
        add_talk(tokens, line);
    } else if (is_remark_on_a_formation(tokens, scene_) && !awaits_order()) {
        add_talk(tokens, line);
        // It is the one that "him" will most likely mean.
        if (contains(scene_.at_his_command(), has.pieces.front()) && implied_ == nullptr) {
            spoken_of_ = Draft{{{has.pieces.front()}}};
        }
    } else {
        keep_in_doubt(std::move(sentence), tokens, line);
    }
    if (sway != Sway::nothing) {
        const std::string hedge = has.hedge();
        caveat_ = {typed_text(tokens),
                   hedge.empty() ? "this may not be meant as an order for this day, so it is for the umpire to read."
                                 : hedge,
                   sway == Sway::paragraph};
        if (heads_its_own && !has.verb && !has.formation && has.is_of_the_war()) {
            drafts_.push_back({.line = line, .words = caveat_->words, .fault = caveat_->cause});
            drafts_.back().is_heading = true;
        }
    }
}

void Drafting::keep_in_doubt(Sentence sentence, Tokens tokens, int line) {
    const Mentions has = mentions_in(tokens, scene_);
    const bool follows_an_order = open_ && has_order(drafts_.at(*open_));
    if (sentence.continues && follows_an_order && is_an_order_apart(sentence.draft, drafts_.at(*open_), has)) {
        keep_apart(tokens, line, has);
        return;
    }
    if (sentence.continues && follows_an_order && !drafts_.at(*open_).wants_place() &&
        drafts_.at(*open_).doubt.empty() && !(adjoining_ && sentence.opens_as_order)) {
        const Draft heading{drafts_.at(*open_).subject};
        sentence = read_sentence(tokens, {&heading, implied_, follows_order_}, scene_);
        sentence.draft.doubt_that(
            "this follows another order for the same formation, so it is for the umpire to read.");
        sentence.continues = false;
    }
    if (follows_an_order && !sentence.continues && (has.verb || !has.places.empty()) && !has.has(Sense::later) &&
        sentence.draft.subject.pieces == drafts_.at(*open_).subject.pieces &&
        !leaves_detaching_alone(drafts_.at(*open_), tokens, has) &&
        (sentence.draft.order != drafts_.at(*open_).order || !sentence.draft.fault.empty())) {
        drafts_.at(*open_).doubt_that(may_be_taken_back);
    }
    if (has.has(Sense::ditto) && !has.verb && has.places.empty() && has.hedge().empty()) {
        copy_last(sentence);
    }
    keep(std::move(sentence), tokens, line);
}

/// It has no guess, so that it stays a problem when the guess at the order before it is accepted.
void Drafting::keep_apart(Tokens tokens, int line, const Mentions& has) {
    Draft& before = drafts_.at(open_.value());
    const Draft heading{before.subject};
    const Draft alone = read_sentence(tokens, {&heading, implied_, follows_order_}, scene_).draft;
    const std::string& cause = alone.fault.empty() ? alone.doubt : alone.fault;
    const bool is_for_others = has.has(Sense::part) || has.unknown_names > 0;
    if (!is_for_others && !before.labelled_day) {
        before.doubt_that(may_be_taken_back);
    }
    // With no subject, it is not answered by a later order for the formation, which may well be about something else.
    keep(
        {{.fault = cause.empty() ? "this follows another order for the same formation, so it is for the umpire to read."
                                 : cause}},
        tokens, line);
}

void Drafting::add_talk(Tokens tokens, int line) {
    drafts_.push_back({.line = line,
                       .words = typed_text(tokens),
                       .fault = "this speaks of the campaign, and is not an order that can be read."});
    drafts_.back().is_likely_talk = true;
    // "You have Lannes, have you not?"
    const Mentions has = mentions_in(tokens, scene_);
    follows_letter_ =
        follows_letter_ || (Cursor(tokens).finds("you|your|u") &&
                            std::ranges::any_of(has.pieces, [&](const Piece* piece) { return piece != implied_; }));
    follows_order_ = false;
}

/// "Same for 5 Corps"
void Drafting::copy_last(Sentence& sentence) const {
    const Draft* last = open_ ? &drafts_.at(*open_) : nullptr;
    if (last != nullptr && last->fault.empty() && sentence.draft.fault.empty() && !sentence.continues) {
        sentence.draft.order = {.verb = last->order.verb,
                                .goal = last->order.goal,
                                .target = last->order.target,
                                .house = last->order.house};
        sentence.draft.verbs = last->verbs;
        sentence.draft.clauses = last->verbs;
        sentence.draft.doubt = "is it to have the same order as the one before?";
    }
}

} // namespace vedette::orders
