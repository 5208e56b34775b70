#pragma once

#include "pipeline/support/environment.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/transport/mail/smtp.hpp"

namespace vedette {

/// A mail from Vedette to the umpire. It is known for Vedette's own if it is fetched again.
struct UmpireMail {
    /// `mail.umpire`, which may be empty if it is only to be written.
    std::string address;
    std::string subject;
    std::vector<std::string> paragraphs;
};

/// Writes it under `out`/mail/, and gives the file.
Path write_umpire_mail(const UmpireMail& mail, const Path& out, Instant now);

/// Throws Failure, before anything is sent, for a bad address or server.
Delivery send_umpire_mail(const UmpireMail& mail, const std::string& server, const Environment& environment);

} // namespace vedette
