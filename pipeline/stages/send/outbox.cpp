#include "pipeline/stages/send/outbox.hpp"

#include "pipeline/formats/mail/html.hpp"
#include "pipeline/formats/mail/page_links.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/stages/orders/sent_texts.hpp"
#include "pipeline/stages/send/player_keys.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/document/escape.hpp"

#include <fmt/core.h>

namespace vedette {

void PlayerMail::begin_with(const std::string& plain, const std::string& marked_up) {
    text.insert(0, plain + "\n\n");
    const std::size_t body = html.find("<body");
    html.insert(body == std::string::npos ? 0 : html.find('>', body) + 1, "\n" + marked_up + "\n");
}

Outbox::Outbox(const OrderPhase& phase, const Path& out, MailRoute route, const Environment& environment)
    : phase_(phase), route_(route), now_(environment.now()),
      umpire_{"Umpire", phase.settings().get(setting::mail_umpire)}, record_(phase.folder(), phase.day()) {
    report_.folder =
        out / "mail" / fmt::format("day-{:03}{}", phase.day() - 1, route == MailRoute::test ? "-test" : "");
    const std::string server = phase.settings().get(setting::mail_smtp);
    if (route == MailRoute::smtp || (route == MailRoute::test && !server.empty())) {
        smtp_.emplace(server, umpire_.address, environment.mail);
    } else if (umpire_.address.empty()) {
        umpire_.address = "umpire@localhost";
        report_.warnings.emplace_back(
            "The mails have no address to come from. Set mail.umpire to yours in campaign.xml.");
    }
}

void Outbox::add_link(PlayerMail& mail) const {
    const PlayerKeys keys(phase_.folder());
    const std::optional<std::string> address = keys.address();
    if (!address || mail.player.addresses.empty()) {
        return;
    }
    const std::optional<std::string> key = route_ == MailRoute::test || route_ == MailRoute::shown
                                               ? std::optional<std::string>("HIS-KEY")
                                               : keys.invite_unless_revoked(mail.player.key);
    if (key) {
        const std::string link = page_link(*address, *key);
        constexpr std::string_view page = "Your own page";
        constexpr std::string_view rest = "has your map and takes your orders. Show its link to nobody.";
        mail.begin_with(fmt::format("{} {}\n{}", page, rest, link),
                        fmt::format(R"(<p><a href="{}">{}</a> {}</p>)", document::escape_html(link), page, rest));
    }
}

void Outbox::post(const PlayerMail& mail) {
    const Player& player = mail.player;
    if (player.addresses.empty()) {
        report_.warnings.push_back(player.name + " has no address in campaign.xml, and gets no mail.");
        return;
    }
    if (route_ == MailRoute::shown) {
        report_.texts.push_back(
            fmt::format("To {} <{}>\n{}\n\n{}", player.name, player.addresses.front(), mail.subject, trim(mail.text)));
        return;
    }
    const bool test = route_ == MailRoute::test;
    const Correspondent to = test ? umpire_ : Correspondent{player.name, player.addresses.front()};
    const std::string bytes =
        compose_mail({umpire_, to, (test ? fmt::format("[Test for {}] ", player.name) : "") + mail.subject, now_,
                      mail.text, mail.html, mail.pictures, mail.answers});
    if (!test) {
        const std::string word = code_word(phase_.seed(), player);
        SentTexts(phase_.folder(), phase_.day(), player.key)
            .keep({without_word(without_page_links(mail.text), word), without_word(html_as_text(mail.html), word)});
    }
    // With this header, mail programs open the file as a draft that is ready to send.
    write_file(report_.folder / (mail.file_name + ".eml"), "X-Unsent: 1\r\n" + bytes);

    SentMail entry = mail.record;
    entry.player = player.key;
    entry.address = to.address;
    entry.when = now_;
    const std::string label = fmt::format("{} <{}>", player.name, to.address);
    if (smtp_) {
        if (hand_over(to.address, bytes, label, test ? std::nullopt : std::optional(entry))) {
            report_.posted.push_back(player.name);
        }
        return;
    }
    if (!test) {
        record_.add(entry);
    }
    report_.files.push_back(report_.folder / (mail.file_name + ".eml"));
    report_.posted.push_back(player.name);
    report_.done.push_back({fmt::format("{}: written as {}.eml", label, mail.file_name)});
}

bool Outbox::hand_over(const std::string& to, const std::string& bytes, const std::string& label,
                       std::optional<SentMail> entry) {
    const auto note = [&](MailState state) {
        if (entry) {
            entry->state = state;
            record_.add(*entry);
        }
    };
    if (server_failed_) {
        note(MailState::written);
        report_.failures.push_back(label + ": not sent yet.");
        return false;
    }
    note(MailState::unsure);
    const Delivery delivery = smtp_->send(to, bytes);
    server_failed_ = delivery.is_server_unusable();
    if (delivery.result == Handover::accepted) {
        note(MailState::sent);
        report_.done.push_back({label + ": sent"});
    } else if (delivery.result == Handover::unknown) {
        report_.failures.push_back(fmt::format("{}: may or may not have been sent, for {}.", label, delivery.why));
    } else {
        note(MailState::failed);
        report_.failures.push_back(fmt::format("{}: not sent, for {}.", label, delivery.why));
    }
    if (delivery.result == Handover::refused) {
        report_.refused.push_back(report_.failures.back());
    }
    return delivery.result == Handover::accepted;
}

} // namespace vedette
