#pragma once

#include "pipeline/support/instant.hpp"

#include <vector>

namespace vedette {

struct Attachment {
    std::string name;
    /// Nothing for one that is not plain text or HTML.
    std::optional<std::string> text;
    /// It is one of the mail's `forwarded`.
    bool is_mail = false;
};

/// A mail that has come in. All its text is UTF-8.
struct Mail {
    /// The address alone, in lower case. Empty unless there is just one.
    std::string from;
    std::string subject;
    std::string message_id;
    /// By the sender's clock, and by that of the last server to handle it.
    std::optional<Instant> written;
    std::optional<Instant> received;
    /// An out-of-office reply, a bounce, or a mail that Vedette itself made.
    bool automatic = false;
    /// It may have orders, but RFC 3834 forbids an automatic answer: it came by a list, say, or from a program.
    bool wants_no_answer = false;
    /// The ids of the mails that it answers, without their brackets, oldest first.
    std::vector<std::string> references;
    /// Plain text, with ">" before quoted lines, whatever form it came in.
    std::string body;
    /// The body by its plainest form, which may have words that are struck out in another. A mail is known by this.
    std::string plainest_body;
    /// Without the pictures that are shown in the body.
    std::vector<Attachment> attachments;
    /// The mails that are attached to it, or that it passes on in its body.
    std::vector<Mail> forwarded;
    /// A sentence for each thing that was left out or may be misread, other than the attachments.
    std::vector<std::string> remarks;
    /// Which limit it passes, if any, as in "it has more than 10,000 parts". The rest is then not to be relied on.
    std::string excess;
};

/// Nothing if the bytes are not a mail.
std::optional<Mail> parse_mail(std::string_view bytes);

/// "Sat, 03 Oct 2026 19:05:00 +0200"
std::optional<Instant> parse_mail_date(const std::string& text);

/// One mail of a mailbox file.
struct MailboxEntry {
    int line = 0;
    std::string bytes;
};

/// The mail within one of Apple Mail's .emlx files, which have its length above it and a property list below.
std::optional<std::string> mail_in_emlx(std::string_view bytes);

bool is_mbox(std::string_view bytes);
/// It stops at one more than the limit.
std::vector<MailboxEntry> split_mbox(std::string_view bytes);

} // namespace vedette
