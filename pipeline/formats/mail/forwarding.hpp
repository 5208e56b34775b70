#pragma once

#include "pipeline/formats/mail/mail.hpp"

namespace vedette {

/// The mail that one with a subject such as "Fwd: Orders" passes on in its body, below lines that say whose it was.
/// It has the times of the mail that carries it, since those lines give no zone.
std::optional<Mail> forwarded_in_body(const Mail& mail);

} // namespace vedette
