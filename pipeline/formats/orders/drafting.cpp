#include "pipeline/formats/orders/drafting.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/finishing.hpp"
#include "pipeline/formats/orders/house_clauses.hpp"
#include "pipeline/formats/orders/parts.hpp"
#include "pipeline/formats/orders/requisitions.hpp"
#include "pipeline/formats/orders/verbs.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette::orders {
namespace {

bool says_more(const Draft& after, const Draft& before) {
    return after.clauses > before.clauses || after.order != before.order || after.from != before.from;
}

} // namespace

Drafting::Drafting(const Scene& scene, const Piece* implied, const std::vector<Instruction>& earlier, Reading& reading)
    : scene_(scene), implied_(implied), earlier_(earlier), reading_(reading) {}

void Drafting::end_paragraph() {
    adjoining_ = false;
    if (caveat_ && caveat_->ends_with_paragraph && caveat_->has_been_used) {
        caveat_.reset();
    }
}

void Drafting::begin_day(const DayHeading& heading, int line) {
    if (!heading.day && !heading.is_today) {
        return;
    }
    if (heading.is_named) {
        reading_.days.push_back(heading.day.value());
    }
    talk_of_today_.in_heading = talk_of_today_.in_heading || heading.is_today;
    day_ = heading.day;
    inline_heading_ = heading.is_inline ? std::optional(line) : std::nullopt;
    dated_.reset();
    if (heading.day) {
        caveat_.reset();
    }
}

void Drafting::label_day(std::optional<int> day) {
    labelled_day_ = day;
    if (day) {
        open_.reset();
    }
}

void Drafting::begin_memorandum(const std::vector<const Piece*>& writers) {
    if (writers.empty() || std::ranges::any_of(writers, &Piece::is_headquarters)) {
        return;
    }
    open_.reset();
    implied_ = contains(scene_.at_his_command(), writers.front()) ? writers.front() : nullptr;
}

Background Drafting::background() const {
    const Draft* last = open_ ? &drafts_.at(*open_) : nullptr;
    const bool is_for_nobody = last != nullptr && last->subject.pieces.empty();
    return {is_for_nobody ? nullptr : last, is_for_nobody && adjoining_ ? nullptr : implied_, follows_order_};
}

void Drafting::add_sentence(Tokens sentence, int line) {
    if (const std::size_t size = preamble_size(sentence, scene_); size > 0) {
        // "Sorry, my error, I stay here"
        const Mentions has = mentions_in(sentence.first(size), scene_);
        if (open_ && has_order(drafts_.at(*open_)) &&
            has.has_any({Sense::second_thought, Sense::negation, Sense::afterthought}) &&
            read_sentence(sentence.subspan(size), background(), scene_).draft.subject.pieces ==
                drafts_.at(*open_).subject.pieces) {
            correct(drafts_.at(*open_), {sentence, sentence.subspan(size)}, scene_);
            return;
        }
        reading_.passed_over.push_back({line, typed_text(sentence.first(size))});
        dated_ = Cursor(sentence.first(size)).finds(Sense::tomorrow) ? Sense::tomorrow : dated_;
        sentence = sentence.subspan(size);
    }
    const std::vector<Tokens> parts = is_requisition(sentence) ? std::vector{sentence} : parts_of(sentence, scene_);
    std::vector<std::string> hedges;
    for (const Tokens part : parts) {
        const Mentions has = parts.size() > 1 ? mentions_in(part, scene_) : Mentions{};
        hedges.push_back(has.has_any({Sense::condition, Sense::choice, Sense::musing, Sense::later}) ? has.hedge()
                                                                                                     : "");
    }
    const bool is_loosely_joined = std::ranges::count(sentence, ";", &Token::typed) + 1 >= std::ssize(parts);
    const bool is_hedged =
        !is_loosely_joined && std::ranges::any_of(hedges, [](const std::string& each) { return !each.empty(); });
    const auto dated_before = dated_;
    for (const Tokens part : parts) {
        add_part(part, line, is_hedged ? "this shares its sentence with a doubt, which may be meant for it too." : "");
        if (parts.size() > 1 && Cursor(part).sees(Sense::tomorrow)) {
            dated_ = Sense::tomorrow;
        }
    }
    dated_ = parts.size() > 1 ? dated_before : dated_;
}

