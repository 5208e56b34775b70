#pragma once

#include "pipeline/support/instant.hpp"

#include <vector>

namespace vedette {

struct Attachment {
    std::string name;
    /// Nothing for one that is not plain text or HTML.
    std::optional<std::string> text;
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
    /// Plain text, with ">" before quoted lines, whatever form it came in.
    std::string body;
    /// Without the pictures that are shown in the body.
    std::vector<Attachment> attachments;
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

bool is_mbox(std::string_view bytes);
/// It stops at one more than the limit.
std::vector<MailboxEntry> split_mbox(std::string_view bytes);

} // namespace vedette
