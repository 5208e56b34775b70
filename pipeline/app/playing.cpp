#include "pipeline/app/playing.hpp"

#include "pipeline/app/pages.hpp"
#include "pipeline/app/sitting.hpp"
#include "pipeline/formats/rulings/ruling_reader.hpp"
#include "pipeline/stages/orders/mail_check.hpp"
#include "pipeline/stages/orders/sent.hpp"
#include "pipeline/stages/play/play.hpp"
#include "pipeline/stages/render/backdrops.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

Outlook play_and_commit_days(Workspace& workspace, const DayRequest& request, const Listener& listener,
                             const Job& job) {
    Sitting sitting(workspace, listener, request.seen, job);
    sitting.refuse_if_over();
    Transaction& transaction = sitting.transaction();
    {
        LongWork work(job, "Playing days", static_cast<std::size_t>(request.days));
        for (int left = request.days; left > 0; --left) {
            const bool closed = play_day(transaction, request.choices, sitting.warnings());
            sitting.commit();
            work.step();
            if (!closed || transaction.position().verdict || awaits_last_battles(transaction.position())) {
                break;
            }
        }
    }
    sitting.write_sheets(request.out ? Printing::pdf_too : Printing::html_only);
    return sitting.outlook();
}

Remedy playing_of(Stage stage) {
    return {Cure::play_stage, std::string(name_of(stage))};
}

bool may_concern_players(const Ruling& ruling) {
    return ruling.kind != RulingKind::remind && ruling.kind != RulingKind::end_reminder &&
           ruling.kind != RulingKind::reveal;
}

bool have_dispatches_gone(const View& view, const Path& folder) {
    if (view.clock.open) {
        return false;
    }
    try {
        const SentRecord record(folder, view.clock.day_to_play());
        return std::ranges::any_of(view.players, [&](const Player& player) {
            return !record.mails_to(player.key, MailKind::dispatch).empty();
        });
    } catch (const Refusal&) {
        return true; // A damaged record holds up no ruling. Sending will name the damage.
    }
}

} // namespace

DaysPlayed play_days(Workspace& workspace, const DayRequest& request, const Listener& listener, const Job& job) {
    const auto others_out = workspace.keep_others_out();
    DaysPlayed played{play_and_commit_days(workspace, request, listener, job)};
    try {
        played.pages = request.out ? std::optional(render_pages(workspace, *request.out, job)) : std::nullopt;
    } catch (const std::runtime_error& trouble) {
        throw Failure(trouble, "The day is played and safe, but its pages are not made.", {Cure::make_pages});
    }
    return played;
}

Preview preview_days(Workspace& workspace, const DayRequest& request, const Listener& listener, const Job& job) {
    Sitting sitting(workspace, listener, request.seen, job);
    sitting.refuse_if_over();
    View news;
    Preview preview{true};
    for (int left = request.days; left > 0 && preview.would_close && !news.verdict; --left) {
        job.stop_if_asked();
        preview.would_close = play_day(sitting.transaction(), request.choices, sitting.warnings());
        news = sitting.tell();
    }
    if (request.out) {
        preview.map = *request.out / "umpire/preview.png";
        write_file(*preview.map, MapPainter(backdrops_in(workspace.folder())).png(news));
    }
    return preview;
}

Outlook march(Workspace& workspace, const DayChoices& choices, const Listener& listener, const Seen& seen) {
    Sitting sitting(workspace, listener, seen);
    sitting.refuse_if_over();
    Transaction& transaction = sitting.transaction();
    if (transaction.has_begun() && transaction.position().clock.next != Stage::move) {
        const Clock& clock = transaction.position().clock;
        throw Failure(fmt::format("The marching of day {} is done.", clock.day), playing_of(clock.next),
                      clock.next == Stage::fight ? Trouble::battle_waits : Trouble::out_of_turn);
    }
    play_move(transaction, choices, sitting.warnings());
    sitting.commit();
    return sitting.outlook();
}

Outlook fight(Workspace& workspace, const FightChoices& choices, const Listener& listener, const Seen& seen) {
    Sitting sitting(workspace, listener, seen);
    sitting.refuse_if_over();
    if (open_battles(sitting.transaction().position()).empty()) {
        listener.news({"There is no battle to fight."});
    }
    play_fight(sitting.transaction(), choices, sitting.warnings());
    sitting.commit();
    sitting.write_sheets(Printing::pdf_too);
    return sitting.outlook();
}

Outlook close_day(Workspace& workspace, bool leave_open, const Listener& listener, const Seen& seen) {
    Sitting sitting(workspace, listener, seen);
    sitting.refuse_if_over();
    Transaction& transaction = sitting.transaction();
    const auto next = [&] { return transaction.position().clock.next; };
    if (next() == Stage::move) {
        throw Failure(fmt::format("Day {} has marching still to do.", transaction.position().clock.day_to_play()),
                      playing_of(Stage::move), Trouble::out_of_turn);
    }
    if (next() == Stage::fight && transaction.position().clock.open && leave_open) {
        play_fight(transaction, {}, sitting.warnings());
        if (next() == Stage::fight) {
            transaction.play({.kind = EntryKind::leave_open});
        }
    }
    if (next() == Stage::fight) {
        throw Failure("Night cannot fall while a battle waits.", playing_of(Stage::fight), Trouble::battle_waits);
    }
    if (next() == Stage::night) {
        transaction.play({.kind = EntryKind::night});
    }
    sitting.commit();
    return sitting.outlook();
}

RulingGiven give_ruling(Workspace& workspace, std::string_view text, const Listener& listener, const Seen& seen) {
    Sitting sitting(workspace, listener, seen);
    Transaction& transaction = sitting.transaction();
    const View before = transaction.take_news();
    const Ruling ruling = read_ruling(text, before, &sitting.warnings());
    const bool needs_corrections = may_concern_players(ruling) && have_dispatches_gone(before, workspace.folder());
    transaction.play({.kind = EntryKind::ruling, .ruling = ruling});
    sitting.commit();
    return {sitting.outlook(), needs_corrections};
}

std::vector<std::string> example_rulings() {
    return ruling_examples();
}

Checked check(Workspace& workspace) {
    const Listener nobody;
    Sitting sitting(workspace, nobody);
    Transaction& transaction = sitting.transaction();
    const auto as_played = transaction.has_begun() ? std::optional(sitting.outlook()) : std::nullopt;
    NextDay next = check_all(transaction, sitting.warnings());
    // A campaign that has not begun and has mistakes cannot be had, and asking for it would tell of those alone.
    if (Diagnostics told;
        transaction.has_begun() || !sitting.warnings().has_errors() || transaction.pending(told).snapshot) {
        check_mail_settings(transaction.campaign().rules, sitting.warnings());
        check_backdrop(*transaction.campaign().theatre->map, workspace.folder(), sitting.warnings());
    }
    sitting.warnings().stop_on_errors();
    return {transaction.campaign().theatre->name, static_cast<int>(next.orders.instructions.size()), sitting.warnings(),
            as_played ? *as_played : sitting.outlook(), std::move(next.edits)};
}

} // namespace vedette::app
