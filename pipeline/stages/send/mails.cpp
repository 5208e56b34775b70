#include "pipeline/stages/send/mails.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/turn_word.hpp"
#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/reports/dispatch/order_form.hpp"
#include "pipeline/stages/orders/deadlines.hpp"
#include "pipeline/stages/render/mail_pictures.hpp"
#include "pipeline/stages/render/standalone_pages.hpp"
#include "pipeline/stages/send/corrections.hpp"
#include "pipeline/support/file_names.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/long_work.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/mail/notice.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::vector<Player> chosen(std::vector<Player> players, const Sending& sending) {
    std::erase_if(players,
                  [&](const Player& player) { return !sending.only.empty() && !contains(sending.only, player.key); });
    return players;
}

/// What a mail says about the orders that are wanted of a player.
struct Request {
    std::string subject;
    /// Empty if there is none.
    std::string deadline;
    std::vector<std::string> form;
    /// For the record, which holds no code words.
    std::vector<std::string> plain_form;
};

Request request_to(const Player& player, std::optional<Instant> deadline, const OrderPhase& phase) {
    const View view = phase.view(Audience::of(player));
    const bool commands = std::ranges::any_of(pieces_commanded(view), &Piece::in_play);
    if (view.verdict || !commands) {
        return {view.theatre->name + (view.verdict ? ": the last dispatch" : ": a dispatch")};
    }
    const std::string due = deadline ? instant_text(*deadline, view.settings.get(setting::mail_zone)) : "";
    const std::string word = view.settings.get(setting::mail_code_words) ? code_word(phase.seed(), player) : "";
    return {orders_subject(*view.theatre, phase.day()) + (deadline ? " by " + due : ""), due,
            order_form(view, phase.day(), word), order_form(view, phase.day())};
}

void post_notice(PlayerMail mail, const std::string& heading, std::vector<std::string> paragraphs,
                 const OrderPhase& phase, Outbox& outbox) {
    const Request request = request_to(mail.player, mail.record.deadline, phase);
    paragraphs.push_back(fmt::format("Reply in your own words, or change the lines of this form where they stand.{}",
                                     request.deadline.empty() ? "" : " The deadline is " + request.deadline + "."));
    const Notice notice{std::move(paragraphs), request.form};
    mail.subject = heading + ": " + request.subject;
    mail.text = notice.text();
    mail.html = notice.html();
    mail.record.form = request.plain_form;
    if (mail.record.kind == MailKind::reminder) {
        outbox.add_link(mail);
    }
    outbox.post(mail);
}

PlayerMail dispatch_mail(const Player& player, Instant deadline, const OrderPhase& phase, const PageMaker& maker,
                         const History& history, Diagnostics& warnings) {
    const Request request = request_to(player, deadline, phase);
    const Envelope envelope{request.deadline, request.form,
                            std::make_shared<const View>(phase.view(Audience::of(player)))};
    const MailedDispatch dispatch =
        mailed_dispatch(maker, history, history.last_day(), Audience::of(player), envelope, warnings);
    PlayerMail mail{player,
                    {.deadline = deadline, .form = request.plain_form},
                    portable_name(slug(player.key.text)),
                    request.subject,
                    dispatch.text,
                    dispatch.html};
    // A new deadline does not make a new dispatch.
    std::string content = request.deadline.empty() ? dispatch.text : replace_all(dispatch.text, request.deadline, "");
    mail.lasting_text = without_form(content, request.form);
    for (const Picture& picture : dispatch.pictures) {
        mail.pictures.push_back({picture.file, picture.bytes(), picture.file.ends_with(".png") ? "png" : "jpeg"});
        content += sha256(mail.pictures.back().bytes);
    }
    mail.record.about = fingerprint(content);
    // Encoding, a correction's preface and the headers may come to as much again as the words.
    constexpr long most_bytes = 1'950'000;
    if (!shrink_to_fit(mail.pictures, most_bytes - (2 * (std::ssize(mail.text) + std::ssize(mail.html))))) {
        warnings.warn({}, fmt::format("The dispatch for {} is over 2 MB, even with small pictures, and some mailboxes "
                                      "may refuse it. Leave some photographs out of the day's notes.",
                                      player.name));
    }
    return mail;
}

/// A deadline once given stands, unless it has passed and a new dispatch is going out.
Instant deadline_for(const Player& player, const OrderPhase& phase, const Sending& sending, const Deadlines& deadlines,
                     Instant now) {
    if (sending.deadline) {
        return *sending.deadline;
    }
    if (const auto given = deadlines.sent().deadline_of(player.key); given && deadlines.with_extension(*given) > now) {
        return deadlines.with_extension(*given);
    }
    return deadlines.with_extension(usual_deadline(phase.settings(), now));
}

/// The last that went by SMTP, or else the first that was written for the umpire to send.
std::optional<SentMail> dispatch_given(const PlayerKey& player, const SentRecord& record) {
    const std::optional<SentMail> sent = record.last_sent(player, MailKind::dispatch);
    const std::vector<SentMail> written = record.mails_to(player, MailKind::dispatch);
    return sent || written.empty() ? sent : written.front();
}

