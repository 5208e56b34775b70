#include "pipeline/formats/orders/parts.hpp"

#include "pipeline/formats/orders/addressee.hpp"
#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/hedges.hpp"
#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/words.hpp"

namespace vedette::orders {
namespace {

/// No order comes near this, and a longer sentence is not searched for one.
constexpr std::size_t longest_sentence = 400;
constexpr std::size_t longest_preamble = 30;
constexpr Phrases between_orders = ",|and|while|whilst|-|/|but|then|(";

/// Whether words before an order are only talk, or a label such as "Right wing:".
bool is_preamble(Tokens words, bool is_subject_named, const Scene& scene) {
    const Mentions has = mentions_in(words, scene);
    const bool is_label = words.back().text == ":";
    const bool is_army = is_label && Cursor(words).finds("army") && has.pieces.size() > 1;
    if ((has.formation && !is_army) || !has.places.empty() ||
        (Cursor(words).finds("do not|dont|never") && !Cursor(words).sees(Sense::greeting)) ||
        has.has_any({Sense::enemy, Sense::condition, Sense::choice, Sense::withdrawal, Sense::correction})) {
        return false;
    }
    const bool is_chat = has.has_any({Sense::greeting, Sense::everyday}) && !has.is_of_the_war();
    if (is_chat && !is_label && !has.has(Sense::later)) {
        return true;
    }
    Cursor start(words);
    scene.skip_lead_in(start);
    // "On hearing the guns," says when the order is to be obeyed.
    const bool is_participle =
        words.front().text.ends_with("ing") &&
        !Cursor(words).sees("hearing|seeing|finding|learning|receiving|following|sighting|meeting|waiting|awaiting");
    const bool is_flourish = is_subject_named && (start.sees("with|in|as|for|being|having") || is_participle) &&
                             has.hedge().empty() && !has.is_of_the_war();
    const bool is_circumstance = !is_label && !is_chat && !is_flourish &&
                                 (start.sees_any({Sense::link, Sense::auxiliary}) || Cursor(words).sees("on|upon") ||
                                  words.front().text.ends_with("ing"));
    if (is_circumstance) {
        return false;
    }
    const bool is_an_order =
        has.verb && (has.is_of_the_war() || sees_verb(start) || sees_order_with_subject(start, scene));
    // One or two words before a colon are a heading, which may well govern the order.
    const bool is_heading = is_label && has.unknown_words <= 1 && !is_chat;
    if (is_an_order || has.has_any({Sense::musing, Sense::later}) ||
        (is_heading && (!has.hedge().empty() || has.past_tense)) || (has.is_of_the_war() && !has.hedge().empty())) {
        return false;
    }
    // Before "move to Brook", a few unknown words may be the name of whoever is to move.
    return is_chat ||
           (has.unknown_words > 0 &&
            (is_subject_named || (words.size() > 4 && has.unknown_names <= 1 && !is_label && !has.has(Sense::part))));
}

bool names_a_side(Tokens words, const Scene& scene) {
    const std::string letters = squashed(words);
    return std::ranges::any_of(scene.view().theatre->sides, [&](const Side& side) {
        return letters.find(squashed(side.name)) != std::string::npos;
    });
}

class Cutter {
public:
    Cutter(Tokens sentence, const Scene& scene) : start_(sentence), cursor_(sentence), scene_(scene) {}

