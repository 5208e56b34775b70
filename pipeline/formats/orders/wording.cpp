#include "pipeline/formats/orders/wording.hpp"

#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/scene.hpp"
#include "pipeline/formats/orders/tactics.hpp"
#include "pipeline/formats/orders/turn_word.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace vedette {
namespace {

/// `home` is the formation that it was detached from, if any.
std::string verb_words(const Order& order, const std::optional<PieceKey>& home) {
    const Verb verb = order.verb;
    switch (verb) {
    case Verb::leave: return "leave the map";
    case Verb::merge: return home && order.target == home ? "rejoin" : "merge with";
    case Verb::scout: return order.goal ? "scout towards" : "scout";
    case Verb::hold:
    case Verb::halt:
    case Verb::move:
    case Verb::attack:
    case Verb::follow:
    case Verb::bombard:
    case Verb::support:
    case Verb::dig_in:
    case Verb::screen:
    case Verb::besiege: break;
    }
    return replace_all(std::string(name_of(verb)), "-", " ");
}

/// Whether its name might be read as that of a friendly formation of another side.
bool has_namesake_among_allies(const Identity& named, const View& view) {
    const orders::Terms terms = orders::terms_of(named.name);
    const auto could_be_it = [&](const Identity& other) {
        return other.side != named.side && view.are_friends(other.side, view.audience.side.value_or(named.side)) &&
               std::ranges::includes(
                   orders::terms_of(fmt::format("{} {} {}", other.name, other.commander, other.label)), terms);
    };
    return std::ranges::any_of(view.pieces, could_be_it) || std::ranges::any_of(view.order_of_battle, could_be_it) ||
           std::ranges::any_of(view.sightings, could_be_it);
}

/// An ally's has its side's name too, where it could be taken for another. So has any such that the umpire reads of.
std::string name_in_orders(const PieceKey& key, const View& view) {
    const Identity* named = orders::known_as(key, view);
    if (named == nullptr) {
        return view.name_of(key);
    }
    const auto& side = view.audience.side;
    const bool is_an_allys = side ? named->side != side && view.are_friends(named->side, *side)
                                  : !view.relations.allies_of(named->side).empty();
    return is_an_allys && has_namesake_among_allies(*named, view)
               ? view.theatre->side(named->side).name + ' ' + named->name
               : named->name;
}

std::optional<PieceKey> home_of(const Instruction& instruction, const View& view) {
    const Piece* piece = orders::own_piece_in(view, instruction.piece);
    if (instruction.detaching) {
        return instruction.piece;
    }
    return piece != nullptr ? piece->parent : std::nullopt;
}

std::string waypoints_text(const Order& order, const Map& map, Spelling spell) {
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

/// The action of an order that has a house order. `march` is what it would be without.
std::string with_house_order(const std::string& march, const Order& order, const View& view, Spelling spell) {
    HouseOrder own = order.house.value();
    const bool says_all = order.via.empty() && order.verb == (order.goal ? Verb::move : Verb::hold);
    own.place = says_all ? order.goal : std::nullopt;
    return (says_all ? "" : march + ", then ") + house_order_text(own, view, spell);
}

std::string described_action(const Order& order, const std::optional<PieceKey>& home, const View& view) {
    std::string text = verb_words(order, home);
    if (order.target) {
        text += " " + name_in_orders(*order.target, view);
    }
    if (order.goal) {
        text += (order.target || order.verb == Verb::leave || order.verb == Verb::dig_in ? " at " : " ") +
                view.map().reference(*order.goal);
    } else if (order.verb == Verb::hold) {
        text += " where it is";
    } else if (order.verb == Verb::halt) {
        text += order.willing.value_or(false) ? " where it is" : " (stays, and declines battle)";
    }
    text += order.via.empty() ? "" : " by " + waypoints_text(order, view.map(), &Map::reference);
    return order.house ? with_house_order(text, order, view, &Map::reference) : text;
}

/// The umpire may have taken it out of his rules, and its formation may have been lost sight of.
bool can_be_written(const HouseOrder& order, const View& view) {
    return house::rules_in(view.settings).order(order.name) != nullptr &&
           (!order.formation || orders::known_as(*order.formation, view) != nullptr);
}

/// Without whatever could not be read back: a target that is no longer known, or a march to nowhere.
Order as_far_as_known(Order order, const View& view) {
    if (order.house && !can_be_written(*order.house, view)) {
        order.house.reset();
    }
    const bool had_target = order.target.has_value();
    if (const Sighting* seen = had_target ? view.sighting(*order.target) : nullptr; seen != nullptr && seen->nameless) {
        order.target.reset();
        order.goal = seen->at;
        return order;
    }
    if (had_target && !view.place_of(*order.target) && view.piece(*order.target) == nullptr &&
        (view.identity(*order.target) == nullptr || !view.knows_orders_of(*view.identity(*order.target)))) {
        order.target.reset();
    }
    if (!order.goal && !order.target &&
        (had_target || order.verb == Verb::move || order.verb == Verb::attack || order.verb == Verb::scout)) {
        order.verb = order.verb == Verb::move ? Verb::halt : Verb::hold;
        order.via.clear();
    }
    return order;
}

std::string written_action(const Order& order, const std::optional<PieceKey>& home, const View& view, Spelling spell) {
    std::string text = verb_words(order, home);
    if (order.target) {
        text += " " + name_in_orders(*order.target, view);
    }
    if (order.goal) {
        const bool at =
            order.target || order.verb == Verb::halt || order.verb == Verb::leave || order.verb == Verb::dig_in;
        text += at ? " at " : (order.verb == Verb::move ? " to " : " ");
        text += (view.map().*spell)(*order.goal);
    }
    text += order.via.empty() ? "" : " via " + waypoints_text(order, view.map(), spell);
    return order.house ? with_house_order(text, order, view, spell) : text;
}

std::string written_order(const Order& order, const std::optional<PieceKey>& home, const View& view, Spelling spell) {
    std::vector<std::string> parts;
    if (order.enter) {
        parts.push_back("enter the map at " + (view.map().*spell)(*order.enter));
    }
    parts.push_back(with_tasks(written_action(order, home, view, spell), order, view));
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
    std::string line = join(parts, ", ");
    if (order.depot) {
        line += ". Supply base " + (view.map().*spell)(*order.depot);
    }
    if (const std::string column = column_text(order, view); !column.empty()) {
        line += ". Order of march: " + column;
    }
    if (!order.deployment.empty()) {
        line += fmt::format(". Deployment: \"{}\"", order.deployment);
    }
    return line;
}

std::string described_order(const Order& order, const std::optional<PieceKey>& home, const View& view) {
    std::vector<std::string> parts;
    if (order.enter) {
        parts.push_back("enter " + view.map().reference(*order.enter));
    }
    parts.push_back(with_tasks(described_action(order, home, view), order, view));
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

std::string lifting_text(const Proviso& proviso) {
    switch (occasion_of(proviso.kind)) {
    case Occasion::attacked: return "if attacked, stand and fight";
    case Occasion::enemy_seen: return "if the enemy is seen, carry on";
    case Occasion::setting_out: return "wait no longer";
    case Occasion::gunfire: break;
    }
    return "march to the guns";
}

std::string written_proviso(const Proviso& proviso, const View& view, Spelling spell) {
    const std::string text = proviso_text(proviso, proviso.place ? (view.map().*spell)(*proviso.place) : "",
                                          proviso.awaited ? name_in_orders(*proviso.awaited, view) : "");
    return proviso.kind == ProvisoKind::wait_for_day ? replace_all(text, " day ", ' ' + turn_word(*view.theatre) + ' ')
                                                     : text;
}

/// What follows the piece's name.
std::string day_label(const Instruction& instruction, const View& view) {
    return instruction.for_day > 0 && !instruction.cancels_day
               ? fmt::format(", for {} {}", turn_word(*view.theatre), instruction.for_day)
               : "";
}

/// Without its piece or its day.
std::string written_instruction(const Instruction& instruction, const View& view, Spelling spell) {
    if (instruction.cancels_day) {
        return fmt::format("cancel the orders for {} {}", turn_word(*view.theatre), instruction.for_day);
    }
    const std::string standing = instruction.proviso ? written_proviso(*instruction.proviso, view, spell) : "";
    const Order& order = instruction.order;
    std::string words = written_order(order, home_of(instruction, view), view, spell);
    if (!instruction.detaching) {
        return instruction.proviso ? standing : words;
    }
    if (instruction.proviso && occasion_of(instruction.proviso->kind) == Occasion::setting_out) {
        words = standing + ", then " + words;
    } else if (instruction.proviso) {
        words.insert(std::min({words.find(". Supply base "), words.find(". Order of march: "), words.size()}),
                     " (" + standing + ")");
    } else if (order.goal && order == Order{.verb = Verb::move, .goal = order.goal}) {
        return detaching_text(instruction, view) + " to " + (view.map().*spell)(*order.goal);
    }
    const std::string in_one_sentence =
        replace_all(replace_all(words, ". Supply base ", ", supply base "), ". Order of march: ", ", order of march: ");
    return detaching_text(instruction, view) + ", with orders to " + in_one_sentence;
}

bool reads_back_as(const std::string& text, const std::vector<Instruction>& orders, const View& view) {
    const Reading reading = read_orders(text, view);
    return reading.problems.empty() && reading.letters.empty() && reading.requisitions.empty() &&
           std::ranges::equal(reading.instructions, orders, [](const Instruction& read, const Instruction& meant) {
               return read.piece == meant.piece && read.order == meant.order && read.for_day == meant.for_day &&
                      read.detaching == meant.detaching && read.proviso == meant.proviso &&
                      read.cancels_day == meant.cancels_day;
           });
}

std::optional<std::string> side_guess_text(const std::vector<SideCall>& calls, const View& view) {
    const auto is_the_same = [](const SideCall& read, const SideCall& meant) {
        return read.what.side == meant.what.side && read.what.order == meant.what.order &&
               read.cancels == meant.cancels;
    };
    for (const Spelling spell : {&Map::name, &Map::full_name, &Map::reference}) {
        std::vector<std::string> sentences(calls.size());
        std::ranges::transform(calls, sentences.begin(),
                               [&](const SideCall& call) { return capitalised(side_call_text(call, view, spell)); });
        std::string text = join(sentences, ". ");
        if (std::ranges::equal(read_orders(text, view).side_calls, calls, is_the_same)) {
            return text;
        }
    }
    return std::nullopt;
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
    return described_order(order, std::nullopt, view);
}

std::string describe_order(const Piece& piece, const View& view) {
    return described_order(piece.order, piece.parent, view);
}

std::string describe_instruction(const Instruction& instruction, const View& view) {
    if (instruction.cancels_day) {
        return written_instruction(instruction, view, &Map::reference);
    }
    const std::string day = instruction.for_day > 0 ? fmt::format("on day {}, ", instruction.for_day) : "";
    const std::string standing =
        instruction.proviso ? written_proviso(*instruction.proviso, view, &Map::reference) : "";
    const std::string order = described_order(instruction.order, home_of(instruction, view), view);
    if (!instruction.detaching) {
        return day + (instruction.proviso ? standing : order);
    }
    return day + detaching_text(instruction, view) + ", to " + order +
           (instruction.proviso ? " (" + standing + ")" : "");
}

std::string proviso_text(const Proviso& proviso, const std::string& place, const std::string& awaited) {
    if (proviso.lifted) {
        return lifting_text(proviso);
    }
    const std::string falling_back = place.empty() ? "fall back" : "fall back to " + place;
    switch (proviso.kind) {
    case ProvisoKind::fall_back_if_attacked: return "if attacked, " + falling_back;
    case ProvisoKind::fall_back_if_outnumbered: return "if attacked by superior numbers, " + falling_back;
    case ProvisoKind::halt_if_enemy_seen: return "if the enemy is seen, halt";
    case ProvisoKind::attack_if_enemy_seen: return "if the enemy is seen, attack";
    case ProvisoKind::wait_for_day: return fmt::format("wait until day {}", proviso.day);
    case ProvisoKind::wait_for_friend: return fmt::format("wait until {} arrives", awaited);
    case ProvisoKind::ignore_guns: break;
    }
    return "do not march to the guns";
}

std::string name_of_detachment(const Detaching& detaching, const Piece& parent) {
    const Unit* first = detaching.units.empty() ? nullptr : find_by(parent.units, &Unit::key, detaching.units.front());
    return detaching.name.empty() && first != nullptr ? first->name : detaching.name;
}

std::string detaching_text(const Instruction& instruction, const View& view) {
    const Detaching& detaching = instruction.detaching.value();
    const Piece* parent = orders::own_piece_in(view, instruction.piece);
    std::vector<std::string> names;
    for (const UnitKey& key : detaching.units) {
        const Unit* unit = parent != nullptr ? find_by(parent->units, &Unit::key, key) : nullptr;
        if (unit = unit != nullptr ? unit : view.unit(key); unit != nullptr) {
            names.push_back(unit->name);
        }
    }
    const Player* player = detaching.player ? view.player(*detaching.player) : nullptr;
    return fmt::format("detach {}{}{}", names.empty() ? "some of its troops" : list_of(names),
                       detaching.name.empty() ? "" : " as " + detaching.name,
                       player == nullptr ? "" : " under " + player->name);
}

std::string order_in_full(const Order& order, const View& view) {
    return written_order(order, std::nullopt, view, &Map::full_name);
}

std::string order_form_line(const Piece& piece, const View& view) {
    return fmt::format("{}: {}", piece.name,
                       written_order(as_far_as_known(piece.order, view), piece.parent, view, &Map::full_name));
}

std::string order_form_line(const Instruction& instruction, const View& view) {
    Instruction known = instruction;
    known.order = as_far_as_known(instruction.order, view);
    return fmt::format("{}{}: {}", name_in_orders(instruction.piece, view), day_label(instruction, view),
                       written_instruction(known, view, &Map::full_name));
}

std::optional<std::string> guess_text(const OrderProblem& problem, const View& view) {
    if (!problem.side_guess.empty()) {
        return side_guess_text(problem.side_guess, view);
    }
    if (problem.guess.empty()) {
        return problem.is_likely_talk ? std::optional(std::string(guess_of_talk)) : std::nullopt;
    }
    // The plainest wording that is exact. Two towns may have one name, and a name may run on into its order.
    for (const auto& [after_name, spell] : {std::pair<const char*, Spelling>(" ", &Map::name),
                                            {" ", &Map::full_name},
                                            {": ", &Map::full_name},
                                            {": ", &Map::reference}}) {
        std::vector<std::string> orders;
        orders.reserve(problem.guess.size());
        for (const Instruction& each : problem.guess) {
            orders.push_back(name_in_orders(each.piece, view) +
                             (day_label(each, view).empty() ? after_name : day_label(each, view) + ": ") +
                             written_instruction(each, view, spell));
        }
        if (std::string text = join(orders, "; "); reads_back_as(text, problem.guess, view)) {
            return text;
        }
    }
    return std::nullopt;
}

std::string with_guess(const std::string& text, const std::optional<std::string>& guess) {
    return guess ? fmt::format("{} I think: {}", text, *guess) : text;
}

} // namespace vedette
