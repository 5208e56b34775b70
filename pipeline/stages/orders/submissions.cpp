#include "pipeline/stages/orders/submissions.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/mail/excess.hpp"
#include "pipeline/stages/orders/filing.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <limits>

namespace vedette {
namespace {

std::string extension_of(const std::string& name) {
    return fold(Path(name).extension().string());
}

std::string identity_of(const Mail& mail) {
    std::string words = fmt::format("{}\n{}\n{}\n{}\n{}", mail.from, mail.message_id, mail.subject,
                                    mail.written.value_or(Instant{}).seconds, fold(mail.body));
    for (const Attachment& attachment : mail.attachments) {
        words += "\n" + fold(attachment.text.value_or(""));
    }
    return fingerprint(words);
}

/// They would be obeyed by a terminal, and cannot be kept in XML.
void blank_control_codes(std::string& text) {
    std::ranges::replace_if(
        text, [](unsigned char code) { return (code < ' ' && code != '\n' && code != '\t') || code == 127; }, ' ');
}

Submission finished(Submission submission) {
    for (std::string* text : {&submission.mail.from, &submission.mail.subject, &submission.mail.body}) {
        blank_control_codes(*text);
    }
    std::size_t size = submission.mail.body.size();
    for (Attachment& attachment : submission.mail.attachments) {
        blank_control_codes(attachment.name);
        if (attachment.text) {
            blank_control_codes(*attachment.text);
            size += attachment.text->size();
        }
    }
    if (const std::string excess = submission.mail.excess.empty() ? excess_in_text(size) : submission.mail.excess;
        !excess.empty()) {
        submission.fault = excess + ", which is too much to be orders.";
    }
    submission.id = submission.fault.empty()
                        ? identity_of(submission.mail)
                        : fingerprint(std::string_view(submission.bytes).substr(0, limit::mail_bytes));
    return submission;
}

/// Moves the "From:", "Subject:" and such at the top of a text out of its body. False if it is a whole mail.
bool take_text_headers(Submission& submission) {
    constexpr std::array of_a_mail{"content-type", "message-id",  "mime-version",
                                   "received",     "return-path", "delivered-to"};
    constexpr std::array of_a_text{"from", "to", "cc", "subject", "date", "sent"};
    std::vector<std::string> lines = lines_of(submission.mail.body);
    Mail headers;
    for (std::string& line : lines) {
        const std::string label = fold(line.substr(0, line.find(':')));
        if (label.empty() || label.starts_with('#')) {
            continue;
        }
        if (line.find(':') == std::string::npos || !contains(of_a_text, label)) {
            if (contains(of_a_mail, label)) {
                return false;
            }
            break;
        }
        const std::string value(trim(line.substr(line.find(':') + 1)));
        if (label == "from" && submission.carrier == Carrier::signed_text) {
            break;
        }
        submission.carrier = label == "from" ? Carrier::signed_text : submission.carrier;
        headers.from = label == "from" ? value : headers.from;
        headers.subject = label == "subject" ? value : headers.subject;
        headers.written = label == "date" || label == "sent" ? parse_mail_date(value) : headers.written;
        line.clear();
    }
    if (submission.carrier == Carrier::signed_text) {
        headers.body = join(lines, "\n");
        headers.excess = submission.mail.excess;
        submission.mail = std::move(headers);
    }
    return true;
}

Submission text_submission(const std::string& name, std::string bytes) {
    Submission submission{.where = {name, 0}, .bytes = std::move(bytes)};
    if (submission.bytes.size() > limit::mail_bytes) {
        return mail_submission({name, 0}, std::move(submission.bytes));
    }
    if (auto text = decode_text(submission.bytes)) {
        // Its top is enough to show whether it is a whole mail, which may be larger.
        submission.mail.excess = excess_in_text(text->size());
        submission.mail.body = text->substr(0, limit::orders_bytes);
    } else {
        submission.fault = "it is not plain text. Save it as a text file, and not as a document.";
    }
    if (submission.mail.body.starts_with("{\\rtf")) {
        submission.fault = "it is rich text. Save it as plain text.";
    }
    return take_text_headers(submission) ? finished(std::move(submission))
                                         : mail_submission({name, 0}, std::move(submission.bytes));
}

} // namespace

Submission mail_submission(const Location& where, std::string bytes) {
    Submission submission{.where = where, .carrier = Carrier::mail, .bytes = std::move(bytes)};
    if (submission.bytes.size() > limit::mail_bytes) {
        submission.fault =
            fmt::format("it is larger than {} MB, so it was not read. Ask for it without its attachments.",
                        limit::mail_bytes / limit::megabyte);
    } else if (auto mail = parse_mail(submission.bytes)) {
        submission.mail = std::move(*mail);
    } else {
        submission.fault =
            "it is not a mail, since it has no From line. Save the mail as an .eml file, or its words as a "
            ".txt file that starts \"From:\" and the player's name.";
    }
    return finished(std::move(submission));
}

Location Submission::locate(std::string_view text, int line) const {
    if (carrier != Carrier::mail) {
        return {where.file, line};
    }
    // The line may be encoded in the file, but its first few letters seldom are.
    const std::vector<std::string> lines = lines_of(text);
    const auto index = static_cast<std::size_t>(line - 1);
    const std::string_view words = index < lines.size() ? trim(lines[index]) : "";
    const std::size_t body = std::min(bytes.find("\n\n"), bytes.find("\n\r\n"));
    for (const std::size_t size : {words.size(), std::size_t{16}, std::size_t{6}}) {
        if (const std::size_t at = bytes.find(words.substr(0, size), body); at != std::string::npos) {
            return {where.file,
                    std::max(where.line, 1) + static_cast<int>(std::count(bytes.data(), bytes.data() + at, '\n'))};
        }
    }
    return {where.file, std::max(where.line, 1)};
}

bool is_orders_file(const std::string& name) {
    return contains(std::array{".txt", ".eml", ".mbox"}, extension_of(name));
}

std::vector<Submission> submissions_in(const std::string& name, std::string bytes) {
    std::vector<Submission> submissions;
    if (is_mbox(bytes)) {
        std::vector<MailboxEntry> entries = split_mbox(bytes);
        if (entries.size() > limit::mails_in_mailbox) {
            throw BadInput(
                {name},
                fmt::format(
                    "this mailbox has over {} mails, which is the limit. Export only the campaign's recent mail.",
                    with_commas(limit::mails_in_mailbox)));
        }
        for (MailboxEntry& entry : entries) {
            submissions.push_back(mail_submission({name, entry.line}, std::move(entry.bytes)));
        }
    } else if (extension_of(name) != ".eml" && extension_of(name) != ".mbox") {
        submissions.push_back(text_submission(name, std::move(bytes)));
    } else if (!trim(bytes).empty() || extension_of(name) == ".eml") {
        submissions.push_back(mail_submission({name, 0}, std::move(bytes)));
    }
    return submissions;
}

std::vector<Submission> submissions_for_day(const Path& campaign_folder, int day, Diagnostics& diagnostics) {
    std::vector<Submission> submissions;
    const std::string folder = fmt::format("orders/{}", day);
    for (const std::string& name : names_in(campaign_folder / folder)) {
        const std::string file = fmt::format("{}/{}", folder, name);
        if (is_orders_file(name) && std::filesystem::is_regular_file(campaign_folder / file)) {
            for (Submission& submission : submissions_in(file, read_file(campaign_folder / file))) {
                if (submission.carrier != Carrier::mail && submission.fault.empty()) {
                    warn_unless_unicode(submission.bytes, file, diagnostics);
                }
                submissions.push_back(std::move(submission));
            }
        } else if (!name.ends_with('~')) {
            diagnostics.warn({file}, "this was not read. Orders are read from .txt, .eml and .mbox files.");
        }
    }
    const std::vector<std::string> filed = files_filed_for(campaign_folder, day);
    std::ranges::stable_sort(submissions, {}, [&](const Submission& submission) {
        const auto turn = std::ranges::find(filed, submission.where.file);
        return std::pair(submission.mail.written.value_or(Instant{std::numeric_limits<std::int64_t>::max()}),
                         turn == filed.end() ? -1 : turn - filed.begin());
    });
    return submissions;
}

} // namespace vedette
