#include "pipeline/stages/orders/submissions.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/mail/excess.hpp"
#include "pipeline/formats/mail/page_links.hpp"
#include "pipeline/stages/orders/filing.hpp"
#include "pipeline/stages/orders/order_files.hpp"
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

/// The umpire's decisions are recorded under it, so it must stay the same from one version of Vedette to the next.
std::string identity_of(const Submission& submission) {
    const Mail& mail = submission.mail;
    std::string words = fmt::format("{}\n{}\n{}\n{}\n{}", mail.from, mail.message_id, mail.subject,
                                    mail.written.value_or(Instant{}).seconds,
                                    fold(submission.carrier == Carrier::mail ? mail.plainest_body : mail.body));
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

/// The key of a player's page must not reach the journal, a receipt, or another player in a letter.
void make_fit_to_show(std::string& text) {
    blank_control_codes(text);
    text = without_page_links(std::move(text));
}

/// Gives how much text it has, with the mails inside it.
std::size_t make_printable(Mail& mail) {
    for (std::string* text : {&mail.from, &mail.subject, &mail.body, &mail.plainest_body}) {
        make_fit_to_show(*text);
    }
    std::ranges::for_each(mail.remarks, make_fit_to_show);
    std::size_t size = mail.body.size();
    for (Attachment& attachment : mail.attachments) {
        blank_control_codes(attachment.name);
        if (attachment.text) {
            make_fit_to_show(*attachment.text);
            size += attachment.text->size();
        }
    }
    for (Mail& inner : mail.forwarded) {
        size += make_printable(inner);
    }
    return size;
}

Submission finished(Submission submission) {
    const std::size_t size = make_printable(submission.mail);
    if (const std::string excess = submission.mail.excess.empty() ? excess_in_text(size) : submission.mail.excess;
        !excess.empty()) {
        submission.fault = excess + ", which is too much to be orders.";
    }
    submission.id = submission.fault.empty()
                        ? identity_of(submission)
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
        if (trim(line) == sheet_header) {
            submission.is_sheet = true;
            line.clear();
            break;
        }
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
    if (submission.carrier == Carrier::signed_text || submission.is_sheet) {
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

Submission forwarded_submission(const Submission& cover, Mail mail) {
    return finished({.where = cover.where, .carrier = Carrier::mail, .mail = std::move(mail), .doubts = cover.doubts});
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
    } else if (extension_of(name) == ".emlx") {
        std::optional<std::string> mail = mail_in_emlx(bytes);
        submissions.push_back(mail ? mail_submission({name, 0}, std::move(*mail))
                                   : finished({.where = {name, 0},
                                               .carrier = Carrier::mail,
                                               .bytes = std::move(bytes),
                                               .fault = "it is cut short, or is not Apple Mail's. Save the mail again, "
                                                        "as an .eml file."}));
    } else if (extension_of(name) != ".eml" && extension_of(name) != ".mbox" && Path(name).filename() != "mbox") {
        submissions.push_back(text_submission(name, std::move(bytes)));
    } else if (!trim(bytes).empty() || extension_of(name) == ".eml") {
        submissions.push_back(mail_submission({name, 0}, std::move(bytes)));
    }
    return submissions;
}

Instant time_of_writing(const Submission& submission) {
    return submission.mail.written.value_or(Instant{std::numeric_limits<std::int64_t>::max()});
}

std::vector<Submission> submissions_for_day(const Path& campaign_folder, int day, Diagnostics& diagnostics) {
    std::vector<Submission> submissions;
    for (const std::string& file : order_files_in(campaign_folder, fmt::format("orders/{}", day), diagnostics)) {
        for (Submission& submission : submissions_in(file, read_file(campaign_folder / file))) {
            if (submission.carrier != Carrier::mail && submission.fault.empty()) {
                warn_unless_unicode(submission.bytes, file, diagnostics);
            }
            submissions.push_back(std::move(submission));
        }
    }
    const std::map<std::string, int> turns = turns_of_files_filed(campaign_folder, day);
    std::ranges::stable_sort(submissions, {}, [&](const Submission& submission) {
        const int* turn = find_in(turns, submission.where.file);
        return std::pair(time_of_writing(submission), turn == nullptr ? -1 : *turn);
    });
    return submissions;
}

} // namespace vedette
