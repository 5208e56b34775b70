#pragma once

#include <string>

namespace vedette {

/// 128 random bits from the system, as 32 hexadecimal digits. Throws Failure.
std::string new_secret_key();

/// How long it takes tells nothing of how alike they are.
bool is_same_key(std::string_view given, std::string_view secret);

} // namespace vedette
