#include "pipeline/reports/words/order_words.hpp"

#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/tactics.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>

namespace vedette {
namespace {

std::string action_in_words(const View& view, const Order& order, const std::optional<PieceKey>& home) {
    const std::string goal = order.goal ? landmark(view.map(), *order.goal) : "";
    const std::string object = order.target ? in_prose(view, *order.target) : goal;
    switch (order.verb) {
    case Verb::hold: return goal.empty() ? "hold its ground" : "hold " + goal;
    case Verb::halt: return goal.empty() ? "halt" : "halt at " + goal;
    case Verb::move: return object.empty() ? "move" : "move to " + object;
    case Verb::leave: return goal.empty() ? "leave the map" : "leave the map at " + goal;
    case Verb::dig_in: return goal.empty() ? "dig in" : "dig in at " + goal;
    case Verb::merge: return (home && order.target == home ? "rejoin " : "merge with ") + object;
    case Verb::scout: return goal.empty() ? "scout" : "scout towards " + goal;
    case Verb::screen:
    case Verb::attack:
    case Verb::follow:
    case Verb::bombard:
    case Verb::support:
    case Verb::besiege: break;
    }
    return replace_all(std::string(name_of(order.verb)), "-", " ") + (object.empty() ? "" : ' ' + object);
}

/// One of the umpire's own orders says for itself where it is to be done, and that the formation stays there.
std::string deed_in_words(const View& view, const Order& order, const std::optional<PieceKey>& home) {
    if (!order.house) {
        return action_in_words(view, order, home);
    }
    const std::string own = house_order_text(*order.house, view, &Map::full_name);
    const bool says_it_all = (order.verb == Verb::hold || order.verb == Verb::halt || order.verb == Verb::move) &&
                             !order.target && (!order.goal || order.goal == order.house->place);
    return says_it_all ? own : action_in_words(view, order, home) + " and " + own;
}

/// `home` is the formation that it was detached from, if any.
std::string whole_order_in_words(const View& view, const Order& order, const std::optional<PieceKey>& home) {
    std::string words = deed_in_words(view, order, home);
    if (order.enter) {
        words = "come on at " + landmark(view.map(), *order.enter) + " and " + words;
    }
    std::vector<std::string> via;
    std::ranges::transform(order.via, std::back_inserter(via),
                           [&](Place place) { return landmark(view.map(), place); });
    words += via.empty() ? "" : " by way of " + list_of(via);
    words = with_tasks(words, order, view);
    for (const std::string& clause : orders::tactics_in_words(order)) {
        words += ", " + clause;
    }
    if (order.willing) {
        words += *order.willing ? ", accepting battle" : ", avoiding battle";
    }
    return words;
}

} // namespace

std::string order_in_words(const View& view, const Order& order) {
    return whole_order_in_words(view, order, std::nullopt);
}

std::string order_in_words(const View& view, const Piece& piece) {
    return whole_order_in_words(view, piece.order, piece.parent);
}

std::string order_in_words(const View& view, const Proviso& proviso) {
    if (proviso.kind == ProvisoKind::ignore_guns && !proviso.lifted) {
        return "keep from marching to the guns";
    }
    const std::string text = proviso_text(proviso, proviso.place ? landmark(view.map(), *proviso.place) : "",
                                          proviso.awaited ? in_prose(view, *proviso.awaited) : "");
    const std::size_t comma = text.starts_with("if ") ? text.find(", ") : std::string::npos;
    return comma == std::string::npos ? text : text.substr(comma + 2) + ' ' + text.substr(0, comma);
}

std::string order_in_words(const View& view, const Instruction& instruction) {
    const Piece* piece = view.piece(instruction.piece);
    const bool has_day = instruction.for_day > 0;
    const std::string day = std::to_string(instruction.for_day);
    if (instruction.cancels_day) {
        return describe_instruction(instruction, view);
    }
    if (instruction.proviso && !instruction.detaching) {
        return order_in_words(view, *instruction.proviso) + (has_day ? ", from day " + day : "");
    }
    const std::string words =
        instruction.detaching
            ? detaching_text(instruction, view) + ", to " +
                  whole_order_in_words(view, instruction.order, instruction.piece) +
                  (instruction.proviso ? " and to " + order_in_words(view, *instruction.proviso) : "")
            : whole_order_in_words(view, instruction.order, piece != nullptr ? piece->parent : std::nullopt);
    return has_day ? words + " on day " + day : words;
}

} // namespace vedette
