#include "pipeline/formats/mail/forwarding.hpp"

#include "pipeline/formats/mail/quotation.hpp"
#include "pipeline/support/address.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <array>

namespace vedette {
namespace {

constexpr std::array forwarding_prefixes{"fwd", "fw", "tr", "wg", "rv", "enc", "i", "doorst", "vb", "pd"};

/// Of "Ney <ney@example.org>" or "Ney [mailto:ney@example.org]". A name may look like one, so the last is taken.
std::string last_address_in(const std::string& line) {
    std::string address;
    for (const std::string& word : split(line, " <>[]():;,\"*")) {
        address = is_mail_address(word) ? fold(word) : address;
    }
    return address;
}

} // namespace

std::optional<Mail> forwarded_in_body(const Mail& mail) {
    const std::size_t colon = mail.subject.find(':');
    if (colon == std::string::npos || !contains(forwarding_prefixes, slug(mail.subject.substr(0, colon)))) {
        return std::nullopt;
    }
    const std::optional<QuotedMail> quoted = first_mail_quoted_in(mail.body);
    if (!quoted) {
        return std::nullopt;
    }
    return Mail{.from = last_address_in(quoted->from),
                .subject = std::string(trim(mail.subject.substr(colon + 1))),
                .written = mail.written,
                .received = mail.received,
                .body = quoted->body,
                .plainest_body = quoted->body};
}

} // namespace vedette
