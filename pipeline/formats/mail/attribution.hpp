#pragma once

#include <span>
#include <string>

// What mail programs write above a quotation and below a message. All lines here are folded, and run from the one in
// question to the end of the mail.

namespace vedette {

/// How many lines it takes, if one starts here: "On Friday, somebody wrote:", "-----Original Message-----", or a block
/// of headers in any order.
std::size_t attribution_size(std::span<const std::string> lines);

/// The same, for a block of headers alone. A memorandum that a player heads "From:" and "To:" is not one.
std::size_t header_block_size(std::span<const std::string> lines);

bool is_from_header(const std::string& line);

/// "Sent from my phone", or what stands for a picture.
bool is_added_by_program(const std::string& line);

} // namespace vedette
