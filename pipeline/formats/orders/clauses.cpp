#include "pipeline/formats/orders/clauses.hpp"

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
    if (draft.verbs == 0) {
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
    Clause{
        "move|moves|moving|mv|march|marches|marching|advance|advances|advancing|go|goes|going|proceed|proceeds|head|"
        "heads|heading|ride|rides|travel|travels|push on|press on|retreat|retreats|withdraw|withdraws|retire|retires|"
        "fall back|falls back|pull back|pulls back|return|returns|relocate|relocates|redeploy|concentrate|send",
        read_move},
    Clause{"attack|attacks|attacking|assault|assaults|storm|storms|engage|engages|capture|captures|seize|seizes|atk",
           read_attack},
    Clause{"hold|holds|holding|defend|defends|defending|stay|stays|staying|remain|remains|remaining|stand|stands|wait|"
           "waits|occupy|occupies",
           read_hold},
    Clause{"take|takes|to take", read_attack, false},
    Clause{"take up a defensive position|take up defensive positions|take up position|take up positions|do "
           "nothing|does nothing",
           read_hold},
    Clause{"arrive|arrives|to arrive", read_enter, false},
    Clause{"halt|halts|halting|stop|stops", read_halt},
    Clause{"follow|follows|following|accompany|accompanies|join|joins|ride with|rides with|move with|moves with|"
           "march with|marches with|go with|goes with|stay with|stays with|remain with|remains with|travel with|"
           "travels with|keep with|attach to|attached to|follow behind",
           read_follow},
    Clause{"enter|enters|entering|come on|comes on", read_enter},
    Clause{"continue|continues|carry on|carries on|as before|as ordered|no change|no changes|no new orders|unchanged|"
           "same orders|same as yesterday|same as before|orders stand|keep going",
           read_continue},
    Clause{"rest|rests|resting|rally|rallies|regroup|regroups|reorganise|reorganize|recover|refit", read_rest},
    Clause{"accept battle|accepts battle|accepting battle|give battle|offer battle|willing to fight|ready to fight",
           read_accept},
    Clause{"avoid battle|avoids battle|avoiding battle|avoid combat|avoid contact|avoiding contact|decline battle|"
           "declines battle|declining battle|refuse battle|refuses battle",
           read_avoid},
    Clause{
        "resupply|resupplies|resupplying|re - supply|draw supplies|draws supplies|draw supply|draw rations|replenish",
        read_resupply},
    Clause{"supply base|supply depot|supply from|supplies from|supplied from|draw from|draws from|drawing from|"
           "drawing supplies from|base|depot",
           read_depot, false},
    Clause{"pool|pools|pooling|consolidate casualties|concentrate casualties", read_pool, false},
    Clause{"besiege|besieges|besieging|invest|invests|blockade|blockades|lay siege to|lays siege to", read_besiege},
    Clause{"force march|force marches|force - march|forced march|by forced march|by forced marches|force the march",
           read_forced_march},
    Clause{"leave|leaves|leaving|detach|detaches|drop off|drops off", read_leave, false},
    Clause{"garrison|garrisons", read_garrison},
    Clause{"pick up|picks up|picking up|recall|recalls", read_pick_up, false},
    Clause{
        "open a depot|open depot|opens a depot|open a new depot|establish a depot|establish depot|establishes a depot|"
        "set up a depot|sets up a depot|set up depot|build a depot|build depot|builds a depot|make a depot",
        read_open_depot},
    Clause{"blow|blows|blow up|blows up|demolish|demolishes|destroy|destroys|burn|burns", read_blow_bridge, false},
    Clause{"mend|mends|repair|repairs|rebuild|rebuilds", read_mend_bridge, false},
    Clause{"order of march|march order|marching order", read_order_of_march},
    Clause{"to|towards|toward|on to|onto|into|destination", read_destination, false},
    Clause{"via|by|by way of|through|thru|passing|passing through", read_waypoints, false},
    Clause{"from", read_start, false},
};

const Clause* take_opening(Cursor& cursor) {
    const Clause* best = nullptr;
    const Cursor start = cursor;
    for (const std::span<const Clause> family : {std::span<const Clause>(clauses), tactical_clauses()}) {
        for (const Clause& clause : family) {
            if (Cursor after = start; after.take(clause.opening) && after.rest().size() < cursor.rest().size()) {
                best = &clause;
                cursor = after;
            }
        }
    }
    return best;
}

void read_clause(const Clause& clause, Cursor& cursor, Draft& draft, const Scene& scene) {
    clause.read(cursor, draft, scene);
    ++draft.clauses;
    draft.then = draft.then && draft.order.verb == Verb::move && clause.read != read_destination &&
                 (cursor.sees("to") || clause.read == read_continue);
}

/// Short words are too like one another for any slip but two letters swapped.
bool is_slip_for(const std::string& typed, const std::string& word) {
    const bool swapped = typed.size() == word.size() && std::is_permutation(typed.begin(), typed.end(), word.begin());
    return edit_distance(typed, word) == 1 && (word.size() > 5 || swapped);
}

} // namespace

bool take_clause(Cursor& cursor, Draft& draft, const Scene& scene) {
    const Clause* clause = take_opening(cursor);
    if (clause != nullptr) {
        read_clause(*clause, cursor, draft, scene);
    }
    return clause != nullptr;
}

bool take_misspelt_clause(Cursor& cursor, Draft& draft, const Scene& scene) {
    const Token& typed = cursor.rest().front();
    for (const std::string& verb : split("move march advance attack hold defend halt follow resupply withdraw", " ")) {
        // "Advanced" tells of yesterday.
        if (is_slip_for(typed.text, verb) && !typed.text.ends_with("ed")) {
            const std::vector<Token> meant = tokenise(verb);
            Cursor opening(meant);
            draft.notes.push_back(fmt::format(R"("{}" was taken as "{}".)", typed.typed, verb));
            cursor.skip();
            read_clause(*take_opening(opening), cursor, draft, scene);
            return true;
        }
    }
    return false;
}

bool sees_verb(const Cursor& cursor) {
    Cursor ahead = cursor;
    const Clause* clause = take_opening(ahead);
    return clause != nullptr && clause->is_verb;
}

bool sees_keyword(const Cursor& cursor) {
    Cursor ahead = cursor;
    return take_opening(ahead) != nullptr || cursor.sees(words::padding) || cursor.sees(words::auxiliaries) ||
           cursor.sees(words::conditions) || cursor.sees(words::negations) || cursor.sees(words::doubts) ||
           cursor.sees("then|at|in|on|with|today|tomorrow");
}

} // namespace vedette::orders
