#include "pipeline/server/actions.hpp"

#include "pipeline/server/play_actions.hpp"
#include "pipeline/server/post_actions.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette::server {
namespace {

struct Action {
    std::string_view name;
    /// For the bar of progress.
    std::string_view title;
    void (*take)(Work& work, const Request& request);
};

constexpr auto actions = std::to_array<Action>({
    {"file", "Reading the post", file_post},
    {"fetch", "Fetching the mail", fetch_post},
    {"settle", "Settling the post", settle_post},
    {"mail", "Writing to the players", mail_players},
    {"show-notices", "Drafting the mails", show_notices},
    {"release", "Opening the players' pages", release_day},
    {"publish", "Publishing", publish_diary},
    {"invite", "Changing a player's link", change_invitation},
    {"evening", "Planning the evening", change_evening},
    {"preview", "Trying the day", preview_day},
    {"play", "Playing the day", play_day},
    {"fight", "Settling the battle", fight_battles},
    {"odds", "Working out the odds", work_out_odds},
    {"ruling", "Making the ruling", make_ruling},
    {"undo", "Taking it back", take_back},
    {"paper", "Saving", save_paper},
    {"photograph", "Keeping the photograph", keep_photograph},
    {"remove-photograph", "Taking the photograph out", remove_photograph},
    {"render", "Making the pages", make_pages},
    {"archive", "Making the archive", make_archive},
    {"repair", "Repairing the journal", repair_journal},
});

} // namespace

Response take_action(OpenCampaign& campaign, const Request& request, std::span<const std::string> rest) {
    const Action* action = rest.size() == 1 ? find_by(actions, &Action::name, rest.front()) : nullptr;
    if (action == nullptr) {
        throw BadRequest("The desk does no such thing.");
    }
    Work work(campaign, std::string(action->title));
    const auto failing = [&](const Refusal& refusal) {
        Json outcome = work.outcome();
        std::ranges::transform(refusal.diagnostics(), std::back_inserter(outcome["messages"]), message_json);
        return json_reply(outcome, refusal_reply(refusal).status);
    };
    try {
        action->take(work, request);
        return json_reply(work.outcome());
    } catch (const Refusal& refusal) {
        return failing(refusal);
    } catch (const Interrupted&) {
        return failing(Failure("Stopped. Whatever had been finished is kept."));
    }
}

} // namespace vedette::server