/// A heading such as "Tomorrow:", or a greeting to a colleague, bears on what follows.
void Drafting::note_setting(Tokens part, const Mentions& has) {
    if (!has.verb && !has.formation && has.places.empty() && has.unknown_words == 0 && has.hedge().empty() &&
        has.has_any({Sense::today, Sense::tomorrow})) {
        dated_ = has.has(Sense::today) ? Sense::today : Sense::tomorrow;
        day_.reset();
        caveat_.reset();
    }
    if (Cursor name(part); name.take("hi|hello|hey|hiya|dear|my dear|morning|evening|good morning|good evening")) {
        name.take_all({Sense::title});
        const auto pieces = scene_.take_proper_name(name);
        follows_letter_ =
            follows_letter_ || (pieces && !pieces->empty() && !contains(scene_.at_his_command(), pieces->front()));
    }
}

void Drafting::add_part(Tokens part, int line, const std::string& doubt) {
    if (is_requisition(part)) {
        add_requisition(part, line);
        return;
    }
    if (Cursor(part).finds(Sense::side_order)) {
        add_side_order(part, line, doubt);
        return;
    }
    if (take_second_thought(part, line)) {
        return;
    }
    const Mentions has = mentions_in(part, scene_);
    talk_of_today_.anywhere =
        talk_of_today_.anywhere || (has.has(Sense::today) && !has.has_any({Sense::everyday, Sense::greeting}));
    Background before = background();
    before.follows_chat_on_its_line =
        before.open != nullptr && !reading_.passed_over.empty() && reading_.passed_over.back().line == line;
    // An order for another day adds nothing to this day's.
    const Draft heading{before.open != nullptr ? before.open->subject : Subject{}};
    const bool is_tomorrow = has.has(Sense::tomorrow) || dated_ == Sense::tomorrow;
    const bool is_new_day =
        before.open != nullptr &&
        ((before.open->clauses > 0 && before.open->day != day_) ||
         (before.open->verbs > 0 && has.verb && is_tomorrow && before.open->dated != Sense::tomorrow));
    const std::optional<Draft> spoken_of = std::exchange(spoken_of_, std::nullopt);
    before.open = spoken_of ? &*spoken_of : (is_new_day ? &heading : before.open);
    Sentence sentence = read_sentence(part, before, scene_);
    if (spoken_of && sentence.continues && !sentence.is_named) {
        sentence.draft.doubt_that(fmt::format("is this for {}?", spoken_of->subject.pieces.front()->name));
    }
    const bool says_something = says_more(sentence.draft, sentence.continues ? *before.open : Draft{});
    sentence.continues = sentence.continues && !is_new_day && !spoken_of;
    borrow_goal(sentence, part);
    note_setting(part, has);
    const bool is_unfinished = sentence.draft.wants_place() && says_something && !has.is_of_the_war();
    const bool is_ditto = has.has(Sense::ditto) && has.formation && !says_something;
    if (!sentence.is_plain || is_unfinished || is_ditto) {
        add_doubtful(std::move(sentence), part, line);
    } else if (says_something || has.formation ||
               (sentence.is_named && !sentence.continues && sentence.draft.subject.pieces != std::vector{implied_} &&
                !has.has_any({Sense::sender, Sense::senders_force}))) {
        if (!doubt.empty()) {
            sentence.draft.doubt_that(doubt);
        }
        keep(std::move(sentence), part, line);
    } else {
        reading_.passed_over.push_back({line, typed_text(part)});
    }
}

