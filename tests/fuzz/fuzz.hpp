#pragma once

#include <string_view>

/// Each gives any bytes to a reader, and aborts unless what comes back keeps the reader's promises.
namespace vedette::fuzz {

/// The first byte chooses the campaign and the sender.
void orders(std::string_view bytes);
/// The first byte chooses the battle.
void result(std::string_view bytes);
void mail(std::string_view bytes);
void csv(std::string_view bytes);
/// As a formula, and as text with formulas in it.
void formula(std::string_view bytes);

} // namespace vedette::fuzz
