#include "pipeline/formats/orders/tasks.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/scene.hpp"
#include "pipeline/formats/orders/verbs.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/rules/detachments/settings.hpp"
#include "pipeline/rules/hardship_settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::orders {
namespace {

constexpr Phrases this_place = "it|there|here|the town|the place|the city|the fortress|behind";
constexpr std::string_view which_bridge = R"(what is meant? Write "blow the bridge" or "mend the bridge".)";
constexpr Phrases after_a_unit = ",|.|!|;|and|then|as|to|at|in|behind|there|here";

const Piece& worker_of(const Draft& draft, const Scene& scene) {
    if (!contains(scene.view().settings.get(setting::night), NightPart::works)) {
        throw Unclear{"this campaign's rules have no garrisons, new depots or work on bridges."};
    }
    if (draft.subject.pieces.size() != 1) {
        throw Unclear{"that is work for one formation. Which is to do it?"};
    }
    return *draft.subject.pieces.front();
}

std::optional<Place> take_site(Cursor& cursor, Draft& draft, const Scene& scene) {
    cursor.take_all(this_place);
    const bool must = cursor.take("at|in|of|from") && !cursor.take(this_place);
    if (must || scene.places().sees_reference(cursor) || (!sees_keyword(cursor) && scene.places().sees_place(cursor))) {
        return scene.places().expect(cursor, "where?", draft.notes).place;
    }
    return std::nullopt;
}

/// Nothing for "a brigade".
std::optional<UnitKey> take_brigade(Cursor& cursor, const Piece& piece) {
    if (cursor.take("a brigade|one brigade|an infantry brigade|one infantry brigade")) {
        return std::nullopt;
    }
    cursor.take_all("the|its|my");
    const Cursor start = cursor;
    while (!cursor.done() && !cursor.sees(after_a_unit)) {
        cursor.skip();
    }
    Cursor name(cursor.since(start));
    const std::vector<UnitKey> named = take_units(name, piece);
    if (named.size() != 1 || find_by(piece.units, &Unit::key, named.front())->arm != Arm::infantry) {
        throw Unclear{"a garrison is left one infantry brigade at a time. Which is it to be?"};
    }
    return named.front();
}

/// A task with no place of its own is for the end of any march that has been named before it. Gives where it is to be
/// done, if the sender knows.
std::optional<Place> add_task(Draft& draft, const Piece& piece, Task task, std::optional<Place> site) {
    Order& order = draft.order;
    if (site && order.goal && order.goal != site) {
        throw Unclear{"this gives two places. Work is done where a march starts or where it ends."};
    }
    if (order.target && !order.goal) {
        throw Unclear{"where is that to be done? Name the place to go to."};
    }
    if (site && !order.goal && site != piece.at) {
        set_goal(draft, *site);
        if (draft.verbs == 0) {
            set_verb(draft, Verb::move);
        }
    }
    task.on_arrival = order.goal.has_value();
    draft.work_site = order.goal;
    order.tasks.push_back(std::move(task));
    return order.goal ? order.goal : piece.at;
}

void add_town_task(Draft& draft, const Scene& scene, const Task& task, std::optional<Place> site) {
    const Map& map = scene.view().map();
    if (const auto at = add_task(draft, worker_of(draft, scene), task, site); at && map.town_at(*at) == nullptr) {
        throw Unclear{fmt::format("there is no town at {}, and {} needs one.", map.reference(*at),
                                  task.kind == TaskKind::depot ? "a depot" : "a garrison")};
    }
}

/// "Seehausen with 14 brigade", "with 14 brigade at Seehausen"
void read_town_and_brigade(TaskKind kind, Cursor& cursor, Draft& draft, const Scene& scene) {
    Task task{kind};
    Cursor after_of = cursor;
    const bool of_a_brigade = after_of.take("of") && !scene.places().sees_place(after_of);
    auto site = of_a_brigade ? std::nullopt : take_site(cursor, draft, scene);
    if (cursor.take("with|using|of")) {
        task.unit = take_brigade(cursor, worker_of(draft, scene));
        site = site ? site : take_site(cursor, draft, scene);
    }
    add_town_task(draft, scene, task, site);
}

void skip_river_name(Cursor& cursor, const Map& map) {
    for (const River& river : map.rivers) {
        const std::vector<Token> name = tokenise(river.name);
        if (name.size() <= cursor.rest().size() && squashed(cursor.rest().first(name.size())) == squashed(name)) {
            cursor.skip(name.size());
        }
    }
}

void check_bridge(const View& view, Place at, std::optional<Place> across) {
    const Map& map = view.map();
    const std::vector<Place> far_ends = Ways(Network(view.theatre->map), view.settings).bridges_from(at);
    if (across ? !contains(far_ends, *across) : far_ends.empty()) {
        throw Unclear{fmt::format("no bridge leads from {}{}. Name the place at either end of one.", map.full_name(at),
                                  across ? " to " + map.full_name(*across) : "")};
    }
}

void read_bridge(TaskKind kind, Cursor& cursor, Draft& draft, const Scene& scene) {
    if (!cursor.finds("bridge|bridges")) {
        throw Unclear{std::string(which_bridge), Unclear::Kind::other_sense};
    }
    const Piece& piece = worker_of(draft, scene);
    const Map& map = scene.view().map();
    if (!scene.view().settings.get(setting::bridge_work)) {
        throw Unclear{"in this campaign only the umpire breaks and mends bridges."};
    }
    cursor.take_all("the|all|every");
    skip_river_name(cursor, map);
    std::optional<Place> site;
    if (const auto named = scene.places().take_exact(cursor)) {
        site = named->place;
    }
    if (!cursor.take("bridge|bridges")) {
        throw Unclear{std::string(which_bridge)};
    }
    if (cursor.take("over the|across the|on the")) {
        cursor.take("river");
        skip_river_name(cursor, map);
    }
    Task task{kind};
    if (cursor.take("between")) {
        site = scene.places().expect(cursor, "between where?", draft.notes).place;
        cursor.take("and|-");
        task.across = scene.places().expect(cursor, "between where?", draft.notes).place;
        const Place from = draft.order.goal.value_or(piece.at.value_or(*site));
        if (map.geometry->distance(from, *task.across) < map.geometry->distance(from, *site)) {
            std::swap(site, task.across);
        }
    } else if (!site && !cursor.sees("to")) {
        site = take_site(cursor, draft, scene);
    }
    if (Cursor after = cursor; !task.across && after.take("to") && scene.places().sees_place(after)) {
        cursor = after;
        task.across = scene.places().expect(cursor, "to where?", draft.notes).place;
    }
    if (const auto at = add_task(draft, piece, task, site)) {
        check_bridge(scene.view(), *at, task.across);
    }
}

} // namespace

