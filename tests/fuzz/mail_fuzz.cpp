#include "pipeline/formats/mail/compose.hpp"
#include "pipeline/formats/mail/mail.hpp"
#include "pipeline/formats/mail/quotation.hpp"
#include "pipeline/formats/orders/form.hpp"
#include "pipeline/support/text.hpp"
#include "tests/fuzz/checks.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <utility>

namespace vedette::fuzz {
namespace {

/// A mistake is reported by its line of the body, so each part must keep its lines where they were.
void require_lines_kept(const std::string& body) {
    const Reply reply = take_apart(body, {start_of_form, end_of_form, {body.substr(body.size() / 2)}});
    const std::vector<std::string> typed = lines_of(body);
    for (const std::string& part : {reply.written, reply.signature}) {
        const std::vector<std::string> lines = lines_of(part);
        require(std::ssize(typed) == std::ranges::count(part, '\n'), "a part has a line for each of the body's", part);
        for (std::size_t index = 0; index < typed.size(); ++index) {
            require(lines[index].empty() || lines[index] == typed[index], "a line is kept or blank", lines[index]);
        }
    }
    require_text(reply.quoted);
    if (const auto form = find_order_form(reply.quoted)) {
        require_text(join(form->entries, "\n"));
    }
}

/// A query quotes its sender's subject and words back to him.
void require_safe_to_answer(const Mail& mail) {
    const std::string text = mail.body + "\nThe umpire\n";
    const auto answer = parse_mail(compose_mail({.from = {mail.subject, "umpire@example.org"},
                                                 .to = {"Player", "player@example.org"},
                                                 .subject = "Re: " + mail.subject,
                                                 .text = text,
                                                 .answers = Answered{mail.message_id, mail.references}}));
    require(answer && answer->from == "umpire@example.org" && answer->automatic && answer->attachments.empty(),
            "no text can change the headers of an answer", mail.subject);
    require(answer->body == text, "an answer's text arrives as it was written", answer->body);
}

void read_one_mail(std::string_view bytes) {
    static const auto theatre = start_of("tests/cases/squares").campaign().theatre;
    const std::optional<Mail> mail = parse_mail(bytes);
    if (!mail) {
        return;
    }
    for (const std::string& text : {mail->from, mail->subject, mail->message_id, mail->body}) {
        require_text(text);
    }
    require((mail->from + mail->subject).find('\n') == std::string::npos, "the sender and subject are one line each");
    for (const Attachment& attachment : mail->attachments) {
        require(!attachment.name.empty(), "an attachment has a name");
        require_text(attachment.name);
        require_text(attachment.text.value_or(""));
    }
    for (const auto& time : {mail->written, mail->received}) {
        require(!time || !instant_text(*time, "CET").empty(), "a mail's time can be told");
    }
    days_named_in(mail->subject, *theatre);
    require_lines_kept(mail->body);
    require_safe_to_answer(*mail);
}

} // namespace

void mail(std::string_view bytes) {
    if (!is_mbox(bytes)) {
        return read_one_mail(bytes);
    }
    const std::vector<MailboxEntry> entries = split_mbox(bytes);
    require(!entries.empty(), "a mailbox has a mail in it");
    int last_line = 0;
    for (const MailboxEntry& entry : entries) {
        require(entry.line > std::exchange(last_line, entry.line), "a mailbox's mails are in order");
        require_line_of(bytes, entry.line);
        read_one_mail(entry.bytes);
    }
}

} // namespace vedette::fuzz