/// "Lannes goes there too"
void Drafting::borrow_goal(Sentence& sentence, Tokens tokens) const {
    const std::optional<Place> goal = open_ ? drafts_.at(*open_).order.goal : std::nullopt;
    if (goal && !sentence.continues && sentence.draft.wants_place() && Cursor(tokens).finds("there|thither|the same")) {
        sentence.draft.order.goal = goal;
        sentence.draft.doubt = fmt::format("does \"there\" mean {}?", scene_.view().map().full_name(*goal));
    }
}

void Drafting::add_requisition(Tokens tokens, int line) {
    if (caveat_) {
        reading_.problems.push_back({line, caveat_->words + " " + typed_text(tokens), caveat_->cause});
        caveat_->has_been_used = true;
    } else {
        read_requisition(tokens, line, scene_, reading_);
        Draft called{.line = line, .words = typed_text(tokens)};
        called.day = day_;
        called.dated = Cursor(tokens).finds(Sense::tomorrow) ? Sense::tomorrow : dated_;
        follows_requisition_ = reading_.requisitions.size() > requisitions_.size();
        requisitions_.resize(reading_.requisitions.size(), called);
    }
    adjoining_ = follows_order_ = false;
}

void Drafting::add_side_order(Tokens tokens, int line, const std::string& doubt) {
    Sentence sentence{read_side_order(tokens, scene_)};
    follows_requisition_ = false;
    if (sentence.draft.clauses == 0) { // A blank line of the order form
        return;
    }
    if (!doubt.empty()) {
        sentence.draft.doubt_that(doubt);
    }
    keep(std::move(sentence), tokens, line);
}

void Drafting::date(Sentence& sentence, int line) const {
    Draft& draft = sentence.draft;
    if (sentence.continues && drafts_.at(open_.value()).verbs > 0) {
        return;
    }
    draft.day = day_;
    draft.dated = draft.dated ? draft.dated : dated_;
    draft.labelled_day = sentence.continues ? draft.labelled_day : labelled_day_;
    const bool is_for_the_same = open_ && drafts_.at(*open_).subject.pieces == draft.subject.pieces;
    draft.is_day_unsure = draft.is_day_unsure || (inline_heading_.value_or(line) != line && !labelled_day_ &&
                                                  (!is_for_the_same || drafts_.at(*open_).is_day_unsure));
}

/// One in a paragraph of its own, after orders for several formations, may be meant for them all.
void Drafting::doubt_whose_standing(Sentence& sentence) const {
    const Draft& draft = sentence.draft;
    const auto is_for_another = [&](const Draft& other) {
        return has_order(other) && other.subject.pieces != draft.subject.pieces;
    };
    if (sentence.continues && !sentence.is_named && !adjoining_ && has_order(drafts_.at(open_.value())) &&
        draft.provisos != drafts_.at(open_.value()).provisos && std::ranges::any_of(drafts_, is_for_another)) {
        sentence.draft.doubt_that(
            fmt::format(R"(is the standing instruction for {} alone? Begin it with a name, or with "All corps".)",
                        draft.subject.pieces.front()->name));
    }
}

void Drafting::keep(Sentence sentence, Tokens tokens, int line) {
    Draft& draft = sentence.draft;
    const std::string typed = typed_text(tokens);
    if (follows_letter_ && !sentence.is_named && draft.clauses > 0) {
        draft.doubt_that("this follows a letter, and may be part of it.");
    }
    follows_letter_ = follows_letter_ && !(sentence.is_named && scene_.sees_subject(Cursor(tokens)));
    for (const Draft& sent : draft.detachments) {
        new_formations_.push_back(sent.subject.formed->piece);
    }
    date(sentence, line);
    doubt_whose_standing(sentence);
    if (caveat_) {
        draft.fault = caveat_->cause;
        caveat_->has_been_used = true;
        if (!drafts_.empty() && drafts_.back().is_heading) {
            drafts_.pop_back();
        }
    }
    if (sentence.continues) {
        draft.words += " " + typed;
        drafts_.at(open_.value()) = std::move(draft);
    } else {
        draft.words = caveat_ ? caveat_->words + " " + typed : typed;
        draft.line = line;
        drafts_.push_back(std::move(draft));
        open_ = drafts_.size() - 1;
    }
    adjoining_ = follows_order_ = true;
}

