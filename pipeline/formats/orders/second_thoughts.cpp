// The part of Drafting that deals with words which qualify, correct or take back what came before them.

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/drafting.hpp"
#include "pipeline/formats/orders/hedges.hpp"

#include <utility>

namespace vedette::orders {
namespace {

/// A place, and nothing said of it.
bool is_a_place_alone(Tokens words, const Scene& scene) {
    Cursor rest(words);
    if (!scene.places().take_exact(rest)) {
        return false;
    }
    const Mentions has = mentions_in(rest.rest(), scene);
    return !has.is_of_the_war() && !has.verb && !rest.sees_any({Sense::auxiliary, Sense::pronoun});
}

} // namespace

/// False if the words may be about the orders too.
bool Drafting::take_doubt_of_requisitions(Tokens words, bool follows_one) {
    const Mentions has = mentions_in(words, scene_);
    const bool is_about_all = is_about_every_order(words);
    if (has.formation || !has.places.empty() || has.verb || (!is_about_all && !follows_one)) {
        return false;
    }
    for (std::size_t count = is_about_all ? requisitions_.size() : 1; count > 0; --count) {
        reading_.problems.push_back(
            {requisitions_.back().line, requisitions_.back().words + " " + typed_text(words), may_be_taken_back});
        requisitions_.pop_back();
        reading_.requisitions.pop_back();
    }
    return !is_about_all;
}

bool Drafting::take_second_thought(Tokens part, int line) {
    const std::optional<Correction> correction = correction_in(part, scene_);
    const Sway sway = sway_of(part, scene_);
    const bool was_requisition = std::exchange(follows_requisition_, false);
    if (!requisitions_.empty() && sway == Sway::nothing &&
        (correction || qualifies_order_before(part, false, scene_)) &&
        take_doubt_of_requisitions(part, was_requisition)) {
        return true;
    }
    // A place by itself, straight after an order that has one, is most likely put in its stead.
    if (follows_order_ && open_ && drafts_.at(*open_).order.goal && !drafts_.at(*open_).then &&
        is_a_place_alone(part, scene_)) {
        correct(drafts_.at(*open_), {part, part}, scene_);
        return true;
    }
    if (sway == Sway::all) {
        // "These were yesterday's orders" may be said of those before it, too.
        if ((correction && Cursor(part).finds("that|above")) ||
            (Cursor(part).finds("this|these") && !Cursor(part).finds("following|follows|below|hereunder|:"))) {
            doubt_all_but(nullptr, part);
        }
        return false;
    }
    if (!correction) {
        return false;
    }
    add_correction(*correction, line);
    return true;
}

/// What is to be done if something else happens leaves the order itself a likely one.
void Drafting::qualify_last(Tokens tokens) {
    const Mentions has = mentions_in(tokens, scene_);
    if (is_about_every_order(tokens) && !has.formation && has.places.empty()) {
        doubt_all_but(&drafts_.at(open_.value()), tokens);
    }
    Draft& last = drafts_.at(open_.value());
    const std::string cause =
        has.hedge().empty() ? "this qualifies the order, so it is for the umpire to read." : has.hedge();
    last.words += " " + typed_text(tokens);
    const bool is_contingency =
        Cursor(tokens).sees("if|should|in case|in the event") && has.verb && !has.has(Sense::negation);
    if (is_contingency || !has.has_any({Sense::condition, Sense::choice, Sense::musing, Sense::later, Sense::negation,
                                        Sense::backward})) {
        last.doubt_that(cause);
        last.left_out.push_back(typed_text(tokens));
    } else if (last.fault.empty()) {
        last.fault = cause;
    }
}

void Drafting::doubt_all_but(const Draft* spared, Tokens words) {
    for (Draft& draft : drafts_) {
        if (&draft != spared && has_order(draft) && draft.doubt.empty() && draft.fault.empty()) {
            draft.words += " " + typed_text(words);
            draft.doubt = may_be_taken_back;
        }
    }
}

void Drafting::add_correction(const Correction& correction, int line) {
    const std::vector<Draft*> corrected = drafts_corrected(correction, drafts_, scene_);
    const Sentence instead =
        read_sentence(correction.instead, {nullptr, corrected.empty() ? implied_ : nullptr}, scene_);
    const std::vector<const Piece*>& named = instead.draft.subject.pieces;
    const bool is_whole = instead.is_plain && instead.draft.clauses > 0 && !instead.draft.wants_place();
    const bool replaces = corrected.empty() || (corrected.size() == 1 && corrected.front()->subject.pieces == named);
    if (is_whole && replaces && !correction.withdraws) {
        keep(instead, correction.words, line);
        return;
    }
    if (is_whole && !replaces &&
        mentions_in(correction.instead, scene_)
            .formation) { // "Sorry, 5 Corps to Brook" may or may not be in place of the order before it.
        for (Draft* draft : corrected) {
            if (correction.withdraws) {
                correct(*draft, {correction.words, {}, true}, scene_);
            } else {
                draft->words += " " + typed_text(correction.words);
                draft->doubt_that(may_be_taken_back);
            }
        }
        keep(instead, correction.instead, line);
        return;
    }
    if (corrected.empty()) { // It must be about an earlier mail.
        Draft draft{is_whole ? instead.draft.subject : Subject{}, line};
        if (draft.subject.pieces.empty() && implied_ != nullptr && !correction.instead.empty()) {
            draft.subject.pieces = {implied_};
            const auto last = std::ranges::find_if(
                earlier_, [&](const Instruction& each) { return each.is_rival_of({.piece = implied_->key}); });
            draft.order = last != earlier_.end() ? last->order : Order{};
        }
        correct(draft, correction, scene_);
        drafts_.push_back(std::move(draft));
        open_ = drafts_.back().subject.pieces.empty() ? std::nullopt : std::optional(drafts_.size() - 1);
    }
    // "Scrap that", in a paragraph of its own, may be said of all.
    if (const Mentions has = mentions_in(correction.words, scene_);
        corrected.size() == 1 && !adjoining_ && correction.withdraws && !has.is_of_the_war() && !has.verb) {
        doubt_all_but(corrected.front(), correction.words);
    }
    for (Draft* draft : corrected) {
        correct(*draft, correction, scene_);
        open_ = static_cast<std::size_t>(draft - drafts_.data());
    }
    adjoining_ = follows_order_ = true;
}

} // namespace vedette::orders