    std::vector<Tokens> cut() {
        while (!cursor_.done() && !cursor_.sees(Sense::order_of_march)) {
            Cursor next = cursor_;
            next.take_all(between_orders);
            const Tokens before = cursor_.since(start_);
            if (has_order_ && !next.done() && !before.empty() &&
                ((before.back().text != "to" && opens_with_second_thought(next.rest(), scene_)) ||
                 begins_next_order(next))) {
                parts_.push_back(cursor_.since(start_));
                start_ = cursor_ = next;
                has_order_ = has_place_ = is_named_ = may_end_ = false;
            }
            step();
        }
        parts_.push_back(start_.rest());
        return parts_;
    }

private:
    bool begins_next_order(Cursor next) const {
        const Tokens joint = next.since(cursor_);
        if (joint.empty() &&
            (!may_end_ || next.sees("to") || (sees_verb(next) && next.rest().front().text.ends_with('s')))) {
            return false;
        }
        // "The Emperor desires that the Fourth and Fifth Corps march"
        if (const Tokens part = cursor_.since(start_);
            !has_place_ && number_in(part.back().text) && !mentions_in(part, scene_).verb) {
            return false;
        }
        if (!is_named_ && !has_place_ && next.sees("so")) { // It is the reason for the order that follows.
            return false;
        }
        scene_.skip_lead_in(next);
        Cursor after_name = next;
        const auto pieces = scene_.take_proper_name(after_name);
        const bool is_set_apart = !joint.empty() && is_one_of(joint.front().text, ",|while|whilst") && pieces &&
                                  !pieces->empty() && !after_name.done() && after_name.rest().front().is_word &&
                                  !after_name.sees("at|in|and") && !after_name.rest().front().text.ends_with("ing");
        // "I want Lannes at C1 and Soult at D3"
        const bool is_placed = !joint.empty() && has_place_ && pieces && !pieces->empty() &&
                               scene_.view().audience.side && after_name.take("at|in") &&
                               scene_.places().sees_place(after_name);
        if (!is_set_apart && !is_placed && !sees_order_with_subject(next, scene_)) {
            return false;
        }
        // A doubt that comes first may hang over all that follows.
        Cursor first = start_;
        scene_.skip_lead_in(first);
        const Mentions so_far = mentions_in(cursor_.since(start_), scene_);
        return !so_far.has_any({Sense::condition, Sense::negation, Sense::choice, Sense::musing, Sense::later,
                                Sense::past, Sense::enemy}) ||
               (!joint.empty() && joint.front().text == "," && sees_order_with_subject(first, scene_)) ||
               (!joint.empty() && joint.front().typed == ";");
    }

    void step() {
        may_end_ = false;
        if (scene_.places().take_exact(cursor_)) {
            has_order_ = has_order_ || (is_named_ && !cursor_.sees(")"));
            has_place_ = may_end_ = has_order_;
        } else if (!is_named_ && !has_place_ && scene_.take_name(cursor_)) {
            is_named_ = true;
        } else if (!scene_.take_proper_name(cursor_)) {
            const bool is_word = cursor_.rest().front().is_word && cursor_.phrase_size() == 0 && !cursor_.sees("and");
            has_order_ = has_order_ || sees_clause(cursor_) || (is_named_ && is_word);
            is_named_ = is_named_ || cursor_.sees(Sense::chief);
            may_end_ = is_named_ && cursor_.sees_any({Sense::hold, Sense::halt, Sense::rest, Sense::in_place});
            cursor_.skip_phrase();
        }
    }

