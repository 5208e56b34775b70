// The part of SentenceReader that guesses an order from what a sentence names, when its words cannot be read as one.

#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/sentence_reader.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette::orders {

/// From pause to pause.
Tokens SentenceReader::clause_with_a_place() const {
    Cursor start(tokens_);
    bool has_place = false;
    Cursor end = start;
    while (!end.done() && !(has_place && end.sees(",|and|so|-|("))) {
        has_place = scene_.places().take_exact(end) || has_place;
        if (!has_place && end.take(",|so")) {
            start = end;
        } else if (!end.sees(",|and|so|-|(") || !has_place) {
            end.skip();
        }
    }
    return end.since(start);
}

bool SentenceReader::is_free_of_doubt(Tokens words) const {
    const Mentions has = mentions_in(words, scene_);
    return has.hedge().empty() && !has.has_any({Sense::enemy, Sense::from}) && !has.past_tense && !seems_to_be_news_;
}

/// "To Davout I entrust the capture of Cliff": one formation, one place, and no doubt.
void SentenceReader::guess_from_what_is_named(const Background& background) {
    const Mentions has = mentions_in(tokens_, scene_);
    const Draft* open = background.open;
    const auto is_subject = [&](const Piece* piece) { return contains(draft().subject.pieces, piece); };
    const Subject subject{std::ranges::all_of(has.pieces, is_subject) ? draft().subject.pieces
                                                                      : std::vector{has.pieces.back()}};
    const bool is_for_one = !subject.pieces.empty() && has.formation == !has.pieces.empty() &&
                            std::ranges::all_of(has.pieces,
                                                [&](const Piece* piece) {
                                                    return contains(subject.pieces, piece) || piece->is_headquarters();
                                                }) &&
                            contains(scene_.at_his_command(), subject.pieces.front());
    const bool is_meant = has.formation || has.verb || has.has_any({Sense::objective, Sense::senders_force});
    if (!is_for_one || !is_meant || has.places.size() != 1 ||
        has.has_any({Sense::condition, Sense::later, Sense::choice, Sense::withdrawal}) ||
        has.has_any({Sense::leave, Sense::standing, Sense::detachment, Sense::scout, Sense::screen, Sense::house,
                     Sense::side_order}) ||
        Cursor(tokens_).sees(Sense::auxiliary) || Cursor(tokens_).finds("?") ||
        !is_free_of_doubt(clause_with_a_place()) || subject.pieces.front()->at == has.places.front() ||
        (sentence_.continues && (open->verbs > 0 || !open->fault.empty())) ||
        (sentence_.opens_as_order && !draft().fault.empty()) ||
        (!has.formation && open != nullptr && open->verbs > 0) ||
        (has.unknown_words == 0 && !draft().fault.empty() && !has.has(Sense::objective))) {
        return;
    }
    sentence_.continues = sentence_.continues && open->subject.pieces == subject.pieces;
    draft() = sentence_.continues ? *open : Draft{subject};
    draft().order.verb = mentions_in(clause_with_a_place(), scene_).has_any({Sense::attack, Sense::take})
                             ? Verb::attack
                             : (has.has(Sense::hold) ? Verb::hold : Verb::move);
    draft().order.goal = has.places.front();
    draft().verbs = draft().clauses = 1;
    draft().doubt = "this is not worded as an order, which names a formation and says move, attack or hold, and where.";
}

} // namespace vedette::orders