void read_leave(Cursor& cursor, Draft& draft, const Scene& scene) {
    if (cursor.take("a garrison|garrison")) {
        read_garrison(cursor, draft, scene);
        return;
    }
    if (Cursor object = cursor;
        scene.take_own_name(object, draft.subject) && !object.sees("to|for")) { // "Leave 4 Corps where it is"
        read_hold(cursor, draft, scene);
        return;
    }
    if (scene.places().sees_place(cursor) && !cursor.finds("garrison")) { // "Leave Ashby for Brook"
        read_start(cursor, draft, scene);
        return;
    }
    if (!cursor.finds("garrison|brigade|bde")) {
        throw Unclear{R"(leave what? A corps may "leave a brigade as garrison". To march away, say where to.)",
                      Unclear::Kind::other_sense};
    }
    const Task task{.kind = TaskKind::garrison, .unit = take_brigade(cursor, worker_of(draft, scene))};
    auto site = take_site(cursor, draft, scene);
    if (cursor.take("as garrison|as a garrison|as the garrison|as its garrison|to garrison|to hold") && !site) {
        site = take_site(cursor, draft, scene);
    }
    if (cursor.sees("to|as") && !cursor.sees(Sense::manner)) {
        throw Unclear{cause_for(Sense::part), Unclear::Kind::hedge};
    }
    add_town_task(draft, scene, task, site);
}

void read_garrison(Cursor& cursor, Draft& draft, const Scene& scene) {
    read_town_and_brigade(TaskKind::garrison, cursor, draft, scene);
}

void read_pick_up(Cursor& cursor, Draft& draft, const Scene& scene) {
    if (!cursor.finds("garrison") && scene.take_own_name(cursor, draft.subject)) { // "Recall 4 Corps to Ashby"
        read_move(cursor, draft, scene);
        return;
    }
    cursor.take_all("the|its|my|our");
    const auto named = scene.places().take_exact(cursor);
    if (!cursor.take("garrison")) {
        throw Unclear{R"(pick up what? A corps may "pick up the garrison".)", Unclear::Kind::other_sense};
    }
    add_town_task(draft, scene, {TaskKind::pick_up}, named ? named->place : take_site(cursor, draft, scene));
}

void read_open_depot(Cursor& cursor, Draft& draft, const Scene& scene) {
    read_town_and_brigade(TaskKind::depot, cursor, draft, scene);
}

void read_blow_bridge(Cursor& cursor, Draft& draft, const Scene& scene) {
    read_bridge(TaskKind::blow_bridge, cursor, draft, scene);
}

void read_mend_bridge(Cursor& cursor, Draft& draft, const Scene& scene) {
    read_bridge(TaskKind::mend_bridge, cursor, draft, scene);
}

void read_besiege(Cursor& cursor, Draft& draft, const Scene& scene) {
    set_verb(draft, Verb::besiege);
    if (const auto town = take_site(cursor, draft, scene)) {
        set_goal(draft, *town);
    }
    if (!draft.order.goal) {
        throw Unclear{"besiege what? Name a town."};
    }
}

void read_forced_march(Cursor& cursor, Draft& draft, const Scene& scene) {
    if (scene.view().settings.get(setting::forced_steps) == 0) {
        draft.doubt_that(R"(this campaign's rules have no forced marches. Write "move".)");
    } else {
        draft.order.forced = true;
    }
    if (draft.verbs == 0 && !cursor.done() && !cursor.sees(".")) {
        read_move(cursor, draft, scene);
    }
}

void check_tasks(const Draft& draft, const Piece& piece) {
    const Order& order = draft.order;
    if (draft.work_site && draft.work_site != order.goal) {
        throw Unclear{"work is done where a march starts or where it ends, and not on the way. Give one day's order."};
    }
    const bool opens_own_depot =
        piece.kind == PieceKind::garrison && order.tasks == std::vector<Task>{{TaskKind::depot}};
    if (!piece.is_corps() &&
        (order.forced || order.verb == Verb::besiege || (!order.tasks.empty() && !opens_own_depot))) {
        throw Unclear{fmt::format("that is work for a corps, and {} is not one.", piece.name)};
    }
    if (piece.is_stationary() &&
        (order.target || order.goal.value_or(piece.at.value_or(Place{})) != piece.at.value_or(Place{}))) {
        throw Unclear{fmt::format("{} does not march.{}", piece.name,
                                  piece.kind == PieceKind::garrison ? R"( A corps may "pick up the garrison".)" : "")};
    }
}

} // namespace vedette::orders
