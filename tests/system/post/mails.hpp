#pragma once

#include "pipeline/formats/mail/mail.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {

/// His clock stands at 23:00 CEST on Friday 2 October 2026, until the test changes VEDETTE_NOW.
Umpire on_friday_evening(const std::string& copy_of = "tests/cases/squares");

/// Saves a mail as mail-1.eml, or the next number that is free, and hands it to `vedette orders`.
kit::Ran receive(const Umpire& umpire, const std::string& mail);

/// One that `send` wrote: "day-000/french-cinc".
std::string written_mail(const Umpire& umpire, const std::string& name);

std::string mail_from(const std::string& address, const std::string& subject, const std::string& body,
                      const std::string& date = "3 Oct 2026 19:00 +0200");

/// As a mail program would make it: `above`, and then the whole mail quoted, in lines of at most 72 letters.
std::string reply_to(const std::string& mail, const std::string& address, const std::string& above,
                     const std::string& date = "3 Oct 2026 19:00 +0200");

} // namespace vedette
