#pragma once

#include "pipeline/stages/send/mails.hpp"

namespace vedette {

/// An answer to each mail of a player's that has had none, which says how it was read. It is made from his own view
/// and his own mails alone.
MailReport send_receipts(const OrderPhase& phase, const Inbox& inbox, const Sending& sending);

} // namespace vedette
