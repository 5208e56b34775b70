#pragma once

#include <string>

namespace vedette {

/// A mailbox's name as IMAP has it, in the modified UTF-7 of RFC 3501. One that is in that form already is kept.
std::string mailbox_name_for_server(const std::string& utf8);

} // namespace vedette
