#pragma once

#include "limits/limits.hpp"

/// The most that the desk takes from a browser. docs/limits.md states each.
namespace vedette::limit {

inline constexpr std::size_t player_request_bytes = 32 * kilobyte;
inline constexpr std::size_t request_header_bytes = 32 * kilobyte;
inline constexpr int connections = 400;
inline constexpr int seconds_to_ask = 30;
inline constexpr std::size_t slowest_upload_bytes = 50 * kilobyte;
inline constexpr int requests_at_once = 100;
inline constexpr int requests_a_second = 10;

} // namespace vedette::limit
