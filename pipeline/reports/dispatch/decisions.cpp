#include "pipeline/reports/dispatch/decisions.hpp"

#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/reports/dispatch/command.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/order_words.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// With more marches than this in hand, the form tells them better than sentences.
constexpr std::size_t most_marches_told = 4;

bool has_work_in_hand(const Order& order) {
    return order.goal || order.target || order.enter || !order.via.empty() || !order.tasks.empty() || order.house ||
           (order.verb != Verb::hold && order.verb != Verb::halt);
}

std::string said_of(const std::vector<std::string>& names, std::string_view one, std::string_view many) {
    return names.empty() ? "" : fmt::format("{} {}.", capitalised(some_of(names, 6)), names.size() == 1 ? one : many);
}

std::vector<std::string> marches_in_hand(const View& view, const std::vector<const Piece*>& busy) {
    std::vector<std::string> names;
    std::vector<std::string> sentences;
    for (const Piece* piece : busy) {
        const bool needs_word = piece->command.player && !piece->is_headquarters();
        names.push_back(in_prose(*piece));
        sentences.push_back(fmt::format("{} has orders to {}. {}", capitalised(names.back()),
                                        order_in_words(view, *piece),
                                        needs_word ? "It marches only if they are sent again." : "Is it to go on?"));
    }
    if (busy.size() > most_marches_told) {
        return {said_of(names, "", "have orders in hand, which are in the form. Are they to go on?")};
    }
    return sentences;
}

} // namespace

std::vector<std::string> decisions_of(const View& view) {
    if (view.verdict || view.clock.open) {
        return {};
    }
    std::vector<std::string> idle;
    std::vector<std::string> distant;
    std::vector<std::string> delivered;
    std::vector<const Piece*> busy;
    for (const Identity* known : command_of(view)) {
        const Piece* piece = view.piece(known->key);
        const Piece* listed = piece != nullptr ? piece : find_by(view.order_of_battle, &Piece::key, known->key);
        if (listed == nullptr || !is_on_form(view, *listed) || listed->engaged) {
            continue;
        }
        if (const Order* order = order_delivered(view, known->key)) {
            delivered.push_back(fmt::format("A courier has brought {} the order to {}. A blank line in the form lets "
                                            "it stand.",
                                            in_prose(*known), order_in_words(view, *order)));
        } else if (piece == nullptr || !knows_standing_order(view, *piece)) {
            distant.push_back(in_prose(*known));
        } else if (const Order* due = order_due(view, *piece)) {
            delivered.push_back(fmt::format("{} is to {}, by the order that was kept for tomorrow.",
                                            capitalised(in_prose(*known)), order_in_words(view, *due)));
        } else if (has_work_in_hand(piece->order)) {
            busy.push_back(piece);
        } else if (piece->at) {
            idle.push_back(in_prose(*known));
        }
    }
    std::vector<std::string> decisions = marches_in_hand(view, busy);
    decisions.insert(decisions.begin(), said_of(idle, "will stay where it is, unless you give it an order",
                                                "will stay where they are, unless you give them orders"));
    decisions.insert(decisions.end(), delivered.begin(), delivered.end());
    decisions.push_back(said_of(
        distant,
        "is beyond the range of your headquarters. An order goes by courier, and a blank line in the form sends none",
        "are beyond the range of your headquarters. Orders go by courier, and a blank line in the form sends none"));
    std::erase(decisions, "");
    return decisions;
}

} // namespace vedette
