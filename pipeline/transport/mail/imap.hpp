#pragma once

#include "pipeline/support/environment.hpp"
#include "pipeline/support/instant.hpp"

#include <vector>

namespace vedette {

/// A mailbox may be the umpire's own, so only some of its mail is wanted.
struct MailSearch {
    /// A mail is fetched if it is from one of these, or has `subject` in its subject.
    std::vector<std::string> senders;
    std::string subject;
    Instant since;
};

struct FetchedMail {
    /// Oldest first.
    std::vector<std::string> mails;
    /// How many were left on the server for being larger than the limit.
    int too_large = 0;
    /// Why the fetching stopped part of the way through. Empty if it did not.
    std::string trouble;
};

/// Nothing is deleted or moved, but the server marks what is fetched as read. Throws Failure for a bad URL.
/// See MailConnection for TLS and the password.
FetchedMail fetch_mail(const std::string& url, const std::string& standard_login, const Credentials& credentials,
                       const MailSearch& search);

} // namespace vedette
