#pragma once

#include <string_view>

namespace vedette {

/// Whether it is one bare mail address, with nothing that could break out of a header or a command to a server.
bool is_mail_address(std::string_view text);

} // namespace vedette
