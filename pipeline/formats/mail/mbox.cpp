#include "limits/limits.hpp"
#include "pipeline/formats/mail/mail.hpp"

#include <algorithm>
#include <charconv>

namespace vedette {
namespace {

std::string_view first_line_of(std::string_view text) {
    return text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
}

/// Not every program marks a line of the body that starts "From ", so a header must come next.
bool starts_a_mail(std::string_view text) {
    if (!text.starts_with("From ")) {
        return false;
    }
    const std::string_view next = first_line_of(text.substr(first_line_of(text).size()));
    const std::size_t colon = next.find(':');
    return colon != std::string::npos && colon > 0 && next.find(' ') > colon;
}

std::string_view from_first_mail(std::string_view bytes) {
    bytes.remove_prefix(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    return bytes.substr(std::min(bytes.find_first_not_of("\r\n"), bytes.size()));
}

} // namespace

std::optional<std::string> mail_in_emlx(std::string_view bytes) {
    const std::string_view first = first_line_of(bytes);
    std::size_t length = 0;
    if (first.find_first_not_of("0123456789 \r\n") != std::string::npos ||
        std::from_chars(first.data(), first.data() + first.size(), length).ec != std::errc() ||
        length > bytes.size() - first.size()) {
        return std::nullopt;
    }
    return std::string(bytes.substr(first.size(), length));
}

bool is_mbox(std::string_view bytes) {
    return starts_a_mail(from_first_mail(bytes));
}

std::vector<MailboxEntry> split_mbox(std::string_view bytes) {
    std::vector<MailboxEntry> entries;
    std::string_view rest = from_first_mail(bytes);
    int number = static_cast<int>(std::count(bytes.begin(), rest.begin(), '\n'));
    while (!rest.empty() && entries.size() <= limit::mails_in_mailbox) {
        const std::string_view line = first_line_of(rest);
        ++number;
        if (starts_a_mail(rest)) {
            entries.push_back({number + 1});
        } else if (!entries.empty()) {
            const std::size_t marks = line.find_first_not_of('>');
            const bool escaped = marks > 0 && marks != std::string::npos && line.substr(marks).starts_with("From ");
            entries.back().bytes += line.substr(escaped ? 1 : 0);
        }
        rest.remove_prefix(line.size());
    }
    return entries;
}

} // namespace vedette
