#include "pipeline/formats/orders/reader.hpp"

#include "pipeline/formats/orders/headings.hpp"
#include "pipeline/formats/orders/hedges.hpp"
#include "pipeline/formats/orders/letters.hpp"
#include "pipeline/formats/orders/requisitions.hpp"
#include "pipeline/formats/orders/sentence.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace orders {
namespace {

constexpr Phrases deployment_heading =
    "deployment :|deployment -|deploy :|dispositions :|deployment is|deploy as follows";
/// No order comes near this, and a longer sentence is not searched for one.
constexpr std::size_t longest_sentence = 400;

/// Up to a full stop that is not part of a name, or to the heading of a deployment.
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
            cursor.skip();
        }
    }
    return tokens.size() - cursor.rest().size();
}

class TextReader {
public:
    TextReader(const View& view, const ReadingContext& context) : scene_(view), context_(&context) {
        const std::vector<const Piece*> his = scene_.at_his_command();
        implied_ = his.size() == 1 && view.audience.player ? his.front() : scene_.piece_named_in(context.subject);
    }

    Reading read(std::string_view text) {
        const std::vector<Line> all = lines_of_orders(text, scene_);
        for (lines_ = all; !lines_.empty(); lines_ = lines_.subspan(1)) {
            if (lines_.front().text.empty()) {
                adjoining_ = false;
                proviso_.reset();
            } else if (const std::size_t taken = take_letter(lines_, scene_, reading_); taken > 0) {
                lines_ = lines_.subspan(taken - 1);
                adjoining_ = false;
            } else {
                read_line(lines_.front());
            }
        }
        finish(drafts_, scene_.view(), context_->earlier, reading_);
        std::ranges::stable_sort(reading_.problems, {}, &OrderProblem::line);
        std::ranges::stable_sort(reading_.passed_over, {}, &Remark::line);
        return std::move(reading_);
    }

private:
    void read_line(const Line& line) {
        const std::vector<Token> tokens = tokenise(line.text);
        Cursor cursor(tokens);
        if (const auto day = take_day_heading(cursor, *scene_.view().theatre)) {
            reading_.days.push_back(*day);
        }
        skip_form_line(cursor, scene_);
        for (same_line_ = false; !cursor.done(); same_line_ = true) {
            if (const Cursor start = cursor; cursor.take(deployment_heading)) {
                read_deployment(cursor.since(start), cursor, line);
                continue;
            }
            const Tokens sentence = cursor.rest().first(sentence_size(cursor.rest(), scene_));
            cursor.skip(sentence.size());
            const std::size_t greeting = greeting_size(sentence, scene_);
            if (greeting > 0) {
                reading_.passed_over.push_back({line.number, typed_text(sentence.first(greeting))});
            }
            add_sentence(sentence.subspan(greeting), line.number);
        }
    }

    void add_sentence(Tokens tokens, int line) {
        if (is_requisition(tokens)) {
            add_requisition(tokens, line);
            return;
        }
        const Draft* open = drafts_.empty() || drafts_.back().subject.pieces.empty() ? nullptr : &drafts_.back();
        const bool after_unknown_name = !drafts_.empty() && open == nullptr && adjoining_;
        Sentence sentence = read_sentence(tokens, open, after_unknown_name ? nullptr : implied_, scene_);
        const Draft& first = sentence.drafts.front();
        const Draft before = sentence.continues ? drafts_.back() : Draft{};
        if (!sentence.readable) {
            add_unreadable(std::move(sentence), tokens, line);
        } else if (first.clauses > before.clauses || first.order != before.order || names_someone(tokens)) {
            keep(std::move(sentence), typed_text(tokens), line);
        } else {
            reading_.passed_over.push_back({line, typed_text(tokens)});
        }
    }

