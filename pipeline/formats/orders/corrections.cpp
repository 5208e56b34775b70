#include "pipeline/formats/orders/corrections.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/hedges.hpp"
#include "pipeline/formats/orders/parts.hpp"
#include "pipeline/formats/orders/sentence.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette::orders {
namespace {

/// The place of "Cliff", "to Cliff" or "Cliff, not Brook", if the words say no more.
std::optional<Place> only_place_in(Tokens tokens, const Scene& scene) {
    Cursor cursor(tokens);
    cursor.take(Sense::to);
    try {
        std::vector<std::string> notes;
        const Place place = scene.places().expect(cursor, "", notes).place;
        const Mentions rest = mentions_in(cursor.rest(), scene);
        return rest.verb || rest.has_any({Sense::condition, Sense::choice, Sense::musing, Sense::later})
                   ? std::nullopt
                   : std::optional(place);
    } catch (const Unclear&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<Correction> correction_in(Tokens tokens, const Scene& scene) {
    Cursor cursor(tokens);
    const Mentions has = mentions_in(tokens, scene);
    const bool opens = opens_with_second_thought(tokens, scene);
    const bool is_chat = has.has(Sense::everyday) && !has.is_of_the_war() && !has_clause_that_looks_back(tokens, scene);
    const bool says_instead =
        has.has(Sense::second_thought) && cursor.finds("instead") && (has.verb || !has.places.empty());
    if (!has.has(Sense::withdrawal) && ((is_chat && !cursor.finds("hang on|hang about|no wait|wait a")) ||
                                        (!opens && !has.has(Sense::correction) && !says_instead))) {
        return std::nullopt;
    }
    Correction correction{tokens, tokens, has.has(Sense::withdrawal)};
    for (Cursor ahead = cursor; !ahead.done();) {
        const bool is_first = opens && ahead.since(cursor).empty();
        const bool cancels = ahead.sees(Sense::withdrawal) || (is_first && ahead.sees(words::cancelling));
        if (!cancels && !ahead.sees(Sense::correction) &&
            !(is_first && (ahead.sees(Sense::second_thought) || ahead.sees("no|wait|(|-|oh|ah|ps")))) {
            ahead.skip_phrase();
            continue;
        }
        ahead.skip_phrase();
        // What "cancel" goes on to say is the order that is not wanted.
        while (cancels && !ahead.done() && !ahead.sees(",|-|.|!|and")) {
            ahead.skip();
        }
        ahead.take_all(words::pauses);
        correction.withdraws = correction.withdraws || cancels;
        correction.instead = ahead.rest();
        cursor = ahead;
    }
    return correction;
}

std::vector<Draft*> drafts_corrected(const Correction& correction, std::vector<Draft>& drafts, const Scene& scene) {
    const Tokens about = correction.withdraws
                             ? correction.words.first(correction.words.size() - correction.instead.size())
                             : correction.words;
    const Mentions has = mentions_in(about, scene);
    // Its lines may have been numbered otherwise as he wrote them.
    const bool means_all =
        correction.withdraws && ((is_about_every_order(about) && has.pieces.empty()) ||
                                 Cursor(about).finds("all|everything|above|both|line|item|para|paragraph|number"));
    std::vector<Draft*> found;
    const bool means_first = correction.withdraws && Cursor(about).finds("first");
    int best = -1;
    for (Draft& draft : drafts) {
        if ((draft.subject.pieces.empty() && draft.side_calls.empty()) || (draft.clauses == 0 && draft.doubt.empty()) ||
            draft.is_likely_talk) {
            continue;
        }
        const bool is_named =
            std::ranges::any_of(has.pieces, [&](const Piece* piece) { return contains(draft.subject.pieces, piece); });
        const bool is_described =
            (draft.order.goal && contains(has.places, *draft.order.goal)) ||
            std::ranges::any_of(draft.side_calls,
                                [&](const SideCall& call) { return contains(has.places, call.what.order.place); }) ||
            (correction.withdraws && draft.order.verb == Verb::attack && Cursor(about).finds("attack"));
        const int fit = is_named ? 2 : (is_described ? 1 : 0);
        if (means_all) {
            found.push_back(&draft);
        } else if (fit > best || (fit == best && !means_first)) {
            best = fit;
            found = {&draft};
        }
    }
    return found;
}

void correct(Draft& draft, const Correction& correction, const Scene& scene) {
    const Draft before = draft;
    draft = {before.subject, before.line,
             before.words + (before.words.empty() ? "" : " ") + typed_text(correction.words)};
    draft.day = before.day;
    draft.labelled_day = before.labelled_day;
    draft.dated = before.dated;
    draft.doubt = correction.withdraws ? cause_for(Sense::withdrawal)
                                       : "this corrects an order, so it is for the umpire to read.";
    if (before.side_calls.size() == 1 && before.side_calls.front().what.order.place) {
        if (const auto place = only_place_in(correction.instead, scene)) {
            draft.side_calls = before.side_calls;
            draft.side_calls.front().what.order.place = place;
            draft.clauses = 1;
        }
    }
    if (draft.subject.pieces.empty() || correction.instead.empty()) {
        return;
    }
    if (const auto place = only_place_in(correction.instead, scene)) {
        if (before.folded_clauses > 0) { // It may be in place of any of several.
            return;
        }
        draft.order = before.order;
        draft.order.verb = before.order.goal ? before.order.verb : Verb::move;
        draft.order.goal = place;
        draft.order.target.reset();
        draft.order.via.clear();
        draft.order.tasks.clear();
        draft.verbs = draft.clauses = 1;
        return;
    }
    // "I am mistaken, he goes to C2"
    const auto pause = std::ranges::find(correction.instead, ",", &Token::text);
    const Mentions first = mentions_in({correction.instead.begin(), pause}, scene);
    const bool has_excuse = pause != correction.instead.end() && !first.verb && first.places.empty() &&
                            !first.formation && first.hedge().empty();
    const Sentence sentence = read_sentence(
        has_excuse ? Tokens(pause + 1, correction.instead.end()) : correction.instead, {&draft, nullptr, true}, scene);
    if (sentence.draft.fault.empty() && sentence.draft.subject.pieces == draft.subject.pieces) {
        draft.order = sentence.draft.order;
        draft.verbs = sentence.draft.verbs;
        draft.clauses = sentence.draft.clauses;
        draft.folded_clauses = sentence.draft.folded_clauses;
        draft.provisos = sentence.draft.provisos;
        draft.lifts_all = sentence.draft.lifts_all;
        draft.cancelled_days = sentence.draft.cancelled_days;
        draft.detachments = sentence.draft.detachments;
    }
}

} // namespace vedette::orders
