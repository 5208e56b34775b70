#pragma once

#include <string>
#include <string_view>

namespace vedette {

// The key of a player's page is "vdt" and 32 hexadecimal digits. So it is known by its shape, whoever's it is and
// however a mail program has wrapped it.

/// It has 128 bits from the system's generator. Throws Failure.
std::string new_page_key();

/// "ADDRESS/play/KEY"
std::string page_link(std::string_view address, std::string_view key);

/// The text without any key, or the link that it is in. Its lines stay where they were.
std::string without_page_links(std::string text);

/// The bytes of a mail or a text, with noughts for the digits of each key, in encoded parts too. It is read as before.
std::string with_page_keys_blanked(std::string bytes);

} // namespace vedette