    Cursor start_;
    Cursor cursor_;
    const Scene& scene_;
    std::vector<Tokens> parts_;
    // These are of the part so far.
    bool has_order_ = false;
    bool has_place_ = false;
    bool is_named_ = false;
    /// The last word could be the last of an order, so that another may follow it with no pause.
    bool may_end_ = false;
};

} // namespace

std::size_t sentence_size(Tokens tokens, const Scene& scene) {
    Cursor cursor(tokens);
    while (!cursor.done() && !cursor.sees(deployment_heading) &&
           cursor.since(Cursor(tokens)).size() < longest_sentence) {
        if (cursor.take(".|!|?")) {
            cursor.take_all(".|!|?|)");
            break;
        }
        const bool may_have_stop =
            Cursor(cursor.rest().first(std::min<std::size_t>(5, cursor.rest().size()))).finds(".");
        if (!may_have_stop || !(cursor.take("h . q .|h . q|p . s .|p . s") || scene.places().take_exact(cursor) ||
                                scene.take_name(cursor))) {
            cursor.skip(cursor.sees_any({Sense::manner, Sense::later, Sense::past}) ? cursor.phrase_size() : 1);
        }
    }
    return tokens.size() - cursor.rest().size();
}

std::size_t preamble_size(Tokens sentence, const Scene& scene) {
    for (Cursor cursor(sentence); !cursor.done() && cursor.since(Cursor(sentence)).size() < longest_preamble;) {
        if (scene.take_name(cursor)) { // It may be a list, with pauses in it.
            continue;
        }
        cursor.skip();
        const std::size_t size = cursor.since(Cursor(sentence)).size();
        if (size < 2 || !is_one_of(sentence[size - 1].text, ",|:|-|but|and|so") ||
            (number_in(sentence[size - 2].text) && sentence[size - 2].text != "one")) {
            continue;
        }
        Cursor rest(sentence.subspan(size));
        scene.skip_lead_in(rest);
        if (rest.sees(Sense::side_order) && names_a_side(sentence.first(size), scene)) {
            return 0;
        }
        const bool is_named = sees_order_with_subject(rest, scene) ||
                              ((scene.sees_subject(rest) || rest.sees_any({Sense::sender, Sense::senders_force})) &&
                               !sentence[size - 1].is_word);
        const bool has_verb = sees_verb(rest) || sees_misspelt_verb(rest);
        const Mentions has =
            is_named || (has_verb && !sentence[size - 1].is_word) ? mentions_in(rest.rest(), scene) : Mentions{};
        // What follows a preamble must be an order, or else it is all one remark.
        if ((has.is_of_the_war() && (has.verb || !has.places.empty())) ||
            has.has_any({Sense::hold, Sense::halt, Sense::rest})) {
            const Tokens words = sentence.first(size);
            return !opens_with_second_thought(words, scene) && is_preamble(words, is_named, scene) ? size : 0;
        }
    }
    return 0;
}

std::vector<Tokens> parts_of(Tokens sentence, const Scene& scene) {
    return Cutter(sentence, scene).cut();
}

bool opens_with_second_thought(Tokens tokens, const Scene& scene) {
    Cursor cursor(tokens);
    cursor.take_all("(|-|oh|ah|ps|p . s .");
    if (cursor.sees_any({Sense::withdrawal, Sense::correction})) {
        return true;
    }
    if (Cursor check = cursor; check.take("wait|hold on") && tokens.front().is_capitalised() && check.sees(".|!")) {
        return true;
    }
    const bool is_no = cursor.phrase_size() == 1 && cursor.sees("no|wait");
    if (!is_no && (!cursor.sees(Sense::second_thought) || cursor.sees("instead"))) {
        return false;
    }
    const bool cancels = cursor.sees(words::cancelling);
    const bool is_a_check = cursor.sees("hang|wait");
    const bool is_apology = cursor.sees(Sense::greeting);
    cursor.skip_phrase();
    const bool has_pause = cursor.done() || !cursor.rest().front().is_word;
    cursor.take_all(words::pauses);
    if (is_no || is_apology) {
        return (cursor.done() && is_no && has_pause && tokens.front().text == "no") ||
               scene.places().sees_place(cursor) ||
               cursor.sees_any({Sense::withdrawal, Sense::correction, Sense::second_thought}) ||
               (has_pause && (cursor.sees(Sense::to) || sees_verb(cursor)));
    }
    const Mentions has = mentions_in(cursor.rest(), scene);
    return cursor.done() || cursor.sees(Sense::second_thought) || is_a_check ||
           (cancels && !has.has(Sense::everyday)) || has_clause_that_looks_back(tokens, scene) || has.is_of_the_war() ||
           (!has.has(Sense::everyday) && (has.verb || !has.hedge().empty()));
}

} // namespace vedette::orders
