#include "pipeline/server/briefing_json.hpp"

#include "pipeline/app/evening.hpp"
#include "pipeline/app/invitations.hpp"
#include "pipeline/app/playing.hpp"
#include "pipeline/server/screen_json.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette::server {
namespace {

Json next_step_json(const app::NextStep& step) {
    return std::visit(
        Overloaded{
            [](const app::OrdersWanted& orders) {
                return Json{{"kind", "orders"}, {"day", orders.day}, {"afterTurn", or_null(orders.after_turn)}};
            },
            [](const app::ResultsWanted& results) {
                return Json{{"kind", "results"}, {"mayLeaveOpen", results.may_leave_open}};
            },
            [](const app::DiceWanted& dice) {
                return Json{
                    {"kind", "dice"}, {"turn", dice.turn}, {"isForATie", dice.for_a_tie}, {"file", dice.file.string()}};
            },
            [](const app::StageWanted& /*stage*/) { return Json{{"kind", "stage"}}; },
            [](const app::CampaignOver& /*over*/) { return Json{{"kind", "over"}}; },
        },
        step);
}

std::string_view kind_of_reader(AudienceKind kind) {
    switch (kind) {
    case AudienceKind::umpire: return "umpire";
    case AudienceKind::side: return "side";
    case AudienceKind::player: return "player";
    case AudienceKind::everyone: break;
    }
    return "public";
}

Json reader_json(const app::Reader& reader) {
    return {{"name", reader.name}, {"kind", kind_of_reader(reader.kind)}, {"noteMark", reader.note_mark}};
}

Json problem_json(const app::OpenProblem& problem) {
    return {{"number", problem.number},
            {"sender", problem.sender},
            {"words", problem.words},
            {"heldText", problem.held_text},
            {"cause", problem.cause},
            {"guess", or_null(problem.guess)},
            {"file", problem.where.file},
            {"isFromNobodyKnown", problem.is_from_nobody_known},
            {"canBeTaken", problem.can_be_taken},
            {"canBeQueried", problem.can_be_queried},
            {"isQueried", problem.is_queried},
            {"isConditional", problem.is_conditional}};
}

Json players_json(const app::Briefing& brief, app::Workspace& workspace) {
    const auto invitations = brief.players.empty() ? std::vector<app::Invitation>() : app::invitations(workspace);
    return list_json(brief.players, [&](const app::Correspondence& each) {
        const app::Invitation* invitation = find_by(invitations, &app::Invitation::player, each.player);
        return Json{
            {"name", each.player},
            {"dispatch", name_of(each.dispatch)},
            {"isIn", each.is_in},
            {"hasWritten", each.has_written},
            {"page", invitation != nullptr && invitation->key ? Json(app::path_of_page(*invitation->key)) : Json()}};
    });
}

Json evening_json(app::Workspace& workspace) {
    const app::EveningState state = app::evening_state(workspace);
    return {{"isOn", state.plan.is_on},
            {"whenAllAreIn", state.plan.when_all_are_in},
            {"publishTo", state.plan.publish_to ? name_of(*state.plan.publish_to) : ""},
            {"isPaused", state.is_paused},
            {"deadline", state.deadline_text},
            {"lastReport", state.last_report}};
}

} // namespace

Json battle_json(const app::BattleInHand& battle) {
    return {{"id", battle.id.text},
            {"name", battle.name},
            {"isWaiting", battle.is_waiting},
            {"camps", battle.camps},
            {"formations", battle.formations},
            {"isOverRiver", battle.is_over_river},
            {"resultFile", battle.result_file},
            {"tableSheet", battle.table_sheet},
            {"photographs", battle.photographs}};
}

Json briefing_json(app::Workspace& workspace) {
    const app::Briefing brief = app::briefing(workspace);
    return {{"campaign", brief.campaign},
            {"seal", brief.outlook.seal.text},
            {"stamp", brief.stamp},
            {"day", brief.outlook.clock.day},
            {"isDayOpen", brief.outlook.clock.open},
            {"publicDay", brief.public_day},
            {"hasTurns", brief.has_turns},
            {"next", next_step_json(brief.outlook.next_step)},
            {"reminders", brief.outlook.reminders},
            {"isUnderEmbargo", brief.is_under_embargo},
            {"readers", list_json(brief.readers, reader_json)},
            {"battles", list_json(brief.battles, battle_json)},
            {"troubles", messages_json(brief.troubles)},
            {"players", players_json(brief, workspace)},
            {"post", json_of(brief.post)},
            {"problems", list_json(brief.problems, problem_json)},
            {"ownOrders", brief.own_orders ? json_of(*brief.own_orders) : Json()},
            {"canFetch", brief.can_fetch},
            {"canSend", brief.can_send},
            {"blogs", list_json(brief.blogs, [](Destination blog) { return name_of(blog); })},
            {"publicAddress", or_null(app::public_address(workspace))},
            {"evening", evening_json(workspace)},
            {"exampleRulings", app::example_rulings()}};
}

} // namespace vedette::server
