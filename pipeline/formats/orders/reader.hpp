#pragma once

#include "pipeline/model/side_orders.hpp"
#include "pipeline/view/view.hpp"

#include <memory>

namespace vedette {

namespace orders {
class Vocabulary;
} // namespace orders

/// Words that look like an order or a letter, and cannot be taken as one.
struct OrderProblem {
    int line = 0;
    /// As typed, with the sentences that go with them.
    std::string words;
    /// Why, and what to do about it. The sender may be shown it.
    std::string cause;
    /// Those that the words are for, as far as that is clear.
    std::vector<PieceKey> pieces;
    /// What the words most likely come to. Empty if no order is likely.
    std::vector<Instruction> guess;
    /// The guess is that they give no order: they tell of the enemy, say, or of yesterday.
    bool is_likely_talk = false;
    /// The later day that the words are for, or 0.
    int for_day = 0;
    /// The words have a condition that the rules cannot carry out.
    bool is_conditional = false;
    /// In place of `guess`, for words that are about a side's own order.
    std::vector<SideCall> side_guess;
    /// The side's order that they give without what it takes, if any.
    std::string side_order_unfinished;
    /// Those of their sentences, such as conditions, that the guess does nothing about.
    std::vector<std::string> left_out;

    bool has_guess() const { return guesses_an_order() || is_likely_talk; }
    bool guesses_an_order() const { return !guess.empty() || !side_guess.empty(); }
};

struct Remark {
    int line = 0;
    std::string text;

    bool operator==(const Remark&) const = default;
};

struct Reading {
    /// In the order written. Their `where` has a line but no file, and their `sequence` is not set.
    std::vector<Instruction> instructions;
    std::vector<Letter> letters;
    std::vector<Requisition> requisitions;
    std::vector<OrderProblem> problems;
    /// Sentences that are not orders.
    std::vector<Remark> passed_over;
    /// What the sender may not expect, such as a spelling that was taken.
    std::vector<Remark> notes;
    /// The days that its headings name: "Orders for day 3".
    std::vector<int> days;
    /// In the order written. `orders_left_by` says what they come to.
    std::vector<SideCall> side_calls;
};

struct ReadingContext {
    /// A mail's subject. Orders that name no formation are for the one that it names.
    std::string subject;
    /// The sender's earlier orders of the day, which a bare "4 corps accept battle" adds to.
    std::vector<Instruction> earlier;
    /// Null for the standard one.
    std::shared_ptr<const orders::Vocabulary> vocabulary;
};

/// Reads UTF-8 text as the orders of the view's player, or of the umpire. Since it has only the view to go on, nothing
/// in the reading can tell the sender what he does not know.
Reading read_orders(std::string_view text, const View& view, const ReadingContext& context = {});

/// The pieces that the view's player may order, or all of them for the umpire; in order of key.
std::vector<const Piece*> pieces_commanded(const View& view);

/// Cut short if they are very long.
std::string shortened(const std::string& words);

/// Its words in quotation marks, and its cause.
std::string problem_text(const OrderProblem& problem);

} // namespace vedette
