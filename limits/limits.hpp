#pragma once

#include <cstddef>

/// The most that Vedette takes of anything, for the pipeline and the renderers alike. docs/limits.md states each.
/// A limit may be raised, but never lowered: a campaign that opens today must open in every later release.
namespace vedette::limit {

inline constexpr std::size_t kilobyte = 1024;
inline constexpr std::size_t megabyte = 1024 * kilobyte;

// Files.
inline constexpr std::size_t file_bytes = 256 * megabyte;
inline constexpr std::size_t text_bytes = 4 * megabyte;
inline constexpr std::size_t xml_bytes = 32 * megabyte;
inline constexpr std::size_t xml_elements = 500'000;
inline constexpr std::size_t xml_attributes = 100;
inline constexpr std::size_t included_files = 1000;

// Nesting.
inline constexpr std::size_t xml_depth = 64;
inline constexpr std::size_t include_depth = 16;
inline constexpr std::size_t template_depth = 32;
inline constexpr int json_depth = 32;
inline constexpr int mail_depth = 32;
inline constexpr std::size_t bundle_swelling = 200;

// The campaign.
inline constexpr int map_side = 999;
inline constexpr std::size_t towns = 5000;
inline constexpr long road_stages = 200'000;
inline constexpr std::size_t listed_places = 5'000'000;
inline constexpr std::size_t sides = 100;
inline constexpr std::size_t players = 5000;
inline constexpr std::size_t pieces = 20'000;
inline constexpr std::size_t units = 200'000;
inline constexpr int days = 99'999;
inline constexpr int unit_strength = 1'000'000;
inline constexpr int days_of_food = 999;
inline constexpr std::size_t grounds = 64;
inline constexpr int steps_in_a_turn = 60;

// House rules.
inline constexpr std::size_t house_things = 2000;
inline constexpr std::size_t table_rows = 1000;
inline constexpr std::size_t formula_letters = 4000;
inline constexpr std::size_t formula_depth = 40;
inline constexpr std::size_t formula_terms = 5000;
inline constexpr int dice_in_a_throw = 100;
inline constexpr int faces_of_a_die = 10'000;
inline constexpr int house_number = 1'000'000'000;
inline constexpr int throws_again = 20;
inline constexpr std::size_t table_depth = 16;
inline constexpr long effects_in_a_stage = 500'000;

// Pictures.
inline constexpr long pixels_read = 120'000'000;
inline constexpr long tiled_pixels = 36'000'000;
inline constexpr int map_pixels_across = 3200;
inline constexpr long pixels_drawn = 50'000'000;

// Mail and orders.
inline constexpr std::size_t mail_bytes = 40 * megabyte;
inline constexpr std::size_t orders_bytes = 1 * megabyte;
inline constexpr std::size_t mail_header_bytes = 100 * kilobyte;
inline constexpr std::size_t mail_headers = 100'000;
inline constexpr std::size_t mail_parts = 10'000;
inline constexpr std::size_t mail_tags = 200'000;
inline constexpr std::size_t mails_in_mailbox = 50'000;

// What is imported.
inline constexpr std::size_t csv_bytes = 8 * megabyte;
inline constexpr std::size_t geojson_bytes = 48 * megabyte;
inline constexpr std::size_t geojson_lines = 10'000;
inline constexpr std::size_t geojson_bends = 60'000;
inline constexpr std::size_t tiles = 2'000'000;
inline constexpr std::size_t tile_sets = 64;
inline constexpr std::size_t tile_set_bytes = 16 * megabyte;

} // namespace vedette::limit