/// Why the dispatch is not to go, if it is not.
std::optional<ReportLine> reason_to_withhold(const PlayerMail& mail, const Sending& sending, const SentRecord& record) {
    const auto because = [&](std::string_view reason, Cure cure = Cure::none) {
        return std::optional(ReportLine{fmt::format("{} {}.", mail.player.name, reason), {cure}});
    };
    if (sending.again || sending.route == MailRoute::test) {
        return std::nullopt;
    }
    const std::optional<SentMail> sent = record.last_sent(mail.player.key, MailKind::dispatch);
    const std::optional<SentMail> given = dispatch_given(mail.player.key, record);
    const bool differs =
        given && (given->about != mail.record.about || !contains(mail.player.addresses, given->address));
    if (sending.corrections) {
        return differs ? std::nullopt : because("needs no correction");
    }
    if (!sent) {
        return std::nullopt;
    }
    if (differs) {
        return because("was sent a dispatch that has since changed", Cure::send_corrections);
    }
    return sent->state == MailState::sent ? because("has been sent it already")
                                          : because("may have it already", Cure::send_again);
}

} // namespace

MailReport send_dispatches(const OrderPhase& phase, const History& history, const Sending& sending, const Job& job,
                           Diagnostics& warnings) {
    if (phase.view(Audience::umpire()).clock.open) {
        throw Failure(fmt::format("day {} is not over, so its dispatches are not ready. Finish it first.", phase.day()),
                      {}, Trouble::out_of_turn);
    }
    Outbox outbox(phase, sending.out, sending.route, sending.environment);
    const PageMaker maker(phase.folder(), warnings);
    const std::vector<Player> players = chosen(phase.players(), sending);
    const Deadlines deadlines(phase.folder(), phase.day());
    // All are made before any is sent, so that a mistake in a template stops the whole batch.
    std::vector<PlayerMail> mails(players.size());
    std::vector<Diagnostics> found(players.size());
    in_parallel_steps(job, "Writing the dispatches", players.size(), [&](std::size_t index) {
        const Instant deadline = deadline_for(players[index], phase, sending, deadlines, outbox.time());
        mails[index] = dispatch_mail(players[index], deadline, phase, maker, history, found[index]);
    });
    std::ranges::for_each(found, [&](const Diagnostics& each) { warnings.add(each); });
    DispatchTexts texts(phase.folder(), phase.day());
    if (sending.route != MailRoute::test) {
        texts.keep(mails);
    }
    for (PlayerMail& mail : mails) {
        if (auto reason = reason_to_withhold(mail, sending, outbox.record())) {
            outbox.report().done.push_back(std::move(*reason));
        } else {
            outbox.add_link(mail);
            if (sending.corrections) {
                texts.mark_as_correction(mail, dispatch_given(mail.player.key, outbox.record()).value_or(SentMail{}));
            }
            outbox.post(mail);
        }
    }
    return outbox.report();
}

MailReport send_reminders(const OrderPhase& phase, const Inbox& inbox, const Sending& sending) {
    Outbox outbox(phase, sending.out, sending.route, sending.environment);
    const Deadlines deadlines(phase.folder(), phase.day());
    const bool over = phase.view(Audience::umpire()).verdict.has_value();
    for (const Player& player : over ? std::vector<Player>{} : chosen(players_not_heard_from(phase, inbox), sending)) {
        if (inbox.has_open_problem_of(player.key)) {
            outbox.report().done.push_back({player.name + " has written, and his mail waits for you to settle it."});
        } else if (!sending.again && sending.route != MailRoute::test &&
                   outbox.record().last_sent(player.key, MailKind::reminder)) {
            outbox.report().done.push_back({player.name + " has been reminded already."});
        } else {
            PlayerMail mail{player,
                            {.kind = MailKind::reminder, .deadline = deadlines.given_to(player.key)},
                            portable_name(slug(player.key.text)) + "-reminder"};
            post_notice(mail, "Reminder",
                        {fmt::format("The umpire has had no orders from you for {} {}.",
                                     turn_word(*phase.view(Audience::the_public()).theatre), phase.day())},
                        phase, outbox);
        }
    }
    return outbox.report();
}

MailReport send_queries(const OrderPhase& phase, const Inbox& inbox, const Sending& sending) {
    Outbox outbox(phase, sending.out, sending.route, sending.environment);
    for (const Player& player : phase.players()) {
        PlayerMail mail{player, {.kind = MailKind::query}, portable_name(slug(player.key.text)) + "-query"};
        std::vector<std::string> paragraphs{"The umpire has a question about your orders."};
        const std::optional<SentMail> sent = outbox.record().last_sent(player.key, MailKind::query);
        bool is_new = false;
        for (const InboxItem& item : inbox.items) {
            for (const InboxProblem& problem : item.problems) {
                if (item.sender == Audience::of(player) && problem.decided == Decided::queried && problem.is_open()) {
                    const std::string about = fmt::format("Your mail \"{}\": ", item.submission.mail.subject);
                    paragraphs.push_back(
                        with_guess((problem.is_held_mail() ? about : "You wrote ") + problem.text(), problem.guess));
                    mail.record.about += problem.id + " ";
                    is_new = is_new || !sent || sent->about.find(problem.id) == std::string::npos;
                }
            }
        }
        if (is_new) {
            post_notice(mail, "Query", paragraphs, phase, outbox);
        }
    }
    return outbox.report();
}

} // namespace vedette