void Drafting::add_deployment(const std::string& text, int line) {
    if (!open_ || !drafts_.at(*open_).side_calls.empty()) {
        drafts_.push_back({.line = line});
        open_ = drafts_.size() - 1;
        if (implied_ != nullptr) {
            drafts_.back().subject.pieces = {implied_};
        } else {
            drafts_.back().fault = "which formation is this for? Put it after that formation's order.";
        }
    }
    Draft& draft = drafts_.at(*open_);
    draft.order.deployment = text;
    draft.words += (draft.words.empty() ? "Deployment: " : " Deployment: ") + text;
    ++draft.clauses;
}

/// After "4 corps:" whatever comes next is its order.
bool Drafting::awaits_order() const {
    const Draft* last = open_ && adjoining_ ? &drafts_.at(*open_) : nullptr;
    return last != nullptr && last->fault.empty() &&
           (last->wants_place() || (last->clauses == 0 && last->words.ends_with(':')));
}

/// A name with nothing after it is a signature, a blank line of the order form, or an order left unwritten.
void Drafting::fault_idle_headings() {
    std::set<const Piece*> spoken_for;
    for (const Draft& draft : drafts_) {
        if (draft.clauses > 0 || !draft.fault.empty() || !draft.doubt.empty()) {
            spoken_for.insert(draft.subject.pieces.begin(), draft.subject.pieces.end());
        }
    }
    for (Draft& draft : drafts_) {
        const std::vector<Token> tokens = scene_.tokens_of(draft.clauses == 0 ? draft.words : "");
        const auto needs_no_order = [&](const Piece* piece) {
            return spoken_for.contains(piece) || piece == implied_ || piece->is_headquarters() ||
                   scene_.view().piece(piece->key) == nullptr;
        };
        if (draft.clauses == 0 && !draft.subject.pieces.empty() &&
            std::ranges::none_of(draft.subject.pieces, needs_no_order) &&
            !Cursor(tokens).finds("commander|commanding|player") && !Cursor(tokens).finds(Sense::greeting)) {
            draft.fault = fmt::format("what is {} to do? An order says move, attack, hold, halt or follow.",
                                      draft.subject.pieces.front()->name);
        }
    }
}

/// "Soult D3, Lannes D2" is a table of marches, unless an attack among them could be meant for all.
void Drafting::trust_a_list() {
    const auto attacks = [](const Draft& draft) { return draft.order.verb == Verb::attack; };
    if (std::ranges::count_if(drafts_, has_order) < 2 || std::ranges::any_of(drafts_, attacks)) {
        return;
    }
    for (Draft& draft : drafts_) {
        if (draft.is_bare && !draft.dated && draft.order.goal &&
            draft.doubt == what_is_to_be_done(*draft.order.goal, scene_.view().map()) &&
            draft.subject.pieces.front()->at != draft.order.goal && draft.fault.empty()) {
            draft.doubt.clear();
        }
    }
}

void Drafting::note_letter(int line) {
    if (day_ > scene_.view().clock.day_to_play() && has_begun()) {
        reading_.notes.push_back({line, "This letter goes now. Letters are not kept for later days."});
    }
}

void Drafting::close() {
    trust_a_list();
    settle_days(drafts_, requisitions_, talk_of_today_, scene_.view(), reading_);
    fault_idle_headings();
    finish(std::move(drafts_), scene_, earlier_, reading_);
}

} // namespace vedette::orders
