#include "pipeline/formats/orders/draft.hpp"

#include "pipeline/formats/orders/tactics.hpp"
#include "pipeline/formats/orders/tasks.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

const Instruction* last_order_for(const PieceKey& piece, const std::vector<Instruction>& instructions) {
    const auto found = std::ranges::find(instructions.rbegin(), instructions.rend(), piece, &Instruction::piece);
    return found == instructions.rend() ? nullptr : &*found;
}

Order with_additions(Order order, const Order& additions) {
    order.via = additions.via.empty() ? order.via : additions.via;
    order.willing = additions.willing ? additions.willing : order.willing;
    order.depot = additions.depot ? additions.depot : order.depot;
    order.resupply = order.resupply || additions.resupply;
    order.pool = order.pool || additions.pool;
    order.forced = order.forced || additions.forced;
    if (!additions.tasks.empty()) {
        std::erase_if(order.tasks, [](const Task& task) { return !task.on_arrival; });
        order.tasks.insert(order.tasks.begin(), additions.tasks.begin(), additions.tasks.end());
    }
    order.deployment = additions.deployment.empty() ? order.deployment : additions.deployment;
    order.order_of_march = additions.order_of_march.empty() ? order.order_of_march : additions.order_of_march;
    add_tactics(order, additions);
    return order;
}

/// An order without a verb adds to the one that the piece has.
Order whole_order(const Draft& draft, const Piece& piece, const Instruction* earlier, const View& view) {
    Order order = draft.order;
    if (draft.verbs > 0) {
        return order;
    }
    if (order.enter) {
        if (piece.at) {
            throw Unclear{fmt::format("{} is already on the map, at {}. Where is it to go?", piece.name,
                                      view.map().full_name(*piece.at))};
        }
        order.verb = Verb::move;
        order.goal = order.enter;
        return order;
    }
    if (earlier != nullptr) {
        return with_additions(earlier->order, order);
    }
    if ((order.resupply || order.pool || !order.tasks.empty()) && !draft.as_before) {
        return order;
    }
    if (view.piece(piece.key) == nullptr) {
        throw Unclear{fmt::format("you have no news of what {} is doing. Give its whole order.", piece.name)};
    }
    return with_additions(piece.order, order);
}

void check_sense(const Draft& draft, const Piece& piece, const View& view) {
    const Order& order = draft.order;
    const Map& map = view.map();
    if (draft.wants_place() || (!order.via.empty() && !order.goal && !order.target)) {
        throw Unclear{fmt::format("{} Name a town or a {}.", order.verb == Verb::attack ? "attack what?" : "where to?",
                                  map.geometry->noun())};
    }
    if (draft.dated == Sense::tomorrow && draft.verbs > 1 && (!order.via.empty() || order.verb == Verb::attack)) {
        throw Unclear{"this looks like orders for more than one day. Give one day's order at a time."};
    }
    if (order.target == piece.key && draft.subject.pieces.size() == 1) {
        throw Unclear{fmt::format("{} cannot {} itself.", piece.name, name_of(order.verb))};
    }
    const std::vector<Place>& entry =
        piece.muster.entry.empty() ? view.theatre->side(piece.side).entry : piece.muster.entry;
    if (order.enter && !piece.at && !entry.empty() && !contains(entry, *order.enter)) {
        const std::string where =
            entry.size() == 1
                ? fmt::format("at {}, or as near to it as the enemy allows", map.reference(entry.front()))
                : fmt::format("between {} and {}", map.reference(entry.front()), map.reference(entry.back()));
        throw Unclear{fmt::format("{} cannot come on at {}. {} comes on {}.", piece.name, map.reference(*order.enter),
                                  piece.muster.entry.empty() ? "Its side" : "It", where)};
    }
}

/// Empty if the piece is where the sender says.
std::string doubt_about_start(const Draft& draft, const Piece& piece, const View& view) {
    if (!draft.from || !piece.at || piece.at == draft.from) {
        return "";
    }
    const std::string from = view.map().reference(*draft.from);
    return fmt::format("{} is at {}, not {}. Is it the formation that is meant? To pass through, write \"via {}\".",
                       piece.name, view.map().full_name(*piece.at), from, from);
}

