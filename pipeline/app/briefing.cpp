#include "pipeline/app/briefing.hpp"

#include "pipeline/app/access.hpp"
#include "pipeline/app/embargo.hpp"
#include "pipeline/app/order_pad.hpp"
#include "pipeline/app/papers.hpp"
#include "pipeline/app/stamps.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/results/winner_line.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/settings/publish.hpp"
#include "pipeline/stages/orders/sent.hpp"
#include "pipeline/stages/play/results.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

namespace vedette::app {
namespace {

std::vector<Reader> readers_of(const View& view) {
    std::vector<Reader> readers{{"umpire", AudienceKind::umpire, ".private"}, {"public", AudienceKind::everyone, ""}};
    for (const Side& side : view.theatre->sides) {
        readers.push_back({side.name, AudienceKind::side, '.' + slug(side.name)});
    }
    for (const Player& player : view.players) {
        readers.push_back({player.name, AudienceKind::player, '.' + slug(player.name)});
    }
    return readers;
}

DispatchState dispatch_state_of(const Player& player, const SentRecord& record) {
    const std::vector<SentMail> mails = record.mails_to(player.key, MailKind::dispatch);
    if (mails.empty()) {
        return player.addresses.empty() ? DispatchState::no_address : DispatchState::not_made;
    }
    switch (record.last_sent(player.key, MailKind::dispatch).value_or(mails.back()).state) {
    case MailState::written: return DispatchState::written;
    case MailState::unsure: return DispatchState::in_doubt;
    case MailState::failed: return DispatchState::failed;
    case MailState::sent: break;
    }
    return DispatchState::sent;
}

/// The leader first, and no headquarters, which come with their formations.
std::string formations_of(const Battle& battle, const PieceKey& leader) {
    std::vector<std::string> names{battle.combatant(leader).name};
    for (const Combatant& each : battle.combatants) {
        if (each.key != leader && each.camp() == battle.combatant(leader).camp() && !each.units.empty() &&
            each.kind != PieceKind::headquarters) {
            names.push_back(each.name);
        }
    }
    return join(names, ", ");
}

void add_post(Workspace& workspace, Briefing& brief) {
    const auto room = order_room(workspace);
    const OrderPhase& phase = room->phase;
    const auto pad = OrderPad::of(workspace, room, Audience::umpire());
    const Settings& settings = pad->view().settings;
    brief.has_turns = settings.get(setting::turns) > 1;
    brief.can_fetch = !settings.get(setting::mail_imap).empty();
    brief.can_send = !settings.get(setting::mail_smtp).empty();
    if (!settings.get(setting::publish_wordpress).empty()) {
        brief.blogs.push_back(Destination::wordpress);
    }
    if (!settings.get(setting::publish_blogger).empty()) {
        brief.blogs.push_back(Destination::blogger);
    }

    Decisions unsaved(phase.folder(), phase.day());
    const Inbox inbox = room->wants_orders ? sort_inbox(phase, unsaved, brief.troubles) : Inbox{.day = phase.day()};
    const std::vector<Player> unheard = players_not_heard_from(phase, inbox);
    const SentRecord record(phase.folder(), phase.day());
    for (const Player& player : room->players) {
        const auto is_his = [&](const InboxItem& item) { return item.sender == Audience::of(player); };
        brief.players.push_back({player.name, dispatch_state_of(player, record), !contains(unheard, player),
                                 std::ranges::any_of(inbox.items, is_his)});
    }
    if (!room->wants_orders) {
        return;
    }
    std::set<Audience> senders;
    for (const InboxItem& item : inbox.items) {
        if (item.sender && senders.insert(*item.sender).second) {
            OrderPad::of(workspace, room, *item.sender)->read_back(inbox, brief.post);
        }
    }
    brief.own_orders = orders_in(workspace, Audience::umpire());
    // A problem is settled by its number, which must therefore be kept before it is shown. That locks the folder.
    brief.problems = unsaved.has_unsaved() ? sort_orders(workspace).problems : open_problems_in(inbox);
}

} // namespace

std::vector<BattleInHand> battles_in_hand(const Workspace& workspace, const View& umpires) {
    const auto if_there = [&](const std::string& name) {
        return std::filesystem::exists(workspace.folder() / name) ? name : "";
    };
    std::vector<BattleInHand> battles;
    for (const Battle& battle : umpires.battles) {
        const std::string result = result_file_of(battle.id);
        battles.push_back({battle.id,
                           battle.name,
                           !battle.result,
                           {camp_as_typed(battle, *umpires.theatre, battle.attacking_side()),
                            camp_as_typed(battle, *umpires.theatre, battle.defending_side())},
                           {formations_of(battle, battle.attacker), formations_of(battle, battle.defender)},
                           battle.over_river,
                           if_there(result),
                           if_there(Path(result).replace_filename("table-sheet.html")),
                           photographs_of(workspace, battle.id)});
    }
    return battles;
}

Briefing briefing(Workspace& workspace) {
    Briefing brief{.stamp = stamp_of_position(workspace) + stamp_of_folder(workspace, "notes")};
    {
        Turn turn(workspace, Need::read);
        const View view = turn.history().day(turn.history().last_day()).view(Audience::umpire());
        brief.campaign = view.theatre->name;
        brief.outlook = outlook_from(view, {}, turn.seal());
        brief.public_day = turn.history().last_day_for(Audience::the_public());
        brief.readers = readers_of(view);
        brief.battles = battles_in_hand(workspace, view);
    }
    brief.is_under_embargo = embargoed_day(workspace).has_value();
    try {
        add_post(workspace, brief);
    } catch (const BadInput& mistakes) {
        std::ranges::for_each(mistakes.diagnostics(), [&](const Diagnostic& each) { brief.troubles.add(each); });
    }
    return brief;
}

} // namespace vedette::app