    /// It may spoil the order before it or those after it, be a problem of its own, or be only talk.
    void add_unreadable(Sentence sentence, Tokens tokens, int line) {
        const std::string typed = typed_text(tokens);
        const std::string hedge = hedge_in(tokens);
        const Nearness nearness =
            !adjoining_ ? Nearness::later_paragraph : (same_line_ ? Nearness::same_line : Nearness::same_paragraph);
        if (!drafts_.empty() && drafts_.back().clauses > 0 && qualifies_order_before(tokens, nearness, scene_)) {
            drafts_.back().words += " " + typed;
            drafts_.back().fault = hedge.empty() ? "this qualifies the order, so it is for the umpire to read." : hedge;
        } else if (takes_back_an_order(tokens)) {
            take_back(typed, line);
        } else if (looks_like_order(tokens, scene_) || awaits_order()) {
            if (sentence.continues && !adjoining_ && drafts_.back().clauses > 0) {
                sentence = {.drafts = {Draft{.fault = sentence.drafts.front().fault}}};
            }
            keep(std::move(sentence), typed, line);
        } else {
            reading_.passed_over.push_back({line, typed});
        }
        if (governs_what_follows(tokens)) {
            proviso_ =
                Draft{.line = line,
                      .words = typed,
                      .fault = hedge.empty() ? "this may not be meant for this day, so it is for the umpire to read."
                                             : hedge};
        }
    }

    void add_requisition(Tokens tokens, int line) {
        if (proviso_) {
            reading_.problems.push_back({line, proviso_->words + " " + typed_text(tokens), proviso_->fault});
        } else {
            read_requisition(tokens, line, scene_, reading_);
        }
        adjoining_ = false;
    }

    void keep(Sentence sentence, const std::string& typed, int line) {
        for (Draft& draft : sentence.drafts) {
            if (sentence.continues && &draft == sentence.drafts.data()) {
                draft.words += " " + typed;
                drafts_.pop_back();
            } else {
                draft.words = proviso_ ? proviso_->words + " " + typed : typed;
                draft.line = line;
            }
            draft.fault = proviso_ ? proviso_->fault : draft.fault;
            drafts_.push_back(std::move(draft));
        }
        adjoining_ = true;
    }

    /// "Cancel that" spoils the order before it. Elsewhere it must be about an earlier mail.
    void take_back(const std::string& typed, int line) {
        if (drafts_.empty() || !adjoining_) {
            drafts_.push_back({.line = line});
        }
        drafts_.back().words += (drafts_.back().words.empty() ? "" : " ") + typed;
        drafts_.back().fault = "this takes back an order, so it is for the umpire to read. A new order for a formation "
                               "replaces the old one by itself.";
    }

    /// The words are kept as typed: to the end of the line, and on through the lines that carry them on.
    void read_deployment(Tokens heading, Cursor& cursor, const Line& line) {
        const std::string text = take_deployment(heading, cursor, lines_, scene_);
        if (drafts_.empty()) {
            drafts_.push_back({.line = line.number});
            if (implied_ != nullptr) {
                drafts_.back().subject.pieces = {implied_};
            } else {
                drafts_.back().fault = "which formation is this for? Put it after that formation's order.";
            }
        }
        Draft& draft = drafts_.back();
        draft.order.deployment = text;
        draft.words += (draft.words.empty() ? "Deployment: " : " Deployment: ") + text;
        ++draft.clauses;
    }

    bool names_someone(Tokens tokens) const {
        Cursor cursor(tokens);
        while (!cursor.done() && !scene_.sees_subject(cursor)) {
            cursor.skip();
        }
        return !cursor.done();
    }

    /// After "4 corps:" whatever comes next is its order.
    bool awaits_order() const {
        return !drafts_.empty() && adjoining_ && drafts_.back().fault.empty() &&
               (drafts_.back().wants_place() || (drafts_.back().clauses == 0 && drafts_.back().words.ends_with(':')));
    }

    Scene scene_;
    const ReadingContext* context_;
    const Piece* implied_ = nullptr;
    /// From the line being read to the end.
    std::span<const Line> lines_;
    std::vector<Draft> drafts_;
    /// Whether the last draft is in this paragraph, and whether a sentence came before on this line.
    bool adjoining_ = false;
    bool same_line_ = false;
    /// A condition that hangs over the rest of the paragraph.
    std::optional<Draft> proviso_;
    Reading reading_;
};

} // namespace
} // namespace orders

Reading read_orders(std::string_view text, const View& view, const ReadingContext& context) {
    return orders::TextReader(view, context).read(text);
}

std::string shortened(const std::string& words) {
    constexpr std::size_t longest_quoted = 300;
    const std::size_t cut = words.rfind(' ', longest_quoted);
    return words.size() <= longest_quoted ? words : words.substr(0, cut == std::string::npos ? 0 : cut) + " ...";
}

std::string problem_text(const OrderProblem& problem) {
    return fmt::format("\"{}\": {}", shortened(problem.words), problem.cause);
}

} // namespace vedette
