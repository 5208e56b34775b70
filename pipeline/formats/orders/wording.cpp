#include "pipeline/formats/orders/wording.hpp"

#include "pipeline/formats/orders/tactics.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string verb_words(Verb verb) {
    switch (verb) {
    case Verb::leave: return "leave the map";
    case Verb::merge: return "merge with";
    case Verb::hold:
    case Verb::halt:
    case Verb::move:
    case Verb::attack:
    case Verb::follow:
    case Verb::bombard:
    case Verb::support:
    case Verb::dig_in:
    case Verb::besiege: break;
    }
    return replace_all(std::string(name_of(verb)), "-", " ");
}

std::string waypoints_text(const Order& order, const Map& map, std::string (Map::*spell)(Place) const) {
    std::vector<std::string> names;
    names.reserve(order.via.size());
    for (const Place place : order.via) {
        names.push_back((map.*spell)(place));
    }
    return join(names, ", ");
}

std::string column_text(const Order& order, const View& view) {
    std::vector<std::string> names;
    for (const UnitKey& key : order.order_of_march) {
        if (const Unit* unit = view.unit(key)) {
            names.push_back(unit->name);
        }
    }
    return join(names, ", ");
}

std::string task_text(const Task& task, const View& view) {
    const Unit* unit = task.unit ? view.unit(*task.unit) : nullptr;
    const std::string with = unit != nullptr ? " with " + unit->name : "";
    const std::string to = task.across ? " to " + view.map().reference(*task.across) : "";
    switch (task.kind) {
    case TaskKind::garrison: return (task.on_arrival ? "garrison it" : "garrison the town") + with;
    case TaskKind::pick_up: return "pick up the garrison";
    case TaskKind::depot: return "open a depot" + with;
    case TaskKind::blow_bridge: return "blow the bridge" + to;
    case TaskKind::mend_bridge: break;
    }
    return "mend the bridge" + to;
}

std::string described_action(const Order& order, const View& view) {
    std::string text = verb_words(order.verb);
    if (order.target) {
        text += " " + view.name_of(*order.target);
    }
    if (order.goal) {
        text += (order.target || order.verb == Verb::leave || order.verb == Verb::dig_in ? " at " : " ") +
                view.map().reference(*order.goal);
    } else if (order.verb == Verb::hold) {
        text += " where it is";
    } else if (order.verb == Verb::halt) {
        text += order.willing.value_or(false) ? " where it is" : " (stays, and declines battle)";
    }
    return order.via.empty() ? text : text + " by " + waypoints_text(order, view.map(), &Map::reference);
}

/// Without whatever could not be read back: a target that is no longer known, or a march to nowhere.
Order as_far_as_known(Order order, const View& view) {
    const bool had_target = order.target.has_value();
    if (had_target && !view.place_of(*order.target) && view.piece(*order.target) == nullptr &&
        (view.identity(*order.target) == nullptr || !view.knows_orders_of(*view.identity(*order.target)))) {
        order.target.reset();
    }
    if (!order.goal && !order.target && (had_target || order.verb == Verb::move || order.verb == Verb::attack)) {
        order.verb = order.verb == Verb::move ? Verb::halt : Verb::hold;
        order.via.clear();
    }
    return order;
}

std::string written_action(const Order& order, const View& view) {
    std::string text = verb_words(order.verb);
    if (order.target) {
        text += " " + view.name_of(*order.target);
    }
    if (order.goal) {
        const bool at =
            order.target || order.verb == Verb::halt || order.verb == Verb::leave || order.verb == Verb::dig_in;
        text += at ? " at " : (order.verb == Verb::move ? " to " : " ");
        text += view.map().full_name(*order.goal);
    }
    return order.via.empty() ? text : text + " via " + waypoints_text(order, view.map(), &Map::full_name);
}

} // namespace

std::string describe_requisition(const Requisition& requisition, const View& view) {
    return fmt::format("a convoy of {} from {} to {}{}", requisition.days, view.map().reference(requisition.depot),
                       requisition.target ? view.name_of(*requisition.target)
                                          : view.map().reference(requisition.goal.value()),
                       requisition.by_water ? ", by river" : "");
}

std::string with_tasks(std::string action, const Order& order, const View& view) {
    std::string before;
    action += order.forced ? ", by forced march" : "";
    for (const Task& task : order.tasks) {
        if (task.on_arrival) {
            action += ", then " + task_text(task, view);
        } else {
            before += task_text(task, view) + ", then ";
        }
    }
    return before + action;
}

std::string describe_order(const Order& order, const View& view) {
    std::vector<std::string> parts;
    if (order.enter) {
        parts.push_back("enter " + view.map().reference(*order.enter));
    }
    parts.push_back(with_tasks(described_action(order, view), order, view));
    std::ranges::move(orders::tactics_in_words(order), std::back_inserter(parts));
    if (order.willing) {
        parts.emplace_back(*order.willing ? "willing to fight" : "avoiding battle");
    }
    if (order.resupply) {
        parts.emplace_back("resupplying");
    }
    if (order.depot) {
        parts.push_back("drawing from " + view.map().reference(*order.depot));
    }
    if (order.pool) {
        parts.emplace_back("pooling its casualties");
    }
    if (!order.order_of_march.empty()) {
        parts.push_back("in this order of march: " + column_text(order, view));
    }
    const std::string text = join(parts, ", ");
    return order.deployment.empty() ? text : fmt::format("{}; for the table sheet: {}", text, order.deployment);
}

std::string order_form_line(const Piece& piece, const View& view) {
    const Order order = as_far_as_known(piece.order, view);
    std::vector<std::string> parts;
    if (order.enter) {
        parts.push_back("enter the map at " + view.map().full_name(*order.enter));
    }
    parts.push_back(with_tasks(written_action(order, view), order, view));
    std::ranges::move(orders::tactics_in_words(order), std::back_inserter(parts));
    if (order.willing) {
        parts.emplace_back(*order.willing ? "accept battle" : "avoid battle");
    }
    if (order.resupply) {
        parts.emplace_back("resupply");
    }
    if (order.pool) {
        parts.emplace_back("pool casualties");
    }
    std::string line = fmt::format("{}: {}", piece.name, join(parts, ", "));
    if (order.depot) {
        line += ". Supply base " + view.map().full_name(*order.depot);
    }
    if (const std::string column = column_text(order, view); !column.empty()) {
        line += ". Order of march: " + column;
    }
    if (!order.deployment.empty()) {
        line += fmt::format(". Deployment: \"{}\"", order.deployment);
    }
    return line;
}

} // namespace vedette
