#include "pipeline/formats/orders/clauses.hpp"

#include "pipeline/formats/orders/detaching.hpp"
#include "pipeline/formats/orders/house_clauses.hpp"
#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/scouting.hpp"
#include "pipeline/formats/orders/standing.hpp"
#include "pipeline/formats/orders/tactics.hpp"
#include "pipeline/formats/orders/tasks.hpp"
#include "pipeline/formats/orders/verbs.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::orders {
namespace {

void set_willing(Draft& draft, bool willing) {
    if (draft.order.willing == !willing) {
        throw Unclear{"this both accepts battle and avoids it. Which is meant?"};
    }
    draft.order.willing = willing;
}

void read_accept(Cursor& /*cursor*/, Draft& draft, const Scene& /*scene*/) {
    set_willing(draft, true);
}

void read_avoid(Cursor& /*cursor*/, Draft& draft, const Scene& /*scene*/) {
    set_willing(draft, false);
}

void read_depot(Cursor& cursor, Draft& draft, const Scene& scene) {
    cursor.take_all(":|-|is|at|to|now|will be|remains|the|depot");
    draft.order.depot = scene.places().expect(cursor, "which depot?", draft.notes).place;
    cursor.take("depot");
}

void read_resupply(Cursor& cursor, Draft& draft, const Scene& scene) {
    draft.order.resupply = true;
    if (cursor.take("from")) {
        read_depot(cursor, draft, scene);
    }
}

/// A corps rallies by itself wherever it rests, so this only keeps it still.
void read_rest(Cursor& cursor, Draft& draft, const Scene& scene) {
    if (draft.verbs == 0 || cursor.sees("here|where") ||
        scene.places().sees_place(Cursor(cursor.rest().subspan(cursor.sees("at|in") ? 1 : 0)))) {
        read_hold(cursor, draft, scene);
    }
}

void read_pool(Cursor& cursor, Draft& draft, const Scene& /*scene*/) {
    cursor.take_all("its|their|the|infantry|casualties|losses");
    draft.order.pool = true;
}

void read_order_of_march(Cursor& cursor, Draft& draft, const Scene& /*scene*/) {
    if (draft.subject.pieces.size() != 1) {
        throw Unclear{"an order of march is for one formation. Give each its own."};
    }
    cursor.take("is|will be");
    draft.order.order_of_march = take_units(cursor, *draft.subject.pieces.front());
}

constexpr std::array clauses{
    Clause{Sense::move, read_move},
    Clause{Sense::attack, read_attack},
    Clause{Sense::take, read_take},
    Clause{Sense::hold, read_hold},
    Clause{Sense::halt, read_halt},
    Clause{Sense::rest, read_rest},
    Clause{Sense::follow, read_follow_or_road},
    Clause{Sense::scout, read_scout},
    Clause{Sense::screen, read_screen},
    Clause{Sense::rejoin, read_rejoin},
    Clause{Sense::merge, read_merge},
    Clause{Sense::standing},
    Clause{Sense::detachment},
    Clause{Sense::house, read_house_order},
    Clause{Sense::side_order, read_house_order},
    Clause{Sense::enter, read_enter},
    Clause{Sense::arrive, read_enter, false},
    Clause{Sense::carry_on, read_continue},
    Clause{Sense::accept_battle, read_accept},
    Clause{Sense::avoid_battle, read_avoid},
    Clause{Sense::resupply, read_resupply},
    Clause{Sense::supply_base, read_depot, false},
    Clause{Sense::pool, read_pool, false},
    Clause{Sense::besiege, read_besiege},
    Clause{Sense::forced_march, read_forced_march},
    Clause{Sense::leave, read_leave, false},
    Clause{Sense::garrison, read_garrison},
    Clause{Sense::pick_up, read_pick_up, false},
    Clause{Sense::open_depot, read_open_depot},
    Clause{Sense::blow, read_blow_bridge, false},
    Clause{Sense::mend, read_mend_bridge, false},
    Clause{Sense::order_of_march, read_order_of_march},
    Clause{Sense::to, read_destination, false},
    Clause{Sense::objective, read_objective, false},
    Clause{Sense::route, read_route, false},
    Clause{Sense::via, read_waypoints, false},
    Clause{Sense::from, read_start, false},
};

/// Of two that the words could begin, the one that is sure.
const Clause* clause_at(const Cursor& cursor) {
    const Clause* found = nullptr;
    for (const std::span<const Clause> family : {std::span<const Clause>(clauses), tactical_clauses()}) {
        for (const Meaning& meaning : cursor.done() ? std::span<const Meaning>() : cursor.rest().front().meanings) {
            const auto clause = std::ranges::find(family, meaning.sense, &Clause::opening);
            if (clause != family.end() &&
                (found == nullptr || (meaning.is_sure && !cursor.meaning(found->opening)->is_sure))) {
                found = &*clause;
            }
        }
    }
    return found;
}

void read_clause(const Clause& clause, Cursor& cursor, Draft& draft, const Scene& scene) {
    clause.read(cursor, draft, scene);
    ++draft.clauses;
    draft.then = draft.then && draft.order.verb == Verb::move && clause.read != read_destination &&
                 (cursor.sees("to") || clause.read == read_continue);
}

/// Empty if the next word is no slip for one.
std::string verb_meant(const Cursor& cursor) {
    // "Advanced" tells of yesterday.
    if (cursor.done() || cursor.phrase_size() > 0 || cursor.rest().front().text.ends_with("ed")) {
        return "";
    }
    static const auto verbs = split(
        "move march advance attack hold defend halt follow resupply withdraw retreat proceed occupy remain capture",
        " ");
    const auto verb = std::ranges::find_if(
        verbs, [&](const std::string& each) { return is_slip_for(cursor.rest().front().text, each); });
    return verb != verbs.end() ? *verb : "";
}

} // namespace