/// Leaves out those that "all other corps" or a bare "no change" cannot mean.
std::vector<const Piece*> pieces_meant(const Draft& draft, const std::vector<Draft>& drafts,
                                       const std::vector<Instruction>& earlier) {
    std::vector<const Piece*> pieces = draft.subject.pieces;
    std::erase_if(pieces, [&](const Piece* piece) {
        const auto names_it = [&](const Draft& other) {
            return !other.subject.others && (other.clauses > 0 || !other.fault.empty() || !other.doubt.empty()) &&
                   contains(other.subject.pieces, piece);
        };
        const bool leads = draft.order.target == piece->key && draft.subject.pieces.size() > 1;
        return leads || (draft.subject.others &&
                         (std::ranges::any_of(drafts, names_it) || last_order_for(piece->key, earlier) != nullptr));
    });
    return pieces;
}

/// A route that was given by itself may begin where the formation stands, and end at its goal or stand for it.
void tidy_route(Draft& draft) {
    Order& order = draft.order;
    if (!order.via.empty() && !order.goal && !order.target && order.verb != Verb::attack && !order.enter) {
        draft.doubt_that("this gives a way to go, but not where to.");
        order.goal = order.via.back();
        order.verb = draft.verbs++ == 0 ? Verb::move : order.verb;
        draft.has_route = true;
    }
    if (draft.has_route && !order.via.empty() && order.via.back() == order.goal) {
        order.via.pop_back();
    }
    if (draft.has_route && !order.via.empty() && draft.subject.pieces.size() == 1 &&
        order.via.front() == draft.subject.pieces.front()->at) {
        order.via.erase(order.via.begin());
    }
}

void add_notes(const Draft& draft, const Instruction& instruction, bool is_second, const View& view, Reading& reading) {
    if (draft.verbs > 0 && is_second) {
        reading.notes.push_back({draft.line, fmt::format("{} has two orders here, and the later one is taken.",
                                                         view.name_of(instruction.piece))});
    }
    if (const auto depot = draft.order.depot) {
        const Depot* found = find_by(view.depots, &Depot::at, *depot);
        if (found == nullptr || found->side != view.identity(instruction.piece)->side) {
            reading.notes.push_back(
                {draft.line, fmt::format("Its side has no depot at {}.", view.map().full_name(*depot))});
        }
    }
}

} // namespace

void Draft::doubt_that(std::string cause) {
    if (doubt.empty()) {
        doubt = std::move(cause);
    }
}

bool Draft::wants_place() const {
    return verbs > 0 && (order.verb == Verb::move || order.verb == Verb::attack) && !order.goal && !order.target;
}

void finish(std::vector<Draft> drafts, const View& view, const std::vector<Instruction>& earlier, Reading& reading) {
    std::map<PieceKey, std::size_t> latest;
    for (Draft& draft : drafts) {
        if (draft.clauses == 0 && draft.fault.empty() && draft.doubt.empty()) {
            reading.passed_over.push_back({draft.line, draft.words});
            continue;
        }
        tidy_route(draft);
        const std::vector<const Piece*> pieces = pieces_meant(draft, drafts, earlier);
        OrderProblem problem{draft.line, draft.words, draft.fault.empty() ? draft.doubt : draft.fault};
        problem.is_likely_talk = draft.is_likely_talk;
        std::ranges::transform(pieces, std::back_inserter(problem.pieces), &Piece::key);
        try {
            for (const Piece* piece : draft.fault.empty() && draft.clauses > 0 ? pieces : std::vector<const Piece*>{}) {
                check_sense(draft, *piece, view);
                check_tasks(draft, *piece);
                const std::size_t* before = find_in(latest, piece->key);
                const Order order = whole_order(
                    draft, *piece,
                    before != nullptr ? &reading.instructions.at(*before) : last_order_for(piece->key, earlier), view);
                problem.guess.push_back({piece->key, order, view.audience.player, 0, draft.words, {"", draft.line}});
                problem.cause = problem.cause.empty() ? doubt_about_start(draft, *piece, view) : problem.cause;
            }
        } catch (const Unclear& unclear) {
            problem.cause = unclear.cause;
            problem.guess.clear();
        }
        if (!problem.cause.empty()) {
            reading.problems.push_back(std::move(problem));
            continue;
        }
        for (const std::string& note : draft.notes) {
            reading.notes.push_back({draft.line, note});
        }
        for (const Instruction& instruction : problem.guess) {
            add_notes(draft, instruction, latest.contains(instruction.piece), view, reading);
            latest[instruction.piece] = reading.instructions.size();
            reading.instructions.push_back(instruction);
        }
    }
}

} // namespace vedette::orders