bool take_clause(Cursor& cursor, Draft& draft, const Scene& scene) {
    const Clause* clause = clause_at(cursor);
    if (clause == nullptr) {
        return false;
    }
    if (clause->read == read_house_order) { // Its opening says which order it is.
        read_clause(*clause, cursor, draft, scene);
        return true;
    }
    const Cursor start = cursor;
    cursor.skip_phrase();
    if (clause->read == nullptr) {
        (clause->opening == Sense::standing ? read_standing : read_detachment)(start.rest().front().inner, draft,
                                                                               scene);
        ++draft.clauses;
        ++draft.folded_clauses;
        return true;
    }
    if (start.sees(Sense::negation) && clause->opening == Sense::hold && draft.verbs > 0 && draft.order.goal) {
        throw Unclear{cause_for(Sense::negation), Unclear::Kind::hedge};
    }
    if (!start.meaning(clause->opening)->is_sure) {
        // "Carry your corps to Brook" leaves no doubt.
        if (Cursor object = cursor; !start.sees(Sense::negation) && scene.take_own_name(object, draft.subject) &&
                                    (object.sees(Sense::to) || object.sees("on|upon|for"))) {
            cursor = object;
            read_clause(clauses.front(), cursor, draft, scene);
            return true;
        }
        draft.doubt_that(fmt::format(R"("{}" could mean more than one thing.)", typed_text(cursor.since(start))));
    }
    read_clause(*clause, cursor, draft, scene);
    return true;
}

bool take_misspelt_clause(Cursor& cursor, Draft& draft, const Scene& scene) {
    const std::string verb = verb_meant(cursor);
    const std::vector<Token> meant = scene.tokens_of(verb);
    const Clause* clause = clause_at(Cursor(meant));
    if (clause != nullptr) {
        draft.notes.push_back(fmt::format(R"("{}" was taken as "{}".)", cursor.rest().front().typed, verb));
        cursor.skip();
        read_clause(*clause, cursor, draft, scene);
    }
    return clause != nullptr;
}

bool sees_misspelt_verb(const Cursor& cursor) {
    return !verb_meant(cursor).empty();
}

bool sees_clause(const Cursor& cursor) {
    return clause_at(cursor) != nullptr;
}

bool sees_verb(const Cursor& cursor) {
    const Clause* clause = clause_at(cursor);
    return clause != nullptr && clause->is_verb && cursor.meaning(clause->opening)->is_sure;
}

bool sees_keyword(const Cursor& cursor) {
    const Clause* clause = clause_at(cursor);
    return (clause != nullptr && cursor.meaning(clause->opening)->is_sure) || cursor.sees(words::pauses) ||
           cursor.sees(words::then) ||
           cursor.sees_any({Sense::manner, Sense::auxiliary, Sense::link, Sense::pronoun, Sense::today, Sense::tomorrow,
                            Sense::condition, Sense::negation, Sense::choice, Sense::musing});
}

} // namespace vedette::orders
